// write.html with no browser: the page's own code, runners, wasm and English sentences.

import { register } from "node:module";
import { setFlagsFromString } from "node:v8";
import { OPTIMISE_LATE } from "../../fixtures.js";

setFlagsFromString(OPTIMISE_LATE);
register("./hooks.js", import.meta.url);

const fromWww = (path) => import(`../../../www/${path}`);
const { default: WRITE_WORDS } = await import("#generated/words/write.js");
const { openRecording } = await fromWww("figure/engine/recording/format.js");
const { RecordingTimeline } = await fromWww("figure/engine/recording/timeline.js");
const { loadSolver } = await fromWww("figure/engine/wasm.js");
const { Runs } = await fromWww("workshop/runs/runs.js");
const { setTask } = await fromWww("workshop/tasks/index.js");
const { explanation, headingOf } = await fromWww("workshop/write/explanation.js");
const runners = await import("./runners.js");

// After the imports, since the editor's libraries would take these for signs of a browser.
runners.startClock();
globalThis.navigator ??= {};
// Where workers are refused, the page reviews in place.
globalThis.Worker = class {
  constructor() {
    throw new Error("refused");
  }
};

const say = WRITE_WORDS.en;

/** The limits for a program that never ends: its time is up once a short recording is full. */
export const ENDLESS = { steps: 20_000, isLate: (batch) => batch.isCut };

/** The text of a lit-html template, with a line for each paragraph. */
function textOf(value) {
  if (Array.isArray(value)) return value.map(textOf).join("");
  if (!value?.strings) return typeof value === "symbol" ? "" : `${value ?? ""}`;
  return value.strings
    .map((piece, at) => (at ? `\0${at - 1}\0` : "") + piece.replace(/\s+/g, " "))
    .join("")
    .replace(/<\/(p|li|h\d)>/g, "\n")
    .replace(/<[^>]*>/g, "")
    .replace(/\0(\d+)\0/g, (_, at) => textOf(value.values[at]));
}

function outcomeOf(runs) {
  const { attempt, failure, remark } = runs;
  if (failure) throw new Error(failure(say));
  const sentences = [headingOf(attempt, say), remark?.(say), explanation(attempt, say)]
    .flatMap((it) => textOf(it).split("\n"))
    .map((it) => it.replace(/\s+/g, " ").trim())
    .filter(Boolean);
  const after = async (action) => {
    await action;
    return outcomeOf(runs);
  };
  return {
    ...attempt,
    sentences,
    said: sentences.join(" "),
    output: attempt.trace.output,
    choose: (choices) => after(runs.choose(choices)),
  };
}

/**
 * Presses Run, for one job at a time. Gives the page's attempt (`verdict`, `line`, `review`,
 * `recording`, `trace`…) with `output`, `sentences` (the heading, then each paragraph), `said` (all
 * of them as one) and `choose(choices)`, which gives the outcome after the reader's choice.
 *
 * `limits` are those of runners.js, and `longestTest`: a task's tests that are allowed more seconds
 * than this are left out. Every other field is the job's.
 */
export async function run({ limits = {}, ...job }) {
  const runs = new Runs({ onChange() {}, onAttempt() {}, showRecording() {} });
  const task = setTask(job.task) ?? { tests: [] };
  const { tests } = task;
  runners.setLimits(limits);
  task.tests = tests.filter(({ seconds }) => seconds <= (limits.longestTest ?? Infinity));
  await runs.run({ name: "", input: "", task: "queens", ...job });
  task.tests = tests;
  return outcomeOf(runs);
}

/** A runner's trace, with no review. */
export function runProgram(language, { steps, ...given }) {
  const program = { input: "", args: [], isForJudge: false, ...given };
  const { signal } = new AbortController();
  runners.setLimits({});
  return runners.runProgram(language, program, { seconds: 5, steps, signal, report() {} });
}

/** An outcome's recording, as the figure plays it. */
export async function timelineOf({ recording }) {
  await loadSolver();
  return new RecordingTimeline(await openRecording(recording));
}
