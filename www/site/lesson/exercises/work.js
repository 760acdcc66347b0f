// The reader's programming language, and their choices in each exercise. See docs/lesson.md.

/** @import { Choices, CodeLanguage } from "./source.js" */
import { browserStore } from "../../store.js";
import { Watched } from "../watched.js";
import { EXERCISES } from "./programs.js";
import { CODE_LANGUAGES, soundChoices } from "./source.js";

const KEY = "queenstep-lesson-work";
const VERSION = 1;

export class Work extends Watched {
  /** @type {Record<string, unknown>} */
  #values = browserStore.get(KEY)?.version === VERSION ? browserStore.get(KEY) : {};

  get language() {
    return CODE_LANGUAGES.find((it) => it === this.#values.language) ?? CODE_LANGUAGES[0];
  }

  choicesIn(/** @type {string} */ exercise) {
    return soundChoices(EXERCISES[exercise], this.#values[exercise]);
  }

  /** @type {(name: string, value: CodeLanguage | Choices) => void} */
  set(name, value) {
    this.#values[name] = value;
    // Only this value is written, since another tab may have changed the others.
    const others = Object(browserStore.get(KEY));
    if (!(others.version > VERSION))
      browserStore.set(KEY, { ...others, version: VERSION, [name]: value });
    this.announce();
  }
}
