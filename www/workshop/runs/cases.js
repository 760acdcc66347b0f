// Runs a program on each of its cases, and records the one that is worth watching.

/** @import { Choices } from "#generated/review.js" */
/** @import { Attempt, Job, Watch } from "./attempt.js" */
import { attempt, hasFailed } from "./attempt.js";

/** These come before any input is read, and a compiler takes seconds to find them. */
const UNBUILT = ["syntax", "indentation", "compile", "header", "link"];

/**
 * Gives the first case that fails, or else the job's own, with every case's verdict.
 * @param {Job} job
 * @param {(at?: number) => Watch} watch
 * @param {{ seconds?: number, choices?: Choices }} options
 * @returns {Promise<Attempt>}
 */
export async function runCases(job, watch, options) {
  const { cases = [] } = job;
  const chosen = cases.findIndex((it) => it.input === job.input && it.expected === job.expected);
  if (cases.length < 2 || chosen < 0) return attempt(job, watch(), options);
  /** @type {(at: number, steps?: number) => Promise<Attempt>} */
  const run = (at, steps) => attempt({ ...job, ...cases[at] }, watch(at), { ...options, steps });
  /** @type {string[]} */
  const verdicts = [];
  let [shown, recorded] = [chosen, /** @type {Attempt | undefined} */ (undefined)];
  for (const [at, { expected }] of cases.entries()) {
    // With nothing expected, only a recording can tell whether it is about queens.
    const isRecorded = at === chosen || !expected.trim();
    const tried = await run(at, isRecorded ? undefined : 0);
    if (UNBUILT.includes(Object(tried.trace.ending).cause))
      return { ...tried, cases: { verdicts: cases.map(() => tried.verdict), shown: chosen } };
    if (!verdicts.some(hasFailed) && (at === chosen || hasFailed(tried.verdict)))
      [shown, recorded] = [at, isRecorded ? tried : undefined];
    verdicts.push(tried.verdict);
  }
  recorded ??= await run(shown);
  verdicts[shown] = recorded.verdict;
  return { ...recorded, cases: { verdicts, shown } };
}
