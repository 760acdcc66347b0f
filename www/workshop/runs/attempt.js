// One attempt at a program: running it, and reviewing the run.

/** @import { Choices, Request, RunReview, Tested } from "#generated/review.js" */
/** @import { Progress } from "../runners/index.js" */
/** @import { Ending, Trace } from "../runners/types.js" */
/** @import { Grade } from "./grading.js" */
/** @import { Runnable } from "../editor/languages.js" */
/** @import { Case, Work } from "../drafts/work.js" */
import { highlight } from "../../figure/common/highlight.js";
import { cleanInput, sizeIn } from "../drafts/work.js";
import { parserOf } from "../editor/languages.js";
import { syntaxOf } from "../editor/syntax.js";
import { reviewRunInBackground } from "../review/background.js";
import { runProgram } from "../runners/index.js";
import { hasCases, lacksBoard, setTask } from "../tasks/index.js";
import { planCall, withCall } from "./calling.js";

export const USUAL_SECONDS = 5;
export const LARGEST_TRIED = 8;

/** The page has yet to call the function, so it has failed nowhere. */
const UNCALLED = ["size", "arguments", "uncallable", "wantsLines"];
/** Crashes that no fault of the search can have led to. */
const SLIPS = [
  ..."syntax indentation name import input number compile stack".split(" "),
  ...UNCALLED,
];
/** Those where it is the page that falls short. */
const SHORTFALLS = ["module", "unsupported", "exception", "file"];

export const hasFailed = (/** @type {string} */ verdict) =>
  ["wrong", "error", "limit"].includes(verdict);

export const isShortfall = (/** @type {Ending} */ ending) =>
  ending.kind === "error" && SHORTFALLS.includes(`${ending.cause}`);

export const isSlip = (/** @type {Ending} */ ending) =>
  isShortfall(ending) || (ending.kind === "error" && SLIPS.includes(`${ending.cause}`));

/**
 * A program, with the case that it is to run on.
 * @typedef {Pick<Work, "task" | "source"> & Partial<Work & Case> & { language: Runnable, input: string }} Job
 */

/** @typedef {{ report: (progress: Progress) => void, signal: AbortSignal }} Watch */

/**
 * @typedef {object} TestResult
 * @property {Tested} tested
 * @property {string} [refusedOutput] up to the end of the line that the judge refused
 */

/**
 * @typedef {object} Attempt
 * @property {Job} job
 * @property {number} seconds the time that it was allowed
 * @property {Trace} trace
 * @property {RunReview} review
 * @property {string} recording
 * @property {Choices} choices what the reader has said of the run
 * @property {TestResult} [test] what a set task's tests found, before this run was recorded
 * @property {string} verdict
 * @property {number} [line] the review's, as the verdict is
 * @property {Grade} [grade] for a set task. The rest is then of the one run that is shown.
 * @property {number} [patience] how many times their usual time its tests were allowed
 * @property {{ verdicts: string[], shown: number }} [cases] if it is one of several
 * @property {boolean} [isOurs] it is the task's model answer
 */

/** @type {(ending: Ending) => Request["ended"]} */
function endedOf(ending) {
  if (ending.kind === "limit") return ending.limit === "time" ? "outOfTime" : "overLimit";
  return ending.kind === "finished" ? "finished" : isSlip(ending) ? "failed" : "crashed";
}

/**
 * @param {Pick<Attempt, "job" | "seconds" | "trace" | "choices" | "test">} run
 * @param {AbortSignal} signal
 * @returns {Promise<Attempt>}
 */
export async function review({ job, seconds, trace, choices, test }, signal) {
  const { ending, batches, wasCalled, isCut } = trace;
  const task = setTask(job.task);
  /** @type {Request} */
  const request = {
    source: job.source,
    code: highlight(job.source.trimEnd(), parserOf(job.language)),
    syntax: syntaxOf(job.source, job.language),
    size: sizeIn(cleanInput(job.input).replace(task?.readsUntilZero ? /\s0\s*$/ : "", "")),
    wasCalled,
    isCut,
    ended: endedOf(ending),
    lastLine: trace.line || null,
    expected: (!task || test || hasCases(task) ? job.expected : "") ?? null,
    order: job.order ?? null,
    returned: trace.call?.returned ?? null,
    tested: test?.tested ?? null,
    refusedOutput: test?.refusedOutput ?? null,
    choices: {
      ...choices,
      isAboutQueens: job.task === "queens" ? choices.isAboutQueens : task?.problem === "queens",
      chosen: lacksBoard(job.task) ? "" : choices.chosen,
    },
  };
  const reviewed = await reviewRunInBackground({ request, batches }, signal);
  const { verdict, line } = reviewed.review;
  return { job, seconds, trace, choices, test, ...reviewed, verdict, line: line ?? undefined };
}

/**
 * @param {Job} job
 * @param {Watch} watch
 * @param {{ seconds?: number, steps?: number, choices?: Choices, test?: TestResult }} [options]
 */
export async function attempt(job, watch, { seconds = USUAL_SECONDS, steps, ...more } = {}) {
  const input = cleanInput(job.input);
  const args = setTask(job.task) ? [] : (input.match(/\S+/g) ?? []);
  const isForJudge = Boolean(setTask(job.task)?.judge);
  const plan = planCall(job);
  const program = { source: job.source, input, args, isForJudge, call: plan?.call };
  const ran = await runProgram(job.language, program, { ...watch, seconds, steps });
  const trace = withCall(ran, plan, job);
  return review({ job, seconds, trace, choices: {}, ...more }, watch.signal);
}

/**
 * Tries each N until one fails. A small board shows little, so it is read as the earlier one was.
 * @param {Attempt} earlier
 * @param {(n: number) => Watch} watch
 * @returns {Promise<{ failed?: Attempt, unsure: number[] }>}
 */
export async function trySizes({ job, choices, review }, watch) {
  const unsure = [];
  for (let n = 1; n <= LARGEST_TRIED; n++) {
    const options = { choices: { chosen: review.reading?.id, ...choices, isAboutQueens: true } };
    const tried = await attempt({ ...job, input: `${n}`, expected: "" }, watch(n), options);
    if (tried.line || hasFailed(tried.verdict))
      return { failed: { ...tried, choices: { ...choices, isAboutQueens: true } }, unsure };
    if (tried.verdict === "unclear") unsure.push(n);
  }
  return { unsure };
}
