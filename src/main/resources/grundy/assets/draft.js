// One box of text that is saved as it is typed, and follows what other tabs save.
import { conflicts, handedOver, isWaiting, outbox, post } from "./outbox.js";
import { RETRY_MILLIS, jsonOf, pause } from "./server.js";

const writer = crypto.getRandomValues(new Uint32Array(2)).join("");
const tabs = new BroadcastChannel("drafts");

export class Draft {
  #address;
  #original;
  #box;
  #base = "";
  #edits = 0;
  #announced = 0;
  #loaded = false;

  /**
   * The box has get(), set(text) and forgetUndo(), none of which may call edited(). Undoing past a
   * text from elsewhere would save an older one over it.
   */
  constructor(address, original, box) {
    this.#address = address;
    this.#original = original;
    this.#box = box;
    tabs.addEventListener("message", ({ data }) => data === address && this.catchUp());
    addEventListener("focus", () => this.catchUp());
    addEventListener("pageshow", ({ persisted }) => persisted && this.catchUp());
    outbox.addEventListener("change", () => {
      if (this.#announced === this.#edits || isWaiting(this.#key)) return;
      this.#announced = this.#edits;
      tabs.postMessage(address);
      if (conflicts.get(address) === "yielded") this.catchUp();
    });
  }

  get #key() {
    return `${writer}:${this.#address}`;
  }

  /** Takes the server's text, unless this tab has something newer. */
  async catchUp() {
    const edits = this.#edits;
    if (isWaiting(this.#key)) return;
    await handedOver;
    const saved = await jsonOf(this.#address).catch(() => null);
    if (!saved && !this.#loaded) return pause(RETRY_MILLIS).then(() => this.catchUp());
    if (!saved || edits !== this.#edits || (this.#loaded && !saved.revision)) return;
    this.#loaded = true;
    this.#base = saved.revision;
    if (saved.text === undefined || saved.text === this.#box.get()) return;
    this.#box.set(saved.text);
    this.#box.forgetUndo();
  }

  edited() {
    const revision = `${writer}:${String(++this.#edits).padStart(9, "0")}`;
    post(this.#key, this.#address, { text: this.#box.get(), revision, base: this.#base });
  }

  /** Puts the text in the box. Returns whether there was an old one worth keeping aside. */
  replace(text, replacedBy) {
    const old = this.#box.get();
    const kept = old !== text && old.trim() !== "" && old.trim() !== this.#original.trim();
    if (kept) {
      const fields = { text: old, revision: "", base: "", replacedBy };
      post(`${this.#key}:${this.#edits}`, this.#address, fields);
    }
    this.#box.set(text);
    this.edited();
    return kept;
  }
}
