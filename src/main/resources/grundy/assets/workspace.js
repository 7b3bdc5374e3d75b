// A problem's page: its buttons, its history and its help.
import * as editor from "./editor.js";
import * as result from "./results.js";
import { Passing, RETRY_MILLIS, ask, inAssignment, jsonOf, pause, send, textOf } from "./server.js";
import { showPanel } from "./tabs.js";

const byId = (id) => document.getElementById(id);
const page = byId("main");
const { problem, address } = page.dataset;
const DOUBLE_CLICK_MILLIS = 600;

let last = null;
let passingTrouble = false;

function sayTrouble(error) {
  byId("trouble").textContent = error?.message ?? "";
  byId("trouble").hidden = !error;
  const asking = passingTrouble;
  passingTrouble = error instanceof Passing;
  if (passingTrouble && !asking) askUntilAnswered();
}

async function askUntilAnswered() {
  while (passingTrouble) {
    await pause(2 * RETRY_MILLIS);
    await ask("/api/problems").catch(() => {});
  }
}

/** An event handler that shows what goes wrong in it. */
function guarded(action) {
  return (...given) => action(...given).catch(sayTrouble);
}

async function judge(path, files) {
  const isSubmission = path === "/api/submissions";
  const input = path === "/run" ? editor.inputText() : undefined;
  const fields = files ? { problem, files } : { problem, source: editor.sourceText(), input };
  const body = JSON.stringify(fields);
  const repeated = last?.path === path && last.body === body;
  if (repeated && performance.now() - last.time < DOUBLE_CLICK_MILLIS) return;
  if (isSubmission && !files && result.isBeingGraded(fields.source)) return byId("last").click();
  const press = (last = { path, body, time: Infinity });
  sayTrouble(null);
  const begun = result.begin(isSubmission);
  if (files) Object.assign(begun, { source: null, lineAt: null });
  showPanel("outcome");
  let answer;
  try {
    await result.stopTrial();
    answer = await (await send("POST", path, fields)).json();
  } catch (error) {
    return result.refuse(begun, error.message);
  } finally {
    press.time = performance.now();
  }
  if (!isSubmission) return result.followTrial(begun, answer.fragment);
  history.replaceState({ submission: answer.id }, "");
  await result.followSubmission(begun, answer.id);
}

async function stop() {
  // The next press is no half of a double click, however soon it comes.
  last = null;
  await result.stop();
}

async function markStanding({ detail: solves }) {
  const mark = page.querySelector(".standing");
  if (!mark.classList.contains("solved")) {
    mark.className = `standing ${solves ? "solved" : "tried"}`;
    mark.textContent = solves ? "✓" : "";
    mark.title = mark.ariaLabel = solves ? "Solved" : "Tried";
  }
  if (byId("past").classList.contains("shown")) await listPast();
}

async function listPast() {
  const parts = [`${address}/submissions`, `${address}/earlier-drafts`];
  byId("past").innerHTML = (await Promise.all(parts.map(textOf))).join("");
}

async function restore({ target }) {
  if (!target.dataset.draft) return;
  const { kind, text } = await jsonOf(target.dataset.draft);
  (kind === "source" ? editor.openSource : editor.openInput)(text, "An earlier draft");
}

async function reveal({ target: spoiler }) {
  if (!spoiler.open || spoiler.lastElementChild.hasChildNodes()) return;
  spoiler.lastElementChild.innerHTML = await textOf(spoiler.dataset.from);
  editor.highlight(spoiler);
}

/** The server reads the file, as it knows the encodings that editors save in. */
async function read(file) {
  const body = await file.slice(0, 2 ** 20 + 1).arrayBuffer();
  const { text } = await (await ask("/decode", { method: "POST", body })).json();
  return { name: file.name, source: text };
}

async function openFile(file) {
  if (!file) return;
  sayTrouble(null);
  editor.openSource((await read(file)).source, `Opened ${file.name}`);
}

async function submitFiles(chosen) {
  if (chosen.length) await judge("/api/submissions", await Promise.all([...chosen].map(read)));
}

/** Takes up the submission that the address names, or the one that was shown before a reload. */
async function resume() {
  const from = new URLSearchParams(location.search).get("from");
  const opens = /^\d+$/.test(from);
  if (opens) history.replaceState({ submission: from }, "", inAssignment(location.pathname));
  const id = history.state?.submission;
  if (!id) return;
  const source = (await textOf(`/submissions/${id}/source`)).replaceAll("\r\n", "\n");
  if (opens) editor.openSource(source, `Opened submission ${id}`);
  const begun = result.begin(true);
  if (source !== begun.source) Object.assign(begun, { source, lineAt: () => null });
  await result.followSubmission(begun, id);
}

byId("submit").addEventListener("click", guarded(() => judge("/api/submissions")));
byId("run").addEventListener("click", guarded(() => judge("/run")));
byId("stress")?.addEventListener("click", guarded(() => judge("/stress")));
byId("stop").addEventListener("click", guarded(stop));
result.results.addEventListener("graded", guarded(markStanding));
addEventListener("pagehide", result.stopTrial);
addEventListener("answered", () => passingTrouble && sayTrouble(null));
addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.target.closest("a")) return;
  event.preventDefault();
  if (!event.repeat) byId(event.shiftKey && !byId("run").hidden ? "run" : "submit").click();
});

byId("past").addEventListener("shown", guarded(listPast));
byId("past").addEventListener("click", guarded(restore));
byId("help")?.addEventListener("toggle", guarded(reveal), true);

byId("upload").addEventListener("click", () => byId("file").click());
byId("file").addEventListener(
  "change",
  guarded(({ target }) => openFile(target.files[0]).finally(() => (target.value = ""))),
);
byId("submit-files")?.addEventListener("click", () => byId("files").click());
byId("files")?.addEventListener(
  "change",
  guarded(({ target }) => submitFiles(target.files).finally(() => (target.value = ""))),
);
for (const type of ["dragover", "dragleave", "drop"]) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    page.classList.toggle("dropping", type === "dragover");
    if (type !== "drop") return;
    const { files } = event.dataTransfer;
    if (files.length > 1 && byId("files")) guarded(submitFiles)(files);
    else guarded(openFile)(files[0]);
  });
}

guarded(resume)();
