// The page's state, and what the reader can do to it. `workspace` has the program, and `runs` what
// came of it.

/** @import { Work } from "../drafts/work.js" */
/** @import { Attempt, Job } from "../runs/attempt.js" */
/** @import { Message } from "../runs/runs.js" */
import ANSWERS from "#generated/answers.js";
import SAMPLE from "#generated/sample.js";
import { listing } from "../../figure/problems/listing.js";
import { Progress } from "../../site/lesson/progress.js";
import { byId } from "../../site/shell.js";
import { browserStore, tabStore } from "../../site/store.js";
import { Drafts } from "../drafts/drafts.js";
import { isSameWork } from "../drafts/work.js";
import { Workspace } from "../drafts/workspace.js";
import { Editor } from "../editor/editor.js";
import { isRunnable } from "../editor/languages.js";
import { keptRuntimes } from "../runners/download.js";
import { Runs } from "../runs/runs.js";
import { setTask } from "../tasks/index.js";
import { seek, showRecording } from "./figure.js";
import listingInC from "./listing.c";
import { forgetLink } from "./opening.js";
import { followStep, seekLine } from "./step.js";

/** A set task's starter, and otherwise our whole program. The code panel has no C. */
function starterOf(/** @type {Work} */ { task, language }) {
  if (!isRunnable(language)) return "";
  if (setTask(task)) return ANSWERS[task][language]?.starter ?? "";
  return language === "c" ? listingInC : listing("queens/marks", language).source;
}

export class Page {
  drafts = new Drafts(browserStore, tabStore);
  workspace = new Workspace(this.drafts, starterOf, SAMPLE.work);
  runs = new Runs({
    onChange: () => this.draw(),
    onAttempt: (attempt) => this.#showAttempt(attempt),
    showRecording,
  });
  editor = new Editor(byId("editor"), {
    onEdit: (source, size) => {
      this.workspace.edit(source, size);
      this.isEditing = true;
      // The editor can't be changed from inside its own update.
      queueMicrotask(() => this.update(() => {}));
    },
    onTooLong: () => this.refuse((say) => say.tooLong),
    onRun: () => this.run(),
    onSeek: (line) => seekLine(this, line),
  });
  /** On a phone, the editor and the run take turns. */
  isEditing = true;
  /** @type {Message | undefined} */
  refusal;
  /** The languages that need no download, if the browser has anywhere to keep them. @type {string[] | undefined} */
  runtimes = [];
  /** The program as it was when Run was pressed. None for our answer. @type {Work | undefined} */
  #lastRun;
  /** @type {string[]} */
  #caseVerdicts = [];
  #progress = new Progress();
  #hasAskedToPersist = false;

  /** @param {(page: Page) => void} draw */
  constructor(draw) {
    this.draw = () => draw(this);
  }

  /** Has the program changed since it was run? */
  get isOld() {
    return Boolean(this.#lastRun && !isSameWork(this.#lastRun, this.workspace.work));
  }

  /** What each case came to, if there are several. */
  get caseVerdicts() {
    return this.#lastRun && !this.isOld ? this.#caseVerdicts : [];
  }

  /**
   * Changes the workspace, and brings the page into line with it.
   * @param {() => void} change
   */
  update(change) {
    const { workspace, runs } = this;
    const { openings } = workspace;
    change();
    this.refusal = undefined;
    if (workspace.openings > openings) {
      runs.clear();
      this.editor.open(workspace.work.source);
      if (isSameWork(workspace.work, SAMPLE.work)) this.withJob(() => runs.show(SAMPLE.attempt));
    }
    if (!workspace.opened.link) forgetLink();
    if (workspace.opened.draft && !this.#hasAskedToPersist) {
      this.#hasAskedToPersist = true;
      navigator.storage?.persist?.().catch(() => {});
    }
    this.draw();
  }

  /** @param {Message} refusal */
  refuse(refusal) {
    this.refusal = refusal;
    this.draw();
  }

  /** @param {boolean} isEditing */
  setEditing(isEditing) {
    this.isEditing = isEditing;
    this.draw();
    followStep(this);
  }

  /** Hands over the program and the case in view, if they can be run. @param {(job: Job) => void} start */
  withJob(start) {
    const { work, caseIndex } = this.workspace;
    if (!isRunnable(work.language)) return this.refuse((say) => say.chooseLanguage);
    if (!work.source.trim()) return this.refuse((say) => say.nothingToRun);
    this.workspace.save();
    this.editor.mark(undefined);
    if (this.isOld) this.#caseVerdicts = [];
    this.#lastRun = work;
    start({ ...work, ...work.cases[caseIndex], language: work.language });
  }

  /** @param {Partial<Pick<Work, "order" | "entry">>} [changes] */
  run(changes) {
    if (changes) this.update(() => this.workspace.change(changes));
    this.withJob((job) => this.runs.run(job));
  }

  /** While the cases' verdicts stand, the chosen one is run again to be watched. @param {number} index */
  chooseCase(index) {
    this.workspace.caseIndex = index;
    if (this.caseVerdicts.length) this.withJob((job) => this.runs.run({ ...job, cases: [] }));
    else this.draw();
  }

  watchAnswer() {
    const { task, language } = this.workspace.work;
    [this.#lastRun, this.#caseVerdicts] = [undefined, []];
    if (isRunnable(language)) this.runs.watchAnswer(task, language);
  }

  async findRuntimes() {
    this.runtimes = await keptRuntimes();
    this.draw();
  }

  /** @param {Attempt} attempt */
  #showAttempt({ job, line, trace, review, grade, verdict, cases }) {
    const { workspace } = this;
    if (this.#lastRun && !this.isOld) {
      if (grade && verdict === "correct") this.#noteInLesson(job);
      this.editor.mark(line, trace.ending.kind === "error" ? trace.ending.errors : []);
      if (cases) [this.#caseVerdicts, workspace.caseIndex] = [cases.verdicts, cases.shown];
      if (job.source === SAMPLE.work.source) seek(review.search?.answers[0]?.position ?? 0);
      // Each N has been tried, so Input takes the one that is shown.
      if (this.runs.remark) {
        this.update(() => workspace.changeCase({ input: job.input }));
        this.#lastRun = workspace.work;
      }
    }
    this.setEditing(this.isOld);
    // On a phone, Run has just gone out of view.
    if (!byId("launch").offsetParent) byId("result").focus();
    this.findRuntimes();
  }

  /** The reader's own program earns a tick. One for N-Queens finishes the lesson. @param {Job} job */
  #noteInLesson({ task, language, source }) {
    const isOurAnswer = source.trim() === ANSWERS[task][language]?.answer.trim();
    if (isOurAnswer || !this.workspace.opened.isOwn) return;
    this.#progress.add(`task:${task}`, ...(setTask(task)?.problem === "queens" ? ["write"] : []));
  }
}
