// Carries drafts to the server. Until the server has one, this browser keeps a copy.
import { Away, Passing, RETRY_MILLIS, pause, send } from "./server.js";

const account = document.body.dataset.account;
const PREFIX = `unsaved:${account}:`;
/** The first release kept drafts in the browser alone, as "source:nim-game". */
const OLD_KEY = /^(source|input):([a-z-]+)$/;
const SPACING_MILLIS = 300;
const PATIENCE_MILLIS = 3000;

const waiting = new Map();
const refused = new Map();
let sending = false;
let copied = true;
/** Why the server does not take what waits, or null. */
let obstacle = null;
let temporary = false;

/** A server that cannot use its history forgets everything when it stops. */
const isTemporary = (response) => response.status === 202;

/** Gets the event "change" whenever the state may have changed. */
export const outbox = new EventTarget();
export const isWaiting = (key) => waiting.has(PREFIX + key) || refused.has(PREFIX + key);
/** By a draft's address, how its last meeting with another draft ended: "yielded" or "displaced". */
export const conflicts = new Map();

export function state() {
  if (reasonUnsaved()) return "Not saved";
  if (!waiting.size && temporary) return copied ? "Kept in this browser alone" : "Not saved";
  return waiting.size ? "Saving…" : "Draft saved";
}

/** Why some text is not on the server, with what to do; empty if all is well. */
export function reasonUnsaved() {
  if (refused.size) return [...refused.values()][0];
  if (!waiting.size || !obstacle) return "";
  if (!(obstacle instanceof Away)) return obstacle.message;
  return (
    "The server does not answer. Keep this tab open until it does. If it was restarted, open its new address;" +
    " should your code be missing there, download it here and upload it there."
  );
}

/** Text that has waited may be older than the server's, and then must not replace it. */
async function deliver(address, fields, waited, options) {
  const response = await send("PUT", address, waited ? { ...fields, leftOver: true } : fields, options);
  const conflict = response.headers.get("Draft-Conflict");
  if (conflict) conflicts.set(address, conflict);
  return response;
}

function setObstacle(error) {
  obstacle = error;
  if (obstacle) waiting.forEach((letter) => (letter.waited = true));
  outbox.dispatchEvent(new Event("change"));
}

/** Sends the fields to the address, in place of whatever waits under the same key. */
export function post(key, address, fields) {
  const letter = { address, time: Date.now(), waited: obstacle !== null, fields: { account, ...fields } };
  refused.delete(PREFIX + key);
  waiting.set(PREFIX + key, letter);
  copied = stored(() => localStorage.setItem(PREFIX + key, JSON.stringify(letter)) ?? true) ?? false;
  outbox.dispatchEvent(new Event("change"));
  if (!sending) sendAll();
}

async function sendAll() {
  sending = true;
  while (waiting.size) {
    const [key, letter] = waiting.entries().next().value;
    // A request to a machine that has gone may hang for minutes.
    const silence = setTimeout(() => setObstacle(new Away()), PATIENCE_MILLIS);
    let passing = null;
    try {
      temporary = isTemporary(await deliver(letter.address, letter.fields, letter.waited));
    } catch (error) {
      if (error instanceof Passing) passing = error;
      else if (waiting.get(key) === letter) refused.set(key, error.message);
    }
    clearTimeout(silence);
    if (!passing && waiting.get(key) === letter) {
      waiting.delete(key);
      if (!temporary && !refused.has(key)) stored(() => localStorage.removeItem(key));
    }
    setObstacle(passing);
    await pause(passing ? RETRY_MILLIS : SPACING_MILLIS);
  }
  sending = false;
}

/** A browser may forbid storage, or be out of room. */
function stored(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

function leftOver(key) {
  const text = localStorage.getItem(key);
  if (key.startsWith(PREFIX)) return { key, text, ...JSON.parse(text) };
  const [, kind, problem] = OLD_KEY.exec(key) ?? [];
  if (!kind || account !== "owner") return null;
  const fields = { account, text, revision: `browser${Math.random()}:`, base: "" };
  return { key, text, address: `/problems/${problem}/drafts/${kind}`, time: 0, fields };
}

/** Settles when what earlier pages left in this browser has been offered to the server. */
export const handedOver = (async () => {
  const keys = stored(() => Object.keys(localStorage)) ?? [];
  const letters = keys.map((key) => stored(() => leftOver(key))).filter(Boolean);
  for (const { key, text, address, fields } of letters.sort((a, b) => a.time - b.time)) {
    const taken = await deliver(address, fields, true).catch(() => null);
    if (taken && !isTemporary(taken) && localStorage.getItem(key) === text) localStorage.removeItem(key);
  }
})();

addEventListener("pagehide", () => {
  for (const { address, fields, waited } of waiting.values()) {
    deliver(address, fields, waited, { keepalive: true }).catch(() => {});
  }
});
addEventListener("beforeunload", (event) => {
  if (reasonUnsaved() || (waiting.size && !copied)) event.preventDefault();
});
