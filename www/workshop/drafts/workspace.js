// The program that is open in this tab, and how it moves in and out of the drafts. It has no DOM.
//
// A draft keeps its task and its language for good, and no edit takes most of its code away. What
// would do either goes on in another draft.

/** @import { Draft, Drafts } from "./drafts.js" */
/** @import { Case, Work } from "./work.js" */
import { languageIn } from "../editor/languages.js";
import { setTask } from "../tasks/index.js";
import { areSameCases, BLANK, BLANK_CASE, isSameWork } from "./work.js";

/** Taking away less than this, at once or key by key, is only mending a first word or line. */
const WORTH_KEEPING = { atOnce: 8, inAll: 40 };

/**
 * @typedef {object} Opened
 * @property {Work} work
 * @property {boolean} isOwn a link's program, or ours, is not until its code is edited
 * @property {Draft} [draft] where it is saved
 * @property {Case[]} [removedCases] those that Undo can bring back, the latest last
 * @property {string} [link] the fragment that it came from, while it is unchanged
 */

/** @type {(draft: Draft) => Opened} */
const openedFrom = (draft) => ({ work: draft.work, isOwn: !draft.isBorrowed, draft });

const hasCode = (/** @type {Work} */ { source }) => Boolean(source.trim());
const isFilled = (/** @type {Case} */ { input, expected }) => Boolean(input || expected);

export class Workspace {
  /** @type {Opened} */
  opened = { work: BLANK, isOwn: false };
  /** The program that a menu has just put away. @type {Opened | undefined} */
  left;
  /** How many times another program has been opened. */
  openings = 0;
  /** The index of the case that is in view. */
  caseIndex = 0;
  /** The code as it was before the latest run of deletions, unless a draft already has it. */
  #undeleted = "";
  #drafts;
  #starterOf;
  #sample;

  /**
   * @param {Drafts} drafts
   * @param {(work: Work) => string} starterOf our own code for a task and a language
   * @param {Work} sample what a first visit shows
   */
  constructor(drafts, starterOf, sample) {
    this.#sample = sample;
    this.#drafts = drafts;
    this.#starterOf = starterOf;
  }

  get work() {
    return this.opened.work;
  }

  /**
   * On a visit or a reload: the link's program, or else this tab's own, or else the latest,
   * or else the sample.
   * @param {{ work: Work, fragment: string }} [link]
   */
  start(link) {
    /** @type {Opened | undefined} */
    const own = this.#drafts.recall("opened");
    if (own && (!link || own.link === link.fragment)) {
      const draft = own.draft && this.#drafts.get(own.draft.key);
      this.#open({ ...own, draft, ...(draft && openedFrom(draft)) });
    } else if (link) this.follow(link);
    else this.openDraft(this.#drafts.all()[0]);
  }

  /** @param {{ work: Work, fragment: string }} link */
  follow({ work, fragment }) {
    const namesOnlyTask = setTask(work.task) && !hasCode(work);
    this.#open({
      ...(namesOnlyTask ? this.#resumed(work) : { work, isOwn: false }),
      link: fragment,
    });
  }

  /** @param {Draft | undefined} draft */
  openDraft(draft) {
    this.#open(draft ? openedFrom(draft) : { work: this.#sample, isOwn: false });
  }

  /** A new program for the same task, from nothing or from our own code. @param {boolean} isEmpty */
  openNew(isEmpty) {
    const { task, language } = this.work;
    const cases = [{ ...BLANK_CASE, input: isEmpty || setTask(task) ? "" : "4" }];
    const work = { ...BLANK, task, language, cases };
    this.#open({ work: { ...work, source: isEmpty ? "" : this.#starterOf(work) }, isOwn: false });
  }

