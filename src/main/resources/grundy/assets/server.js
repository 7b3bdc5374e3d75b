// Talking to the server.

const POLL_MILLIS = 100;
const RETRY_MILLIS = 1000;

class Unreachable extends Error {}

/** Fetches, and throws an error in the server's own words unless all went well. */
export async function ask(address, options) {
  const response = await fetch(address, options).catch(() => {
    throw new Unreachable("The server does not answer. Is grundy serve still running?");
  });
  if (response.status === 401) {
    throw new Error("The server was restarted. Open the new address that grundy serve printed.");
  }
  if (!response.ok) {
    const body = await response.json().catch(() => ({}));
    throw new Error(body.error ?? `The server answered with status ${response.status}.`);
  }
  return response;
}

export async function textOf(address) {
  return (await ask(address)).text();
}

/**
 * Shows the fragment at the address in the target, again and again until it is no longer busy.
 * It waits for a server that is down, telling onTrouble why and then "" when it is back.
 */
export async function follow(address, target, signal, onTrouble) {
  for (let shown = null, troubled = false; !signal.aborted; ) {
    try {
      const html = await textOf(address);
      if (signal.aborted) return;
      if (troubled) onTrouble("");
      troubled = false;
      if (html !== shown) replace(target, (shown = html));
      if (!target.querySelector("[aria-busy]")) return;
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      troubled = true;
      onTrouble(error.message);
    }
    await new Promise((wake) => setTimeout(wake, troubled ? RETRY_MILLIS : POLL_MILLIS));
  }
}

function replace(target, html) {
  target.innerHTML = html;
  // On the page's clock, so that the spinner does not jump back with each new fragment.
  target.getAnimations({ subtree: true }).forEach((animation) => (animation.startTime = 0));
}
