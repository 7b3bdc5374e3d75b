// The Result tab. It shows the newest Run, Stress or Submit; a submission that is out of sight goes
// on, and has a button that brings it back.
import * as editor from "./editor.js";
import { ask, follow, notify } from "./server.js";
import { showPanel } from "./tabs.js";

const byId = (id) => document.getElementById(id);
const outcome = byId("outcome");
const LINE_LINK = "a[href^='#source-1-line-']";
const numberOf = (link) => Number(link.hash.split("-").pop());

/** Each has its element, its lines in the editor, and while it goes on the address that stops it. */
let shown = null;
let submission = null;
let trial = null;

/** Gets the event "graded", whose detail says whether the problem is solved. */
export const results = new EventTarget();
export const isBeingGraded = (source) => submission?.stop && submission.source === source;

function show(result) {
  shown = result;
  outcome.replaceChildren(result.element);
  outcome.scrollTop = 0;
  refresh();
}

function refresh() {
  const stoppable = Boolean(shown?.stop ?? submission?.stop);
  if (!stoppable && document.activeElement === byId("stop")) byId("run").focus();
  byId("stop").disabled = !stoppable;
  const headline = submission?.element.querySelector("h1");
  byId("last").hidden = !headline || shown === submission;
  if (!headline) return;
  const words = [...headline.childNodes].filter((node) => node instanceof Text);
  byId("last").textContent = `Submission ${submission.id}: ${words.map((node) => node.data).join("").trim()}`;
}

/** Takes the tab for something that is about to be sent. */
export function begin(isSubmission) {
  const element = document.createElement("div");
  const result = { element, source: editor.sourceText(), lineAt: editor.trackLines(), isSubmission };
  notify(element, "Sending", "", true);
  byId("announcer").textContent = "";
  show(result);
  return result;
}

export function refuse(result, reason) {
  notify(result.element, result.isSubmission ? "Not submitted" : "Not run", reason);
  byId("announcer").textContent = reason;
}

export async function followTrial(result, address) {
  trial = Object.assign(result, { stop: address });
  await watch(result, address);
}

export async function followSubmission(result, id) {
  submission = Object.assign(result, { id, stop: `/api/submissions/${id}` });
  await watch(result, `/submissions/${id}/result`);
  const graded = result.element.querySelector(".graded");
  if (!graded) return;
  const solves = "solves" in graded.dataset;
  if (solves) offerNext(graded);
  results.dispatchEvent(new CustomEvent("graded", { detail: solves }));
}

export async function stopTrial() {
  // If this fails, the server has forgotten the trial or is gone, and either way it is over.
  if (trial?.stop) await ask(trial.stop, { method: "DELETE", keepalive: true }).catch(() => {});
}

export async function stop() {
  const address = shown?.stop ?? submission?.stop;
  if (address) await ask(address, { method: "DELETE" });
}

async function watch(result, address) {
  await follow(address, result.element, null, refresh);
  result.stop = null;
  refresh();
  offerReplay(result.element);
  if (result !== shown && result !== submission) return;
  byId("announcer").textContent = result.element.querySelector(".verdict").innerText;
  if (result !== shown || result.source !== editor.sourceText()) return;
  const links = [...result.element.querySelectorAll(LINE_LINK)];
  editor.markFaults(links.map((link) => result.lineAt(numberOf(link))).filter(Boolean));
}

function offerReplay(element) {
  const button = element.querySelector(".replay");
  if (!button) return;
  element.querySelector(".game h2").after(button);
  button.hidden = false;
  button.addEventListener("click", () => {
    editor.openInput(button.dataset.input, "A failing input");
    byId("run").focus();
    byId("run").click();
  });
}

function offerNext(graded) {
  const next = document.querySelector(".heading [rel=next]");
  const link = document.createElement("a");
  link.className = "button onward";
  link.href = next?.href ?? "/";
  link.textContent = next ? `Next: ${next.title} →` : "All problems →";
  graded.querySelector(".verdict").append(link);
}

byId("last").addEventListener("click", () => {
  show(submission);
  showPanel("outcome");
});
outcome.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link) return;
  event.preventDefault();
  if (link.matches(LINE_LINK) && shown.lineAt) {
    const line = shown.lineAt(numberOf(link));
    if (line) return editor.goToLine(line);
    link.after(" (no longer in the editor)");
    return link.removeAttribute("href");
  }
  const part = byId(link.hash.slice(1));
  (part.closest("details") ?? part).open = true;
  part.scrollIntoView({ block: "nearest" });
});
