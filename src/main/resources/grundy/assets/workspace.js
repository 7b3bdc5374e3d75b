// A problem's page: its buttons, its results and its help.
import * as editor from "./editor.js";
import "./play.js";
import { ask, follow, textOf } from "./server.js";
import { showPanel } from "./tabs.js";

const byId = (id) => document.getElementById(id);
const page = byId("main");
const problem = page.dataset.problem;
const outcome = byId("outcome");
const LINE_LINK = "a[href^='#source-1-line-']";
const lineOf = (link) => Number(link.hash.split("-").pop());

let watching = new AbortController();
let trial = null;
let sending = false;

function sayTrouble(text) {
  byId("trouble").textContent = text;
  byId("trouble").hidden = !text;
}

/** An event handler that shows what goes wrong in it. */
function guarded(action) {
  return (...given) => action(...given).catch((error) => sayTrouble(error.message));
}

async function send(path) {
  if (sending) return;
  sending = true;
  sayTrouble("");
  let answer;
  try {
    const input = path === "/run" ? editor.inputText() : undefined;
    const body = JSON.stringify({ problem, source: editor.sourceText(), input });
    const headers = { "Content-Type": "application/json" };
    await stopTrial();
    answer = await (await ask(path, { method: "POST", headers, body })).json();
  } finally {
    sending = false;
  }
  history.replaceState({ submission: answer.id }, "");
  showPanel("outcome");
  await watch(answer.fragment ?? `/submissions/${answer.id}/result`, answer.fragment ?? null);
}

async function stopTrial() {
  const address = trial;
  trial = null;
  // If this fails, the server has forgotten the trial or is gone, and either way it is over.
  if (address) await ask(address, { method: "DELETE", keepalive: true }).catch(() => {});
}

async function watch(address, stoppable) {
  watching.abort();
  const { signal } = (watching = new AbortController());
  trial = stoppable;
  byId("stop").hidden = !stoppable;
  byId("announcer").textContent = "";
  outcome.scrollTop = 0;
  try {
    await follow(address, outcome, signal, sayTrouble);
  } finally {
    if (!signal.aborted) {
      trial = null;
      if (document.activeElement === byId("stop")) byId("run").focus();
      byId("stop").hidden = true;
    }
  }
  if (!signal.aborted) await settle();
}

async function settle() {
  byId("announcer").textContent = outcome.querySelector(".verdict").innerText;
  editor.markFaults([...outcome.querySelectorAll(LINE_LINK)].map(lineOf));
  offerReplay();
  const graded = outcome.querySelector(".graded");
  if (!graded) return;
  const solves = "solves" in graded.dataset;
  markStanding(solves);
  if (solves) offerNext();
  if (byId("past").classList.contains("shown")) await listPast();
}

function offerReplay() {
  const button = outcome.querySelector(".replay");
  if (!button) return;
  outcome.querySelector(".game h2").after(button);
  button.hidden = false;
  button.addEventListener("click", () => {
    editor.openInput(button.dataset.input);
    byId("run").focus();
    byId("run").click();
  });
}

function markStanding(solves) {
  const mark = page.querySelector(".standing");
  if (mark.classList.contains("solved")) return;
  mark.className = `standing ${solves ? "solved" : "tried"}`;
  mark.textContent = solves ? "✓" : "";
  mark.title = mark.ariaLabel = solves ? "Solved" : "Tried";
}

function offerNext() {
  const next = page.querySelector(".heading [rel=next]");
  const link = document.createElement("a");
  link.className = "button onward";
  link.href = next?.href ?? "/";
  link.textContent = next ? `Next: ${next.title} →` : "All problems →";
  outcome.querySelector(".verdict").append(link);
}

async function listPast() {
  byId("past").innerHTML = await textOf(`/problems/${problem}/submissions`);
}

async function reveal({ target: spoiler }) {
  if (!spoiler.open || spoiler.lastElementChild.hasChildNodes()) return;
  spoiler.lastElementChild.innerHTML = await textOf(spoiler.dataset.from);
  editor.highlight(spoiler);
}

/** The server reads the file, as it knows the encodings that editors save in. */
async function openFile(file) {
  if (!file) return;
  sayTrouble("");
  const body = await file.slice(0, 2 ** 20 + 1).arrayBuffer();
  const { text } = await (await ask("/decode", { method: "POST", body })).json();
  editor.openSource(text, `Opened ${file.name}`);
}

/** Takes up the submission that the address names, or the one that was shown before a reload. */
async function resume() {
  const from = new URLSearchParams(location.search).get("from");
  if (/^\d+$/.test(from)) {
    history.replaceState({ submission: from }, "", location.pathname);
    editor.openSource(await textOf(`/submissions/${from}/source`), `Opened submission ${from}`);
  }
  if (history.state?.submission) {
    await watch(`/submissions/${history.state.submission}/result`, null);
    editor.markFaults([]);
  }
}

byId("submit").addEventListener("click", guarded(() => send("/api/submissions")));
byId("run").addEventListener("click", guarded(() => send("/run")));
byId("stress").addEventListener("click", guarded(() => send("/stress")));
byId("stop").addEventListener("click", guarded(stopTrial));
addEventListener("pagehide", guarded(stopTrial));
addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.target.closest("a")) return;
  event.preventDefault();
  if (!event.repeat) byId(event.shiftKey ? "run" : "submit").click();
});

outcome.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link) return;
  event.preventDefault();
  if (link.matches(LINE_LINK)) return editor.goToLine(lineOf(link));
  const part = byId(link.hash.slice(1));
  part.open = true;
  part.scrollIntoView({ block: "nearest" });
});
byId("past").addEventListener("shown", guarded(listPast));
byId("help").addEventListener("toggle", guarded(reveal), true);

byId("upload").addEventListener("click", () => byId("file").click());
byId("file").addEventListener(
  "change",
  guarded(({ target }) => openFile(target.files[0]).finally(() => (target.value = ""))),
);
for (const type of ["dragover", "dragleave", "drop"]) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    page.classList.toggle("dropping", type === "dragover");
    if (type === "drop") guarded(openFile)(event.dataTransfer.files[0]);
  });
}

guarded(resume)();
