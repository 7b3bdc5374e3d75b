// Says plainly when the editor's text is not saved, or when two drafts have met.
import { conflicts, outbox, reasonUnsaved } from "./outbox.js";

/** @type {Record<string, string>} */
const CONFLICTS = {
  yielded: "A newer draft was saved meanwhile, and is now shown. What you had typed is under History.",
  displaced: "Your text replaced a draft from another tab. That one is under History.",
};

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Shows a notice, or hides it if there is no text. The same text is not announced twice.
 * @param {HTMLElement} notice
 * @param {string} text
 */
function show(notice, text) {
  const words = /** @type {HTMLElement} */ (notice.querySelector("span"));
  if (words.textContent !== text) words.textContent = text;
  notice.hidden = !text;
}

/** @param {string} source */
function download(source) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([source], { type: "text/x-java" }));
  link.download = "Solution.java";
  link.click();
}

/**
 * @param {string[]} addresses those of this page's drafts
 * @param {() => string} sourceText
 */
export function watchSaving(addresses, sourceText) {
  const update = () => {
    const conflict = addresses.map((address) => conflicts.get(address)).find(Boolean);
    show(byId("unsaved"), reasonUnsaved());
    show(byId("conflict"), conflict ? CONFLICTS[conflict] : "");
  };
  outbox.addEventListener("change", update);
  byId("download").addEventListener("click", () => download(sourceText()));
  byId("dismiss").addEventListener("click", () => {
    addresses.forEach((address) => conflicts.delete(address));
    update();
  });
  update();
}
