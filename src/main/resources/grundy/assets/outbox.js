// Carries drafts to the server. Until the server has one, this browser keeps a copy.
import { Passing, RETRY_MILLIS, pause, send } from "./server.js";

const account = document.body.dataset.account;
const PREFIX = `unsaved:${account}:`;
/** The first release kept drafts in the browser alone, as "source:nim-game". */
const OLD_KEY = /^(source|input):([a-z-]+)$/;
const SPACING_MILLIS = 300;

const waiting = new Map();
const refused = new Map();
let sending = false;
let copied = true;
let serverAway = false;
let temporary = false;

/** A server that cannot use its history forgets everything when it stops. */
const isTemporary = (response) => response.status === 202;

/** Gets the event "change" whenever the state may have changed. */
export const outbox = new EventTarget();
export const isWaiting = (key) => waiting.has(PREFIX + key) || refused.has(PREFIX + key);

export function state() {
  if (refused.size) return `Not saved: ${[...refused.values()][0]}`;
  if (!waiting.size && temporary) return copied ? "Kept in this browser alone" : "Not saved";
  if (!waiting.size) return "Draft saved";
  if (!serverAway) return "Saving…";
  return copied ? "Kept in this browser until the server takes it" : "Not saved: the server is away";
}

/** Sends the fields to the address, in place of whatever waits under the same key. */
export function post(key, address, fields) {
  const letter = { address, time: Date.now(), fields: { account, ...fields } };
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
    try {
      temporary = isTemporary(await send("PUT", letter.address, letter.fields));
      serverAway = false;
    } catch (error) {
      serverAway = error instanceof Passing;
      if (!serverAway && waiting.get(key) === letter) refused.set(key, error.message);
    }
    if (!serverAway && waiting.get(key) === letter) {
      waiting.delete(key);
      if (!temporary && !refused.has(key)) stored(() => localStorage.removeItem(key));
    }
    outbox.dispatchEvent(new Event("change"));
    await pause(serverAway ? RETRY_MILLIS : SPACING_MILLIS);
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
    const taken = await send("PUT", address, { ...fields, leftOver: true }).catch(() => null);
    if (taken && !isTemporary(taken) && localStorage.getItem(key) === text) localStorage.removeItem(key);
  }
})();

addEventListener("pagehide", () => {
  for (const { address, fields } of waiting.values()) {
    send("PUT", address, fields, { keepalive: true }).catch(() => {});
  }
});
addEventListener("beforeunload", (event) => {
  if (refused.size || (waiting.size && !copied)) event.preventDefault();
});
