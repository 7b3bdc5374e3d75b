// The teacher's forms.
import { ask, send } from "./server.js";

const byId = (id) => document.getElementById(id);
let unprinted = false;

/** Runs the action for each such event, and shows what it returns or throws. */
function on(type, selector, action) {
  addEventListener(type, async (event) => {
    const target = event.target.closest(selector);
    if (!target) return;
    if (type === "submit") event.preventDefault();
    const said = await action(target).then((text) => [text, ""], (error) => [error.message, "warning bad"]);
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

const upload = (address, input) => ask(address, { method: "POST", body: input.files[0] });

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
  const { added, present } = await (await upload("/api/people/csv", input)).json();
  showLinks(added);
  return `Added ${added.length}.` + (present.length ? ` Already in the class: ${present.join(", ")}.` : "");
});
on("change", "[name=show]", async (radio) => {
  await send("PUT", "/api/scoreboard", { show: radio.value });
  return "The scoreboard’s setting is saved.";
});
on("change", "#gradebook", async (input) => {
  const marks = await upload(`/api/marks?column=${encodeURIComponent(byId("column").value)}`, input);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await marks.blob());
  link.download = "marks.zip";
  link.click();
  return "marks.zip holds gradebook.csv. Its index.html lists anyone who could not be matched.";
});
on("click", "[data-regrade]", async (button) => {
  const address = `/api/problems/${encodeURIComponent(button.dataset.regrade)}/regrade`;
  const { submissions } = await (await ask(address, { method: "POST" })).json();
  return `The problem was read again. Submissions to regrade: ${submissions}.`;
});
on("click", "[data-new-key]", async (button) => {
  if (!confirm("The old link will stop working, and whoever used it is signed out.")) return "";
  showLinks([await (await ask(`/api/people/${button.dataset.newKey}/key`, { method: "POST" })).json()]);
  return "The old link no longer works.";
});
on("submit", "#extend", async (form) => {
  await send("PUT", `/api/people/${form.dataset.person}/extension`, Object.fromEntries(new FormData(form)));
  return "The extra time is saved.";
});
addEventListener("copy", () => (unprinted = false));
addEventListener("beforeunload", (event) => unprinted && event.preventDefault());
