// Which sections the reader has finished. docs/lesson.md describes the stored format.

import { browserStore } from "../store.js";
import { Watched } from "./watched.js";

const KEY = "queenstep-lesson";
const VERSION = 1;

export class Progress extends Watched {
  /** @type {"kept" | "refused" | "newer"} */
  storage = "kept";
  /** @type {Set<string>} */
  #done = new Set();
  /** @type {string[]} what Clear progress took away, and can give back */
  cleared = [];

  constructor() {
    super();
    this.#load();
    /** Was there any, when the page opened? */
    this.wasBegun = this.#done.size > 0;
    const catchUp = () => {
      if (this.storage === "kept") this.#done.clear();
      this.#load();
      this.announce();
    };
    addEventListener("storage", ({ key }) => (key === KEY || key === null) && catchUp());
    // A page that Back brings out of the browser's cache has missed those events.
    addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
  }

  /** @param {string} section */
  has(section) {
    return this.#done.has(section);
  }

  /** @param {string[]} sections */
  add(...sections) {
    this.#load();
    for (const section of sections) this.#done.add(section);
    this.#write({ version: VERSION, done: [...this.#done] });
  }

  clear() {
    this.#load();
    this.cleared.push(...this.#done);
    this.#done.clear();
    this.#write(undefined);
  }

  undoClear() {
    this.add(...this.cleared.splice(0));
  }

  /** Another tab, perhaps with a newer lesson, may have written since the last look. */
  #load() {
    const stored = browserStore.get(KEY);
    const { version, done } = stored ?? {};
    this.storage = stored === undefined ? "refused" : version > VERSION ? "newer" : "kept";
    if (version !== VERSION || !Array.isArray(done)) return;
    for (const section of done) if (typeof section === "string") this.#done.add(section);
  }

  /** @param {unknown} value */
  #write(value) {
    if (this.storage === "kept" && !browserStore.set(KEY, value)) this.storage = "refused";
    this.announce();
  }
}
