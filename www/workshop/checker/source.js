// Where the text comes from: typing, pasting, or a file that is chosen or dropped.

/** @import { CheckWords } from "../../locales/en/check.js" */
import { refuseIfTooLong } from "../../figure/engine/diagnose.js";
import { byId } from "../../site/shell.js";
import { tabStore } from "../../site/store.js";
import { onFileChosen } from "../file-picker.js";
import { decodeInBackground } from "../review/background.js";

/** Laying out more than this in a text box would freeze the page, so only its start is shown. */
const LONGEST_SHOWN = 50_000;
const PREVIEW = 2_000;
const KEY = "queenstep.check";

export class Source {
  /** @type {HTMLTextAreaElement} */
  #box = byId("output");
  /**
   * The whole of a text that is too long for the box.
   * @type {string | null}
   */
  #held = null;
  #fileName = "";
  /** Was the text too long to keep while the reader was on another page? */
  #isLost = false;
  #opening = new AbortController();

  /**
   * @param {object} listeners
   * @param {() => void} listeners.onType
   * @param {() => void} listeners.onReplace nothing of the old text is going to remain
   * @param {() => void} listeners.onLoad a whole text has arrived
   * @param {(error: unknown) => void} listeners.onError the text is left as it was
   */
  constructor({ onType, onReplace, onLoad, onError }) {
    /** @param {string | File} given */
    const load = async (given) => {
      const signal = this.#stopOpening();
      try {
        const isText = typeof given === "string";
        refuseIfTooLong(isText ? given.length : given.size);
        const text = isText ? given : await decodeInBackground(given, signal);
        onReplace();
        this.set(text, isText ? "" : given.name);
        onLoad();
      } catch (error) {
        if (!signal.aborted) onError(error);
      }
    };

    /** @type {(event: Event, data: DataTransfer | null) => void} */
    const receive = (event, data) => {
      const [text, file] = [data?.getData("text/plain"), data?.files[0]];
      // Some programs copy a picture of the text along with it, and some drag a file's path.
      const given = event.type === "drop" ? file || text : text || file;
      const fits = typeof given === "string" && given.length <= LONGEST_SHOWN;
      if (!given || (fits && this.#held === null && event.target === this.#box)) return;
      event.preventDefault();
      load(given);
    };

    this.#box.addEventListener("beforeinput", () => {
      const { value, selectionStart, selectionEnd } = this.#box;
      if (!(value.slice(0, selectionStart) + value.slice(selectionEnd)).trim()) onReplace();
    });
    this.#box.addEventListener("input", () => {
      this.#stopOpening();
      [this.#fileName, this.#isLost] = ["", false];
      onType();
    });
    this.#box.addEventListener("paste", (event) => receive(event, event.clipboardData));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => receive(event, event.dataTransfer));

    byId("open").addEventListener("click", () => byId("file").click());
    onFileChosen(load);
    addEventListener("pagehide", () => this.#keep());
    addEventListener("pageshow", () => this.#restore());
  }

  get text() {
    return this.#held ?? this.#box.value;
  }

  /** @param {string} text */
  set(text, fileName = "") {
    this.#stopOpening();
    this.#held = text.length > LONGEST_SHOWN ? text : null;
    [this.#fileName, this.#isLost] = [fileName, false];
    this.#box.readOnly = this.#held !== null;
    // After Back, the browser would fill in the preview as though it were the whole text.
    this.#box.autocomplete = this.#held === null ? "on" : "off";
    this.#box.value = this.#held?.slice(0, PREVIEW) ?? text;
  }

  /** @param {CheckWords} say */
  describe(say) {
    const notes = [this.#fileName && say.file(this.#fileName), this.#held && say.held];
    const otherwise = this.#isLost ? say.lost : say.drop;
    byId("source").textContent = notes.filter(Boolean).join(" ") || otherwise;
  }

  /** Keeps a long text while the reader is on another page. The browser keeps a short one itself. */
  #keep() {
    const kept = this.#held === null ? undefined : { text: this.#held, fileName: this.#fileName };
    if (!tabStore.set(KEY, kept)) tabStore.set(KEY, {});
  }

  #restore() {
    const [visit] = performance.getEntriesByType("navigation");
    const kept = Object(visit).type !== "navigate" && tabStore.get(KEY);
    tabStore.set(KEY, undefined);
    if (this.#held !== null) this.set(this.#held, this.#fileName);
    else if (kept && !this.#box.value) {
      this.set(kept.text ?? "", kept.fileName);
      this.#isLost = !kept.text;
    }
  }

  /** A file that is still being opened gives way to whatever comes next. */
  #stopOpening() {
    this.#opening.abort();
    this.#opening = new AbortController();
    return this.#opening.signal;
  }
}
