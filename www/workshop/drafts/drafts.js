// The reader's programs in the browser's storage, each under a key of its own, and what one tab
// remembers besides. docs/writing.md has the format.

/** @import { Work } from "./work.js" */
import { isRunnable } from "../editor/languages.js";
import { BLANK, ORDERS, TASKS } from "./work.js";

const PREFIX = "queenstep.draft.";
const VERSION = 1;

/**
 * A borrowed one has the reader's cases, under a link's code or ours.
 * @typedef {{ key: string, saved: number, work: Work, isBorrowed: boolean }} Draft
 */

/**
 * @template T
 * @param {() => T} use a browser may refuse any use of its storage
 */
function unlessRefused(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

const textOf = (/** @type {unknown} */ value) => (typeof value === "string" ? value : "");

/**
 * One that is damaged, or of a later version, is left as it is.
 * @type {(key: string, text: string | null) => Draft | undefined}
 */
function parse(key, text) {
  const stored = JSON.parse(text ?? "{}");
  const { version, saved, name, language, source, input, task, moreCases } = stored;
  if (version !== VERSION || typeof source !== "string" || typeof input !== "string") return;
  const work = {
    name: textOf(name),
    language: isRunnable(language) ? language : /** @type {const} */ ("other"),
    task: TASKS.find((it) => it === task) ?? BLANK.task,
    source,
    cases: [stored]
      .concat(moreCases ?? [])
      .map((it) => ({ input: textOf(it?.input), expected: textOf(it?.expected) })),
    order: ORDERS.find((it) => it === stored.order) ?? BLANK.order,
    entry: textOf(stored.entry),
  };
  return { key, saved: Number(saved) || 0, work, isBorrowed: stored.isBorrowed === true };
}

/** What version 1 began without is left out until it is used. @param {Draft} draft */
function stringify({ saved, isBorrowed, work: { name, cases, order, entry, ...rest } }) {
  const [{ input, expected }, ...moreCases] = cases;
  return JSON.stringify({
    ...{ version: VERSION, saved, ...rest, input },
    name: name || undefined,
    expected: expected || undefined,
    moreCases: moreCases.length ? moreCases : undefined,
    order: order === BLANK.order ? undefined : order,
    entry: entry || undefined,
    isBorrowed: isBorrowed || undefined,
  });
}

export class Drafts {
  /** Those that the storage has refused. The tab holds them, and tries again. @type {Draft[]} */
  unsaved;
  /** Those that Undo can bring back, the latest last. @type {Draft[]} */
  deleted;
  #storages;
  #lastSaved = 0;

  /** @param {Pick<Window, "localStorage" | "sessionStorage">} storages */
  constructor(storages) {
    this.#storages = storages;
    this.unsaved = this.recall("unsaved") ?? [];
    this.deleted = this.recall("deleted") ?? [];
  }

  /** @type {(key: string) => Draft | undefined} */
  get(key) {
    return (
      this.unsaved.find((it) => it.key === key) ??
      unlessRefused(() => parse(key, this.#storages.localStorage.getItem(key)))
    );
  }

  /** The latest first. It reads every one, so it is not for each keystroke. */
  all() {
    const stored = unlessRefused(() => Object.keys(this.#storages.localStorage)) ?? [];
    const keys = new Set([...stored, ...this.unsaved.map(({ key }) => key)]);
    const drafts = [...keys].flatMap((key) => (key.startsWith(PREFIX) && this.get(key)) || []);
    return drafts.sort((a, b) => b.saved - a.saved);
  }

  /**
   * Saves over a draft, unless another tab has changed it since.
   * @type {(work: Work, isBorrowed: boolean, over?: Draft) => Draft}
   */
  save(work, isBorrowed, over) {
    const saved = Math.max(Date.now(), this.#lastSaved + 1, (over?.saved ?? 0) + 1);
    const isOurs = over && this.#isCurrent(over);
    const key = isOurs ? over.key : `${PREFIX}${saved}.${Math.random().toString(36).slice(2, 6)}`;
    const draft = { key, saved, work, isBorrowed };
    this.#lastSaved = saved;
    this.#store([...this.unsaved.filter((it) => it.key !== key), draft]);
    return draft;
  }

  /** For a draft that holds nothing worth an Undo, unless another tab has changed it. */
  discard(/** @type {Draft} */ draft) {
    if (this.#isCurrent(draft)) this.#remove(draft);
  }

  /** @param {Draft} draft */
  delete(draft) {
    this.deleted.push(draft);
    this.remember("deleted", this.deleted);
    this.#remove(draft);
  }

  undoDelete() {
    const draft = this.deleted.pop();
    this.remember("deleted", this.deleted);
    return draft && this.save(draft.work, draft.isBorrowed);
  }

  /** For this tab alone, until it is closed. @type {(name: string, value: unknown) => void} */
  remember(name, value) {
    const key = `queenstep.tab.${name}`;
    // Were the old value left when the new one doesn't fit, a reload would bring that back.
    unlessRefused(() => this.#storages.sessionStorage.removeItem(key));
    unlessRefused(() => this.#storages.sessionStorage.setItem(key, JSON.stringify(value)));
  }

  /** @param {string} name */
  recall(name) {
    const key = `queenstep.tab.${name}`;
    return unlessRefused(() => JSON.parse(this.#storages.sessionStorage.getItem(key) ?? ""));
  }

  /** @param {Draft} draft */
  #isCurrent({ key, saved }) {
    return this.get(key)?.saved === saved;
  }

  /** @param {Draft} draft */
  #remove({ key }) {
    unlessRefused(() => this.#storages.localStorage.removeItem(key));
    this.#store(this.unsaved.filter((it) => it.key !== key));
  }

  /** @param {Draft[]} drafts */
  #store(drafts) {
    this.unsaved = drafts.filter((draft) => {
      try {
        this.#storages.localStorage.setItem(draft.key, stringify(draft));
        return false;
      } catch {
        return true;
      }
    });
    this.remember("unsaved", this.unsaved);
  }
}
