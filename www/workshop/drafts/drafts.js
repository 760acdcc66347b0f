// The reader's programs in the browser's storage, each under a key of its own, and what one tab
// remembers besides. docs/writing.md has the format.

/** @import { Store } from "../../site/store.js" */
/** @import { Work } from "./work.js" */
import { isRunnable } from "../editor/languages.js";
import { BLANK, ORDERS, TASKS } from "./work.js";

const PREFIX = "queenstep.draft.";
const TAB_PREFIX = "queenstep.tab.";
const VERSION = 1;

/**
 * A borrowed one has the reader's cases, under a link's code or ours.
 * @typedef {{ key: string, saved: number, work: Work, isBorrowed: boolean }} Draft
 */

const textOf = (/** @type {unknown} */ value) => (typeof value === "string" ? value : "");

/**
 * One that is damaged, or of a later version, is left as it is.
 * @type {(key: string, stored: any) => Draft | undefined}
 */
function fromStored(key, stored) {
  const { version, saved, name, language, source, input, task, moreCases } = stored ?? {};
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
function toStored({ saved, isBorrowed, work: { name, cases, order, entry, ...rest } }) {
  const [{ input, expected }, ...moreCases] = cases;
  return {
    version: VERSION,
    saved,
    ...rest,
    input,
    name: name || undefined,
    expected: expected || undefined,
    moreCases: moreCases.length ? moreCases : undefined,
    order: order === BLANK.order ? undefined : order,
    entry: entry || undefined,
    isBorrowed: isBorrowed || undefined,
  };
}

export class Drafts {
  /** Those that the storage has refused. The tab holds them, and tries again. @type {Draft[]} */
  unsaved;
  /** Those that Undo can bring back, the latest last. @type {Draft[]} */
  deleted;
  #store;
  #tabStore;
  #lastSaved = 0;

  /**
   * @param {Store} store
   * @param {Store} tabStore
   */
  constructor(store, tabStore) {
    this.#store = store;
    this.#tabStore = tabStore;
    this.unsaved = this.recall("unsaved") ?? [];
    this.deleted = this.recall("deleted") ?? [];
  }

  /** @type {(key: string) => Draft | undefined} */
  get(key) {
    return this.unsaved.find((it) => it.key === key) ?? fromStored(key, this.#store.get(key));
  }

  /** The latest first. It reads every one, so it is not for each keystroke. */
  all() {
    const keys = new Set([...this.#store.keys(), ...this.unsaved.map(({ key }) => key)]);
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
    this.#write([...this.unsaved.filter((it) => it.key !== key), draft]);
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
    // Were the old value left when the new one doesn't fit, a reload would bring that back.
    this.#tabStore.set(TAB_PREFIX + name, undefined);
    this.#tabStore.set(TAB_PREFIX + name, value);
  }

  /** @param {string} name */
  recall(name) {
    return this.#tabStore.get(TAB_PREFIX + name);
  }

  /** @param {Draft} draft */
  #isCurrent({ key, saved }) {
    return this.get(key)?.saved === saved;
  }

  /** @param {Draft} draft */
  #remove({ key }) {
    this.#store.set(key, undefined);
    this.#write(this.unsaved.filter((it) => it.key !== key));
  }

  /** @param {Draft[]} drafts */
  #write(drafts) {
    this.unsaved = drafts.filter((draft) => !this.#store.set(draft.key, toStored(draft)));
    this.remember("unsaved", this.unsaved);
  }
}
