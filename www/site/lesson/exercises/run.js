// Runs an exercise's JavaScript, and traces it as the program that the reader sees.
// Every language has the same statements, one a line, so only the lines' numbers differ.

/** @import { Request, RunReview, Syntax } from "#generated/review.js" */
/** @import { Facts } from "../../../workshop/runners/javascript/instrument.js" */
/** @import { Choices, CodeLanguage } from "./source.js" */
import BUILT from "#generated/exercises.js";
import { Recorder } from "../../../workshop/runners/javascript/recorder.js";
import { CALL, LINE, Log, RETURN } from "../../../workshop/runners/log.js";
import { tokensOf } from "../colours.js";
import { EXERCISES } from "./programs.js";
import { isStatement, searchFor, sourceOf } from "./source.js";

/**
 * What tools/build/lesson-exercises.js makes of an exercise.
 * @typedef {object} Built
 * @property {Facts} facts
 * @property {Syntax} syntax
 * @property {(true | [turn: number, piece: number] | null)[]} shown when the reader sees each line
 * @property {(recorder: Recorder, choices: Choices, ...given: unknown[]) => void} run
 */

/** @typedef {"noQueen" | "emptyRow" | "tooDeep"} Stop */

const SOLUTIONS = ["[1, 3, 0, 2]", "[2, 0, 3, 1]"];
/** The review's name for reading `queens` as the board. */
const QUEENS = "queens false";
const MOST_CALLS = 12;
const LIMITS = { steps: 100_000, output: Infinity, memory: Infinity };

/** A log of the reader's lines, and of values as their language writes them. */
class ShownLog extends Log {
  /** @type {(number | undefined)[]} by the line that runs */
  shownLines = [];
  isPython = false;
  openCalls = 0;
  lastLine = 0;

  /** @type {Log["add"]} */
  add(event, line, first, second) {
    if (event === LINE && !this.shownLines[line]) return;
    // The trace ends where the run was stopped, with its calls still open.
    if (this.openCalls > MOST_CALLS) return;
    this.openCalls += Number(event === CALL) - Number(event === RETURN);
    if (this.openCalls > MOST_CALLS) throw "tooDeep";
    if (event === LINE) this.lastLine = this.shownLines[line] ?? 0;
    super.add(event, this.shownLines[line] ?? 0, first, second);
  }

  number(/** @type {string} */ text) {
    return super.number(
      this.isPython ? text.replace(/true/g, "True").replace(/false/g, "False") : text,
    );
  }
}

/** For each line that runs, from 1, its line in `source`. */
function shownLinesOf(/** @type {Built} */ { shown }, /** @type {Choices} */ choices, source = "") {
  const statements = source.split("\n").flatMap((text, at) => (isStatement(text) ? at + 1 : []));
  return [null, ...shown].map((when) =>
    when === true || (when && choices[when[0]] === when[1]) ? statements.shift() : undefined,
  );
}

/** @type {(built: Built, choices: Choices, log: ShownLog) => Stop | undefined} */
function record(built, choices, log) {
  const recorder = new Recorder(log, built.facts);
  const queens = /** @type {number[]} */ ([]);
  const stop = (/** @type {Stop | ""} */ reason) => {
    recorder.isOn = false;
    throw reason;
  };
  // JavaScript would carry on here, where the other languages crash.
  queens.pop = () => queens.splice(-1)[0] ?? stop("noQueen");
  let boards = 0;
  const show = () => {
    log.print(`[${queens.join(", ")}]\n`, true);
    // One board too many settles it, and the rest would only be more to watch.
    log.isCut = ++boards > SOLUTIONS.length;
    if (log.isCut) stop("");
  };
  /** @type {(row: number, col: number) => boolean} */
  const isSafe = (row, col) =>
    Array.from({ length: row }, (_, r) => queens[r]).every(
      (c = stop("emptyRow"), r) => c !== col && Math.abs(c - col) !== row - r,
    );
  try {
    built.run(recorder, choices, queens, show, isSafe);
    recorder.finish();
  } catch (reason) {
    if (typeof reason !== "string") throw reason;
    return /** @type {Stop} */ (reason) || undefined;
  }
}

/**
 * Runs it for N = 4, where every wrong choice already shows, and has the run reviewed.
 * @param {string} name
 * @param {CodeLanguage} language
 * @param {Choices} choices
 * @param {(run: { request: Request, batches: string[] }) => Promise<{ review: RunReview, recording: string }>} reviewRun
 */
export async function runExercise(name, language, choices, reviewRun) {
  const [built, exercise] = [BUILT[name], EXERCISES[name]];
  const source = sourceOf(exercise, language, choices) + searchFor(exercise, language);
  const shownLines = shownLinesOf(built, choices, source);
  const batches = /** @type {string[]} */ ([]);
  const log = new ShownLog(LIMITS, (batch) => batches.push(batch));
  Object.assign(log, { shownLines, isPython: language === "python" });
  const stop = record(built, choices, log);
  log.send();
  const code = source.split("\n").map(tokensOf);
  const { lines, functions } = built.syntax;
  /** @type {Request} */
  const request = {
    source,
    code,
    syntax: {
      // Line 1 only sets things up, so it serves for a line with no statement.
      lines: code.map((_, at) => lines[Math.max(shownLines.indexOf(at + 1), 1) - 1]),
      functions: functions.map((it) => ({ ...it, line: shownLines[it.line] ?? 0 })),
    },
    size: 4,
    wasCalled: true,
    isCut: log.isCut,
    ended: stop === "tooDeep" ? "overLimit" : stop ? "crashed" : "finished",
    lastLine: log.lastLine,
    expected: SOLUTIONS.join("\n"),
    order: "answers",
    returned: null,
    tested: null,
    refusedOutput: null,
    choices: { isAboutQueens: true, chosen: QUEENS },
  };
  const reviewed = await reviewRun({ request, batches });
  if ((reviewed.review.reading?.id ?? QUEENS) === QUEENS) return { ...reviewed, stop };
  // `queens` is never in use, so the review has taken `col` for a board that the reader doesn't have.
  request.choices.chosen = "";
  return { ...(await reviewRun({ request, batches })), stop };
}
