// Tests a set task's function on cases, each of which says what it should return.

/** @import { SetTask } from "../tasks/index.js" */
/** @import { Attempt, Job, Watch } from "./attempt.js" */
/** @import { Grade, Standing } from "./grading.js" */
import ANSWERS from "#generated/answers.js";
import { runProgram } from "../runners/index.js";
import { attempt, review } from "./attempt.js";
import { judgedCall, planCall } from "./calling.js";

/**
 * As a judge does, it calls the function whatever else the program runs or prints.
 * @type {(job: Job, ours: Job, watch: Watch, limits: { seconds: number, steps?: number }) => Promise<Attempt>}
 */
async function runCase(job, ours, watch, limits) {
  const { name = "", arguments: values = [] } = planCall({ ...ours, input: job.input })?.call ?? {};
  const call = judgedCall(job, name, values);
  const program = { source: job.source, input: "", args: [], isForJudge: false, call };
  const ran = await runProgram(job.language, program, { ...watch, ...limits });
  const [output, returned = ""] = ran.output.split("\x1e");
  // The mark before the result would show in the figure's console.
  const batches = ran.batches.map((it) => it.replace("\\u001e", "\\u0020"));
  const trace = { ...ran, output, batches, call: { name, others: [], returned: returned.trim() } };
  return review({ job, seconds: limits.seconds, trace, choices: {} }, watch.signal);
}

/**
 * The reader's own input is one more case, which should give what our answer gives.
 * @type {(job: Job, task: SetTask, watchAt: (standing: Standing) => Watch, patience: number) => Promise<Attempt>}
 */
export async function gradeCases(job, task, watchAt, patience) {
  const cases = task.tests.map((it) => ({ ...it, seconds: it.seconds * patience }));
  /** @type {Grade} */
  const grade = { passed: 0, tests: cases.length, warnings: [] };
  const language = job.language in ANSWERS[task.name] ? job.language : "javascript";
  const ours = { ...job, language, source: ANSWERS[task.name][language].answer, expected: "" };
  let shown = cases.find((it) => it.input === (job.input.trim() || task.toWatch));
  if (!shown) {
    const { trace } = await attempt(ours, watchAt(grade), { steps: 0 });
    const expected = trace.ending.kind === "finished" && trace.call?.returned;
    shown = expected ? { ...cases[0], input: job.input, expected } : cases[0];
    if (expected) grade.tests = cases.push(shown);
    else grade.unfit = [];
  }

  /** @type {(test: SetTask["tests"][0], steps?: number) => Promise<Attempt>} */
  const run = ({ input, expected, seconds }, steps) => {
    const tested = { ...job, input, expected, order: task.order };
    return runCase(tested, ours, watchAt(grade), { seconds, steps });
  };
  let last;
  for (const test of cases) {
    last = await run(test, 0);
    if (last.verdict !== "correct") break;
    grade.passed++;
  }
  shown = cases[grade.passed] ?? shown;
  let recorded = await run(shown);
  // Recording can add a fault that only it sees. It is slower, so a limit that it reaches is none.
  const isKept = recorded.verdict === "limit" || grade.passed < grade.tests;
  if (last && isKept && last.verdict !== recorded.verdict) recorded = last;
  const failedOn = recorded.verdict === "correct" ? undefined : shown.input;
  const { warnings, ending, call } = recorded.trace;
  if (ending.kind === "finished" && !call?.returned)
    grade.judgement = { remarks: [{ kind: "noFunction", name: `${task.entry}` }], isSlip: false };
  return { ...recorded, patience, grade: { ...grade, failedOn, warnings } };
}
