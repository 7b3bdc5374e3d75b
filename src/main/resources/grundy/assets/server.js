// Talking to the server.

const FIRST_POLL_MILLIS = 50;
export const RETRY_MILLIS = 1000;

/** The request may well succeed if it is sent again later. */
export class Passing extends Error {}

/** Nothing answers at this address. */
export class Away extends Passing {}

export const pause = (millis) => new Promise((wake) => setTimeout(wake, millis));

/** In a term, every request of a page is about that page's assignment. */
export function inAssignment(address) {
  const url = new URL(address, location.origin);
  const { assignment } = document.body.dataset;
  if (assignment && !url.searchParams.has("assignment")) url.searchParams.set("assignment", assignment);
  return url;
}

/** Fetches, and throws an error in the server's own words unless all went well. */
export async function ask(address, options) {
  const response = await fetch(inAssignment(address), options).catch(() => null);
  // A proxy answers with these while the server is away.
  if (!response || response.status === 502 || response.status === 504) {
    throw new Away("The server does not answer. Is grundy serve still running?");
  }
  if (response.ok) {
    dispatchEvent(new Event("answered"));
    return response;
  }
  if (response.status === 401) {
    throw new Passing(
      document.body.dataset.account === "owner"
        ? "The server was restarted. Open the new address that grundy serve printed."
        : "You are signed out. Open your link again, in another tab.",
    );
  }
  const body = await response.json().catch(() => ({}));
  const Kind = [409, 429, 503].includes(response.status) ? Passing : Error;
  throw new Kind(body.error ?? `The server answered with status ${response.status}.`, { cause: body });
}

export const textOf = async (address) => (await ask(address)).text();
export const jsonOf = async (address) => (await ask(address)).json();

export function send(method, address, fields, options) {
  const headers = { "Content-Type": "application/json" };
  return ask(address, { method, headers, body: JSON.stringify(fields), ...options });
}

/**
 * Shows the fragment at the address in the target, again and again until it is no longer busy. It
 * waits for a server that is away, and says so in the target.
 */
export async function follow(address, target, signal, onChange = () => {}) {
  const start = performance.now();
  for (let shown = null; !signal?.aborted; ) {
    // A long wait is followed less closely, for the sake of a server with a whole class.
    let wait = Math.min(RETRY_MILLIS, FIRST_POLL_MILLIS + (performance.now() - start) / 10);
    try {
      const html = await textOf(address);
      if (signal?.aborted) return;
      if (html !== shown) replace(target, (shown = html));
    } catch (error) {
      const passing = error instanceof Passing;
      notify(target, passing ? "Waiting for the server" : "No result", error.message, passing);
      shown = null;
      wait = RETRY_MILLIS;
    }
    onChange();
    if (!target.querySelector("[aria-busy]")) return;
    await pause(wait);
  }
}

/** Puts a headline and a sentence in the place of a result. */
export function notify(target, headline, detail, busy = false) {
  target.innerHTML = `<article class="result"${busy ? ' aria-busy="true"' : ""}>
    <header class="verdict quiet"><h1></h1><p class="message"></p></header></article>`;
  target.querySelector("h1").textContent = headline;
  target.querySelector(".message").textContent = detail;
}

function replace(target, html) {
  target.innerHTML = html;
  // On the page's clock, so that the spinner does not jump back with each new fragment.
  target.getAnimations({ subtree: true }).forEach((animation) => (animation.startTime = 0));
}
