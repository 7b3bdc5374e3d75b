// The editor and the input for Run, with their drafts.
import { showPanel } from "./tabs.js";

const byId = (id) => document.getElementById(id);
const problem = byId("main").dataset.problem;
const SOURCE_KEY = `source:${problem}`;
const INPUT_KEY = `input:${problem}`;
const JAVA = "text/x-java";
const starter = byId("source").defaultValue;
const input = byId("input");

function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function keep(key, text, original) {
  try {
    if (text === original) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    byId("saved").textContent = "Draft saved";
  } catch {
    byId("saved").textContent = "This browser cannot save the draft";
  }
}

byId("source").value = recall(SOURCE_KEY) ?? starter;
const editor = CodeMirror.fromTextArea(byId("source"), {
  mode: JAVA,
  theme: "grundy",
  lineNumbers: true,
  indentUnit: 4,
  matchBrackets: true,
  autoCloseBrackets: true,
  dragDrop: false,
  screenReaderLabel: "Java source. Escape leaves the editor.",
  extraKeys: {
    Tab: () => editor.execCommand(editor.somethingSelected() ? "indentMore" : "insertSoftTab"),
    "Shift-Tab": "indentLess",
    "Ctrl-/": "toggleComment",
    "Cmd-/": "toggleComment",
    Esc: () => byId("run").focus(),
  },
});
CodeMirror.commands.save = () => keep(SOURCE_KEY, editor.getValue(), starter);

let faultyLines = [];

export const sourceText = () => editor.getValue();
export const inputText = () => input.value;

/** Replaces the source as one edit, which can be undone. */
export function openSource(text, what) {
  showPanel("code");
  editor.setValue(text);
  editor.focus();
  byId("saved").textContent = `${what}; Ctrl+Z undoes it`;
}

export function openInput(text) {
  input.value = text;
  input.dispatchEvent(new Event("input"));
  byId("input-box").open = true;
}

/** Tints these lines, counted from 1, until the next edit. */
export function markFaults(numbers) {
  faultyLines.forEach((line) => editor.removeLineClass(line, "background", "faulty"));
  faultyLines = numbers.map((number) => editor.addLineClass(number - 1, "background", "faulty"));
}

export function goToLine(number) {
  showPanel("code");
  editor.setCursor(number - 1, Math.max(0, editor.getLine(number - 1)?.search(/\S/) ?? 0));
  editor.scrollIntoView(null, 80);
  editor.focus();
}

export function highlight(container) {
  for (const code of container.querySelectorAll("code.language-java")) {
    CodeMirror.runMode(code.textContent, JAVA, code);
  }
}

function describeInput() {
  const isSample = input.value.trim() === input.defaultValue.trim();
  byId("input-kind").textContent = isSample ? "the sample" : "your own";
  byId("use-sample").hidden = isSample;
}

editor.on("changes", () => {
  markFaults([]);
  CodeMirror.commands.save();
});
byId("code").addEventListener("shown", () => editor.refresh());
byId("input-box").addEventListener("toggle", () => editor.refresh());
byId("reset").addEventListener("click", () => openSource(starter, "Back to the starter"));

input.value = recall(INPUT_KEY) ?? input.defaultValue;
input.addEventListener("input", () => {
  keep(INPUT_KEY, input.value, input.defaultValue);
  describeInput();
});
byId("use-sample").addEventListener("click", () => {
  openInput(input.defaultValue);
  input.focus();
});
describeInput();

// A tab that was left open must not save its old text over what was written in another.
function catchUp() {
  const newest = recall(SOURCE_KEY);
  if (newest !== null && newest !== editor.getValue()) editor.setValue(newest);
}
addEventListener("storage", (event) => event.key === SOURCE_KEY && catchUp());
addEventListener("pageshow", catchUp);