  /** @type {(name: string, source: string) => void} */
  openFile(name, source) {
    const language = languageIn(source, name) ?? this.work.language;
    const work = { ...this.#forOtherCode, name: name.replace(/\.\w+$/, ""), language, source };
    this.#open({ work, isOwn: true });
    this.save();
  }

  /**
   * @param {string} source
   * @param {{ removed: number, inserted: number }} size of the edit, in characters
   */
  edit(source, { removed, inserted }) {
    const { work, removedCases } = this.opened;
    let { draft } = this.opened;
    const whole = this.#undeleted;
    const gone = whole.length - work.source.length + removed;
    const isWorthKeeping = removed >= WORTH_KEEPING.atOnce || gone >= WORTH_KEEPING.inAll;
    const isMostlyNew = inserted > 1 && inserted * 2 > source.length;
    const language = (isMostlyNew && languageIn(source)) || work.language;
    const isReplaced = whole.trim() && gone * 2 > whole.length && isWorthKeeping;
    const kept = isReplaced ? this.#forOtherCode : work;
    if (draft && isReplaced) {
      if (whole !== work.source) this.#drafts.save({ ...work, source: whole }, false, draft);
      [draft, this.#undeleted] = [undefined, ""];
    }
    if (language !== work.language) {
      // Cases that were typed first go along with their program.
      if (draft && !hasCode(work)) this.#drafts.discard(draft);
      draft = undefined;
    }
    if (inserted) this.#undeleted = source;
    this.left = undefined;
    this.opened = { work: { ...kept, language, source }, isOwn: true, draft, removedCases };
    this.save();
  }

  /** @param {Partial<Pick<Work, "name" | "cases" | "order" | "entry">>} changes */
  change(changes) {
    this.opened = { ...this.opened, work: { ...this.work, ...changes }, link: undefined };
    this.save({ isChanged: true });
  }

  /** Changes the case that is in view. @param {Partial<Case>} changes */
  changeCase(changes) {
    const { cases } = this.work;
    this.change({
      cases: cases.map((it, at) => (at === this.caseIndex ? { ...it, ...changes } : it)),
    });
  }

  addCase(added = BLANK_CASE) {
    this.caseIndex = this.work.cases.length;
    this.change({ cases: [...this.work.cases, added] });
  }

  removeCase() {
    const removed = this.work.cases[this.caseIndex];
    const cases = this.work.cases.filter((_, at) => at !== this.caseIndex);
    if (!cases.length) return;
    if (isFilled(removed))
      this.opened.removedCases = [...(this.opened.removedCases ?? []), removed];
    this.caseIndex = Math.min(this.caseIndex, cases.length - 1);
    this.change({ cases });
  }

  restoreCase() {
    this.addCase(this.opened.removedCases?.pop());
  }

  /** A program that is written for no set task comes along, unless that task has one already. */
  chooseTask(/** @type {Work["task"]} */ task) {
    const wanted = { ...this.work, task };
    if (!setTask(task)) this.#moveTo(wanted, !setTask(this.work.task) || !this.#isOurs);
    else this.#moveTo(wanted, !setTask(this.work.task) && !this.#isOurs && !this.#latest(wanted));
  }

  /** The code comes along if the reader may be telling the page what it is written in. */
  chooseLanguage(/** @type {Work["language"]} */ language) {
    const { source, task } = this.work;
    const seeming = languageIn(source);
    const isUnsure = !seeming || (seeming === "c" && language === "cpp");
    const mayBeIn = seeming === language || language === "other" || (isUnsure && !setTask(task));
    this.#moveTo({ ...this.work, language }, mayBeIn && !this.#isOurs);
  }

  /** Copies the program that a menu put away to the present task and language. */
  bringLeft() {
    const { task, language } = this.work;
    if (this.left)
      this.#open({ work: { ...this.left.work, task, language }, isOwn: this.left.isOwn });
  }

  /** @param {Draft} draft */
  delete(draft) {
    this.#drafts.delete(draft);
    if (draft.key === this.opened.draft?.key) this.openNew(true);
    this.left = undefined;
  }

  /** What the reader has written or changed is saved. A copy that a menu made waits for this. */
  save({ isChanged = false } = {}) {
    const { work, isOwn } = this.opened;
    let { draft } = this.opened;
    if (!hasCode(work) && !work.cases.some(isFilled)) {
      if (draft) this.#drafts.discard(draft);
      draft = undefined;
    } else if (draft || isChanged || (isOwn && hasCode(work))) {
      draft ??= this.#keptAlready();
      if (draft?.work !== work) draft = this.#drafts.save(work, !isOwn, draft);
    }
    this.opened = { ...this.opened, draft };
    this.#drafts.remember("opened", this.opened);
  }

  /** Undo often brings back a program that has a draft. */
  #keptAlready() {
    const { work, isOwn } = this.opened;
    const alike = this.#drafts.all().filter((it) => it.isBorrowed !== isOwn);
    const draft = alike.find((it) => isSameWork(it.work, work) && it.work.name === work.name);
    if (draft) this.#undeleted = work.source;
    return draft;
  }

  /** Is it blank, or our own code as we gave it? */
  get #isOurs() {
    const ours = [this.#starterOf(this.work), this.#sample.source];
    return !hasCode(this.work) || ours.includes(this.work.source);
  }

  /** What stays when other code is put in. By the sample's case, that code would be wrong. */
  get #forOtherCode() {
    const isSample = areSameCases(this.work.cases, this.#sample.cases);
    return { ...this.work, entry: "", cases: isSample ? BLANK.cases : this.work.cases };
  }

  /** The reader's latest code for a task and a language. @param {Work} wanted */
  #latest({ task, language }) {
    const written = this.#drafts.all().filter((it) => !it.isBorrowed && hasCode(it.work));
    return written.find(({ work }) => work.task === task && work.language === language);
  }

  /** A set task goes on from its latest draft in that language. @type {(wanted: Work) => Opened} */
  #resumed(wanted) {
    const draft = this.#latest(wanted);
    const starter = { ...wanted, source: this.#starterOf(wanted) };
    return draft ? openedFrom(draft) : { work: starter, isOwn: false };
  }

  /** @type {(wanted: Work, comesAlong: boolean) => void} */
  #moveTo(wanted, comesAlong) {
    const left = this.#isOurs ? this.left : this.opened;
    const isBack = left?.work.task === wanted.task && left.work.language === wanted.language;
    const fresh = { ...BLANK, task: wanted.task, language: wanted.language };
    if (comesAlong) this.#open({ work: wanted, isOwn: this.opened.isOwn });
    else if (isBack) this.#open({ ...left, link: undefined });
    else {
      const { source, task } = this.work;
      const isListing = source.trim() && source === this.#starterOf(this.work) && !setTask(task);
      // The same problem in another language has the same cases.
      const { cases, order } = task === wanted.task ? this.#forOtherCode : BLANK;
      const start = { ...fresh, cases, order, source: isListing ? this.#starterOf(wanted) : "" };
      this.#open(setTask(wanted.task) ? this.#resumed(fresh) : { work: start, isOwn: false });
      this.left = left;
    }
  }

  /** @param {Opened} opened */
  #open(opened) {
    [this.opened, this.left, this.#undeleted] = [opened, undefined, opened.work.source];
    this.caseIndex = 0;
    this.openings++;
    this.#drafts.remember("opened", opened);
  }
}
