// What Run and Stop do: one piece of work at a time, and what came of the last.

/** @import { Choices } from "#generated/review.js" */
/** @import { Progress } from "../runners/index.js" */
/** @import { WriteWords } from "../../locales/en/write.js" */
/** @import { Attempt, Job, Watch } from "./attempt.js" */
/** @import { Standing } from "./grading.js" */
import ANSWERS from "#generated/answers.js";
import { LANGUAGES } from "../editor/languages.js";
import { setTask } from "../tasks/index.js";
import { attempt, LARGEST_TRIED, review, trySizes } from "./attempt.js";
import { runCases } from "./cases.js";
import { grade } from "./grading.js";

const MORE_TIME = 6;

/** @typedef {(say: WriteWords) => string} Message it waits for its language */
/** @typedef {{ n?: number, caseIndex?: number, standing?: Standing }} Stage which of several runs is under way */

export class Runs {
  /** @type {(Progress & Stage) | undefined} only while something is under way */
  progress;
  /** @type {Attempt | undefined} */
  attempt;
  /** @type {Message | undefined} */
  remark;
  /** @type {Message | undefined} why there is no attempt to show */
  failure;
  /** Was it for want of memory? */
  isTooHeavy = false;
  #current = new AbortController();
  #listeners;

  /**
   * @param {object} listeners
   * @param {() => void} listeners.onChange
   * @param {(attempt: Attempt) => void} listeners.onAttempt
   * @param {(attempt: Attempt, keepsPlace?: boolean) => Promise<void>} listeners.showRecording
   */
  constructor(listeners) {
    this.#listeners = listeners;
  }

  /** @type {(job: Job, more?: { seconds?: number, patience?: number }) => Promise<void>} */
  run(job, { seconds, patience = 1 } = {}) {
    const facts = setTask(job.task);
    if (facts) {
      return this.#perform(job, (watch) =>
        grade(job, facts, (standing) => watch({ standing }), patience),
      );
    }
    const choices = this.attempt?.job.source === job.source ? this.attempt.choices : {};
    return this.#perform(job, (watch) =>
      runCases(job, (caseIndex) => watch({ caseIndex }), { seconds, choices }),
    );
  }

  /** Shows one that was made beforehand. @param {Attempt} attempt */
  show(attempt) {
    this.#perform(attempt.job, async () => attempt);
  }

  /** @param {Job} job */
  keepGoing(job) {
    const { seconds = 0, patience = 1 } = this.attempt ?? {};
    this.run(job, { seconds: seconds * MORE_TIME, patience: patience * MORE_TIME });
  }

  /** Plays a task's model answer on its sample. @type {(task: string, language: Job["language"]) => void} */
  watchAnswer(task, language) {
    const input = setTask(task)?.toWatch ?? "";
    const job = { language, task, input, source: ANSWERS[task][language].answer };
    this.#perform(job, async (watch) => {
      const ours = await attempt(job, watch(), { test: { tested: "exempt" } });
      return { ...ours, isOurs: ours.verdict === "finished" };
    });
  }

  /** @param {Job} job */
  trySizes(job) {
    const earlier = this.attempt;
    if (!earlier) return;
    this.#perform(job, async (watch) => {
      const { failed, unsure } = await trySizes({ ...earlier, job }, (n) => watch({ n }));
      this.remark = (say) =>
        (failed ? say.smallest(failed.job.input) : say.noneFails(LARGEST_TRIED)) +
        say.noVerdict(unsure);
      return failed ?? earlier;
    });
  }

  /** @param {Choices} changed */
  async choose(changed) {
    const { attempt } = this;
    if (!attempt) return;
    const [signal, choices] = [this.#begin(), { ...attempt.choices, ...changed }];
    const again = await review({ ...attempt, choices }, signal).catch(() => undefined);
    if (signal.aborted || !again) return;
    this.attempt = { ...attempt, ...again };
    this.#listeners.onChange();
    this.#listeners.showRecording(this.attempt, !("isAboutQueens" in changed));
  }

  stop() {
    this.#begin();
    this.failure = (say) => say.stopped;
    this.#listeners.onChange();
  }

  clear() {
    this.#begin();
    this.attempt = this.remark = undefined;
  }

  #begin() {
    this.#current.abort();
    this.#current = new AbortController();
    this.progress = this.failure = undefined;
    this.isTooHeavy = false;
    return this.#current.signal;
  }

  /** @type {(job: Job, work: (watch: (stage?: Stage) => Watch) => Promise<Attempt>) => Promise<void>} */
  async #perform(job, work) {
    this.clear();
    const { signal } = this.#current;
    /** @type {(stage?: Stage) => Watch} */
    const watch = (stage) => ({
      signal,
      report: (progress) => {
        if (!signal.aborted) this.progress = { ...progress, ...stage };
        this.#listeners.onChange();
      },
    });
    watch().report({ stage: "running" });
    try {
      const attempt = await work(watch);
      await this.#listeners.showRecording(attempt);
      signal.throwIfAborted();
      [this.attempt, this.progress] = [attempt, undefined];
      this.#listeners.onChange();
      this.#listeners.onAttempt(attempt);
    } catch (error) {
      if (signal.aborted) return;
      const { cause, message } = /** @type {Error} */ (error);
      const { name } = LANGUAGES[job.language];
      this.failure = (say) => (say.failures[String(cause)] ?? say.failures.start)(name, message);
      this.isTooHeavy = cause === "memory";
      this.progress = undefined;
      this.#listeners.onChange();
    }
  }
}
