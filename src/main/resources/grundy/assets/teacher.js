// The teacher's forms.
import { ask, send } from "./server.js";

const byId = (id) => document.getElementById(id);
let unprinted = false;
let gradebook = null;
const busy = new Set();

/** Runs the action for each such event, one at a time, and shows what it returns or throws. */
function on(type, selector, action) {
  addEventListener(type, async (event) => {
    const target = event.target.closest(selector);
    if (!target) return;
    if (type === "submit") event.preventDefault();
    if (busy.has(target)) return;
    busy.add(target);
    const said = await action(target).then((text) => [text, ""], (error) => [error.message, "warning bad"]);
    busy.delete(target);
    [byId("said").textContent, byId("said").className] = said;
    if (target.type === "file") target.value = "";
    if (target.dataset.regrade) target.blur();
  });
}

function showLinks(people) {
  for (const { name, id, key } of people) {
    const row = byId("links").querySelector("tbody").insertRow();
    for (const text of [name, id ?? "", `${location.origin}/?token=${key}`]) row.insertCell().textContent = text;
    byId("links").hidden = false;
    unprinted = true;
  }
}

const upload = (address, file) => ask(address, { method: "POST", body: file });

async function save(marks, name = "marks.zip") {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await marks.blob());
  link.download = name;
  link.click();
}

/** Where the server cannot tell the column, it offers some, and the file waits for the choice. */
async function fillGradebook() {
  if (!gradebook) return "Choose the file with “Fill a gradebook…”.";
  byId("again").hidden = true;
  try {
    await save(await upload(`/api/marks?column=${encodeURIComponent(byId("column").value)}`, gradebook));
  } catch (error) {
    if (error.cause?.columns) {
      byId("columns").replaceChildren(...error.cause.columns.map((name) => new Option(name)));
      byId("again").hidden = false;
      byId("column").focus();
    }
    throw error;
  }
  return "marks.zip holds gradebook.csv. Its index.html lists anyone who could not be matched.";
}

on("click", "[data-chooses]", async (button) => byId(button.dataset.chooses).click());
on("click", "#print", async () => {
  print();
  unprinted = false;
});
on("submit", "#add", async (form) => {
  const person = await (await send("POST", "/api/people", Object.fromEntries(new FormData(form)))).json();
  showLinks([person]);
  form.reset();
  form.querySelector("input").focus();
  return `Added ${person.name}.`;
});
on("change", "#list", async (input) => {
  const { added, present, corrected } = await (await upload("/api/people/csv", input.files[0])).json();
  showLinks(added);
  return (
    `Added ${added.length}.` +
    (added.length ? ` The first is “${added[0].name}”.` : "") +
    (present.length ? ` Already in the class: ${present.length}.` : "") +
    (corrected.length ? ` Corrected: ${corrected.join("; ")}.` : "")
  );
});
on("change", "[name=show]", async (radio) => {
  await send("PUT", "/api/scoreboard", { show: radio.value });
  return "The scoreboard’s setting is saved.";
});
on("change", "#gradebook", async (input) => {
  gradebook = input.files[0];
  return fillGradebook();
});
on("submit", "#marks", fillGradebook);
on("change", "#term-gradebook", async (input) => {
  const options = { method: "POST", body: input.files[0], headers: { Accept: "application/json" } };
  const { base64, remarks } = await (await ask("/api/term/marks", options)).json();
  await save(new Response(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))), "gradebook.csv");
  return remarks.join("\n");
});
on("submit", "[data-override]", async (form) => {
  await send("PUT", `/api/people/${form.dataset.override}/override`, Object.fromEntries(new FormData(form)));
  location.reload();
  return "";
});
on("click", "#download", async () => {
  await save(await ask("/api/marks"));
  return "marks.zip holds the marks and the reports.";
});
on("click", "[data-regrade]", async (button) => {
  const address = `/api/problems/${encodeURIComponent(button.dataset.regrade)}/regrade`;
  const { submissions } = await (await ask(address, { method: "POST" })).json();
  return `The problem was read again. Submissions to regrade: ${submissions}.`;
});
on("click", "[data-count]", async (button) => {
  await ask(`/api/submissions/${button.dataset.count}/count`, { method: "POST" });
  button.blur();
  return "That submission counts now.";
});
on("click", "[data-new-key]", async (button) => {
  if (!confirm("The old link will stop working, and whoever used it is signed out.")) return "";
  showLinks([await (await ask(`/api/people/${button.dataset.newKey}/key`, { method: "POST" })).json()]);
  return "The old link no longer works.";
});
on("submit", "#correct", async (form) => {
  const details = Object.fromEntries(new FormData(form));
  await send("PATCH", `/api/people/${form.dataset.person}`, details);
  document.querySelector("h1 bdi").textContent = details.name;
  return "The correction is saved.";
});
on("click", "[data-remove]", async (button) => {
  if (!confirm("Their link will stop working, and they will be in no marks. Their work is kept.")) return "";
  await ask(`/api/people/${button.dataset.remove}`, { method: "DELETE" });
  location.reload();
  return "";
});
on("click", "[data-return]", async (button) => {
  showLinks([await (await ask(`/api/people/${button.dataset.return}/return`, { method: "POST" })).json()]);
  document.querySelector(".titlebar span").textContent = "";
  button.remove();
  return "They are in the class again, with a new link.";
});
on("submit", "#extend", async (form) => {
  await send("PUT", `/api/people/${form.dataset.person}/extension`, Object.fromEntries(new FormData(form)));
  return "The extra time is saved. Work sent after a solution had been open counts only if you say so, on the Class page.";
});
addEventListener("copy", () => (unprinted = false));
addEventListener("beforeunload", (event) => unprinted && event.preventDefault());
