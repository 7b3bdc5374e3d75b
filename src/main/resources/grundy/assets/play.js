// The Play tab. The server keeps nothing, so each request holds the start and the moves so far.

import { ask } from "./server.js";
import { showPanel } from "./tabs.js";

const byId = (id) => document.getElementById(id);
const part = (name) => byId(`play-${name}`);
const isPressed = (name) => part(name).ariaPressed === "true";
const spots = () => [...part("position").querySelectorAll(".spot")];

const storageKey = () => `play/${byId("main").dataset.problem}`;

let game = null;
let selected = "";
let seed = 1;
let pending = Promise.resolve();

/** Requests go one at a time, since each builds on the answer before it. */
function send(change, fromKeyboard = false) {
  byId("play").ariaBusy = "true";
  const request = pending
    .then(() => exchange(change, fromKeyboard))
    .catch((error) => {
      part("refusal").textContent = error.message[0].toUpperCase() + error.message.slice(1);
      part("refusal").scrollIntoView({ block: "nearest" });
    })
    .finally(() => {
      if (pending === request) byId("play").ariaBusy = null;
    });
  return (pending = request);
}

async function exchange(change, fromKeyboard) {
  const moving = ["start", "moves", "move", "undo"].some((field) => field in change);
  const body = {
    ...game,
    selected: moving ? "" : selected,
    hint: !moving && isPressed("hint"),
    notes: isPressed("notes"),
    ...change,
  };
  const address = `/problems/${byId("main").dataset.problem}/play`;
  const headers = { "Content-Type": "application/json" };
  const response = await ask(address, { method: "POST", headers, body: JSON.stringify(body) });
  const answer = await response.json();
  game = { start: body.start, moves: answer.moves };
  sessionStorage.setItem(storageKey(), JSON.stringify({ game, seed }));
  selected = body.selected;
  if (moving) part("typed").value = "";
  if (change.start) part("second").checked = answer.second;
  part("hint").ariaPressed = body.hint;
  part("notes").ariaPressed = body.notes;
  show(answer, fromKeyboard);
}

function show(answer, fromKeyboard) {
  const position = part("position");
  const focused = document.activeElement;
  const find = (selector) => position.querySelector(selector);
  const { scrollLeft = 0, scrollTop = 0 } = find(".play-drawing") ?? {};
  position.innerHTML = answer.html;
  find(".play-drawing").scrollTo(scrollLeft, scrollTop);
  part("undo").disabled = part("again").disabled = !answer.canUndo;
  part("hint").disabled = part("move").hidden = answer.over;
  part("prompt").textContent = answer.prompt;
  part("wanted").textContent = answer.numbers;
  part("refusal").textContent = "";
  part("status").textContent = [...position.querySelectorAll(".spoken")]
    .map((line) => line.textContent)
    .join(" ");

  if (selected) find(".play-choices [data-move]")?.scrollIntoView({ block: "nearest" });
  find(".play-note.over")?.scrollIntoView({ block: "nearest" });
  const entry = find(".spot.onward") ?? find(".spot.selected") ?? find(".spot");
  entry?.setAttribute("tabindex", 0);
  const lostFocus = !focused.isConnected || focused.disabled || focused.closest("[hidden]");
  if (answer.over && lostFocus) find(".play-ending").focus();
  else if (fromKeyboard && lostFocus) {
    const choice = find(".play-choices [data-move]");
    ((selected ? (choice ?? entry) : (entry ?? choice)) ?? part("typed")).focus();
  }
}

function begin(start) {
  return send({ start, moves: [] });
}

/** The game of this tab outlasts a reload, and a visit to another page. */
async function resume() {
  const kept = JSON.parse(sessionStorage.getItem(storageKey()));
  seed = kept?.seed ?? seed;
  if (kept) await send(kept.game);
  if (!game) await begin({ seed });
}

function showResult() {
  showPanel("outcome");
  byId("outcome").querySelector(".game")?.scrollIntoView();
  byId("outcome").querySelector(".challenge")?.focus();
}

function activate(target, fromKeyboard) {
  if (target.closest("[data-result]")) showResult();
  const { move, select, back } = target.closest("[data-move], [data-select], [data-back]")?.dataset ?? {};
  // A second click on a position that is about to change would be a move that nobody meant.
  if (byId("play").ariaBusy) return;
  if (move !== undefined) send({ move }, fromKeyboard);
  if (select !== undefined) send({ selected: select }, fromKeyboard);
  if (back !== undefined) send({ moves: game.moves.slice(0, Number(back)) }, fromKeyboard);
}

/** The spots are one stop for Tab, and the arrow keys go round them. */
function steer(event) {
  if (event.key === "Escape" && selected) send({ selected: "" }, true);
  if (!event.target.matches(".spot") || event.ctrlKey || event.metaKey || event.altKey) return;
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (step) {
    const all = spots();
    const next = all.at((all.indexOf(event.target) + step) % all.length);
    event.target.setAttribute("tabindex", -1);
    next.setAttribute("tabindex", 0);
    next.focus();
  } else if (event.key === "Enter" || event.key === " ") {
    activate(event.target, true);
  } else {
    return;
  }
  event.preventDefault();
}

function onSubmit(name, action) {
  part(name).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/** Puts the button of a result beside its failing game. Other pages leave it hidden. */
function offerChallenge() {
  const button = byId("outcome").querySelector(".challenge[hidden]");
  if (!button) return;
  byId("outcome").querySelector(".game .explained > p")?.after(button);
  button.hidden = false;
}

function listen() {
  byId("play").addEventListener("shown", () => {
    if (!game && !byId("play").ariaBusy) resume();
  });
  part("position").addEventListener("click", (event) => {
    // A click that a key made has no count, and the second of a double click is no move.
    if (event.detail <= 1) activate(event.target, event.detail === 0);
  });
  part("again").addEventListener("click", (event) => send({ moves: [] }, event.detail === 0));
  part("position").addEventListener("keydown", steer);
  part("undo").addEventListener("click", (event) => send({ undo: true }, event.detail === 0));
  for (const name of ["hint", "notes"]) {
    part(name).addEventListener("click", () => send({ [name]: !isPressed(name) }));
  }
  onSubmit("move", () => send({ move: part("typed").value }));
  onSubmit("start", async () => {
    const numbers = part("numbers").value.trim() || null;
    await begin({ numbers, seed: ++seed, second: part("second").checked });
    if (!part("refusal").textContent) byId("play").scrollTop = 0;
  });
  new MutationObserver(offerChallenge).observe(byId("outcome"), { childList: true, subtree: true });
  byId("outcome").addEventListener("click", (event) => {
    const failing = event.target.closest(".challenge")?.dataset;
    if (!failing) return;
    begin({ input: failing.input,  claim: failing.claim });
    showPanel("play");
    byId("tab-play").focus();
  });
}

// Only a built-in problem has the tab.
if (part("position")) listen();
