// The editor and the input for Run.
import { Draft } from "./draft.js";
import { outbox, state } from "./outbox.js";
import { showPanel } from "./tabs.js";
import { watchSaving } from "./unsaved.js";

const byId = (id) => document.getElementById(id);
const drafts = `${byId("main").dataset.address}/drafts`;
const JAVA = "text/x-java";
const starter = byId("source").defaultValue;
const input = byId("input");

const editor = CodeMirror.fromTextArea(byId("source"), {
  mode: JAVA,
  theme: "grundy",
  lineNumbers: true,
  indentUnit: 4,
  matchBrackets: true,
  autoCloseBrackets: true,
  dragDrop: false,
  readOnly: true,
  screenReaderLabel: "Java source. Escape leaves the editor.",
  extraKeys: {
    Tab: () => editor.execCommand(editor.somethingSelected() ? "indentMore" : "insertSoftTab"),
    "Shift-Tab": () => (editor.somethingSelected() ? editor.execCommand("indentLess") : byId("reset").focus()),
    "Ctrl-/": "toggleComment",
    "Cmd-/": "toggleComment",
    Esc: () => byId("run").focus(),
  },
});

let faultyLines = [];
let replacements = 0;
let note = "";
let replacedInput = null;

const source = new Draft(`${drafts}/source`, starter, {
  get: () => editor.getValue(),
  set(text) {
    const { left, top } = editor.getScrollInfo();
    const cursor = editor.getCursor();
    replacements++;
    editor.setValue(text);
    editor.setCursor(cursor, null, { scroll: false });
    editor.scrollTo(left, top);
  },
  forgetUndo: () => editor.clearHistory(),
});
const runInput = new Draft(`${drafts}/input`, input.defaultValue, {
  get: () => input.value,
  set(text) {
    input.value = text;
    describeInput();
  },
  forgetUndo() {
    replacedInput = null;
    describeInput();
  },
});

export const sourceText = () => editor.getValue();
export const inputText = () => input.value;

/** Replaces the source as one edit, which can be undone. */
export function openSource(text, what) {
  showPanel("code");
  note = source.replace(text, what) ? `${what}; the old draft is under History` : what;
  editor.setCursor(0, 0);
  editor.focus();
  sayState();
}

export function openInput(text, what) {
  const old = input.value;
  if (runInput.replace(text, what)) replacedInput = old;
  byId("input-box").open = true;
  describeInput();
}

/** A function from a line's number now, counted from 1, to that line after any edits, or null. */
export function trackLines() {
  const lines = [];
  const version = replacements;
  editor.eachLine((line) => void lines.push(line));
  return (number) => {
    const line = lines[number - 1];
    return version === replacements && line && editor.getLineNumber(line) !== null ? line : null;
  };
}

/** Tints these lines until the next edit. */
export function markFaults(lines) {
  faultyLines.forEach((line) => editor.removeLineClass(line, "background", "faulty"));
  faultyLines = lines.map((line) => editor.addLineClass(line, "background", "faulty"));
}

export function goToLine(line) {
  showPanel("code");
  editor.setCursor(editor.getLineNumber(line), Math.max(0, line.text.search(/\S/)));
  editor.scrollIntoView(null, 80);
  editor.focus();
}

export function highlight(container) {
  for (const code of container.querySelectorAll("code.language-java")) {
    CodeMirror.runMode(code.textContent, JAVA, code);
  }
}

function sayState() {
  byId("saved").textContent = byId("saved").title = note ? `${state()} · ${note}` : state();
}

function describeInput() {
  const isSample = input.value.trim() === input.defaultValue.trim();
  byId("input-kind").textContent = isSample && input.value ? "the sample" : "your own";
  byId("use-sample").hidden = isSample || !input.defaultValue;
  byId("undo-input").hidden = replacedInput === null;
}

function undoInput() {
  const text = replacedInput;
  replacedInput = null;
  runInput.replace(text, "Undo");
  input.focus();
}

CodeMirror.commands.save = () => source.edited();
editor.on("changes", (_, changes) => {
  markFaults([]);
  if (changes.every((change) => change.origin === "setValue")) return;
  note = "";
  source.edited();
});
outbox.addEventListener("change", sayState);
byId("code").addEventListener("shown", () => editor.refresh());
byId("input-box").addEventListener("toggle", () => editor.refresh());
byId("reset").addEventListener("click", () => openSource(starter, "Back to the starter"));

input.addEventListener("input", () => {
  replacedInput = null;
  runInput.edited();
  describeInput();
});
input.addEventListener("keydown", (event) => {
  if (replacedInput === null || event.key !== "z" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  undoInput();
});
byId("undo-input").addEventListener("click", undoInput);
byId("use-sample").addEventListener("click", () => {
  openInput(input.defaultValue, "The sample");
  input.focus();
});

byId("saved").textContent = "Loading your draft…";
await Promise.all([source.catchUp(), runInput.catchUp()]);
byId("saved").textContent = "";
describeInput();
watchSaving([`${drafts}/source`, `${drafts}/input`], sourceText);
editor.setOption("readOnly", false);
byId("main").dataset.ready = "";
