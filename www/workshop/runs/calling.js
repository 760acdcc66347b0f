// A program that only defines functions: which of them to call, with what, and what came of it.

/** @import { Definition } from "../editor/functions.js" */
/** @import { Call, Crash, Trace } from "../runners/types.js" */
/** @import { Argument } from "./arguments.js" */
/** @import { Job } from "./attempt.js" */
import { cleanInput } from "../drafts/work.js";
import { functionsIn } from "../editor/functions.js";
import { conventionsOf } from "../runners/clang/conventions.js";
import { codeOf } from "../runners/clang/source.js";
import { setTask } from "../tasks/index.js";
import { fit, readArguments } from "./arguments.js";

/**
 * @typedef {object} Plan
 * @property {Call} call with no arguments if it is refused
 * @property {string[]} others the functions that the reader could choose instead
 * @property {string[]} names of the arguments
 * @property {Crash} [refusal] it counts only if the program proves to do nothing by itself
 */

const QUEENS = ["solveNQueens", "totalNQueens"];
const NOTHING = { python: "None", javascript: "undefined", c: "void", cpp: "void" };
const READS_INPUT = ["input", "read", "readline", "readlines", "readFileSync", "createInterface"];

const isCompiled = (/** @type {Job} */ { language }) => language === "c" || language === "cpp";

/** @type {(definition: Definition) => Call} */
const callOf = ({ name, owner, parameters, returns }) => ({
  name,
  owner,
  signature: { parameters, returns },
  arguments: [],
  isJudged: false,
});

/**
 * A program that starts its own search is left to do so: a helper that it never calls may be its
 * fault. What LeetCode would call is called whatever else the program prepares.
 * @type {(job: Job, found: ReturnType<typeof functionsIn>) => Definition[]}
 */
function candidatesOf(job, { functions, used }) {
  if (isCompiled(job) && /\bmain\s*\(/.test(codeOf(job.source))) return [];
  const reached = new Set(used);
  for (const name of reached) {
    for (const { calls } of functions.filter((it) => (it.outer ?? it).name === name))
      for (const called of calls) reached.add(called);
  }
  const started = functions.filter((it) => !it.outer && reached.has(it.name));
  const isScript = started.length > 0 || READS_INPUT.some((it) => used.includes(it));
  const isSolutionStarted = started.some((it) => it.owner === "Solution" && it.name !== it.owner);
  const isForLeetCode = (/** @type {Definition} */ { name, owner }) =>
    QUEENS.includes(name) || (owner === "Solution" && !isSolutionStarted);
  return functions
    .filter((it) => it.isExposed && it.name !== it.owner && !/^(__|~)/.test(it.name))
    .filter((it) => !started.includes(it) && (!isScript || isForLeetCode(it)));
}

/** @type {(job: Job, given: Argument[], definition: Definition, functions: Definition[]) => Omit<Plan, "others">} */
function planFor(job, given, definition, functions) {
  const [call, task] = [callOf(definition), setTask(job.task)];
  const { name, owner } = definition;
  const asked = isCompiled(job) ? conventionsOf(definition)?.asked : definition.parameters;
  const names = asked?.map((it) => it.name) ?? [];
  /** @type {(why: Pick<Crash, "cause" | "misfit">) => Omit<Plan, "others">} */
  const refuse = (why) => ({ call, names, refusal: { kind: "error", message: "", name, ...why } });
  if (task && !task.entry) return refuse({ cause: "wantsLines" });
  const constructors = functions.filter((it) => owner && it.name === owner);
  const canBeMade = constructors.some((it) => it.parameters.every(({ isOptional }) => isOptional));
  if (!asked || (constructors.length && !canBeMade)) return refuse({ cause: "uncallable" });
  if (!asked.length) return { call, names };
  // A task's test may be several calls, and fail only in a later one.
  const isSeveral = task && asked.length === 1 && given.length > 1;
  const tries = (isSeveral ? given.map((it) => [it]) : [given]).map((it) => fit(it, asked));
  const misfit = tries.find((it) => it.misfit)?.misfit;
  if (misfit && !given.length && QUEENS.includes(name)) return refuse({ cause: "size" });
  return misfit
    ? refuse({ cause: "arguments", misfit })
    : { call: { ...call, arguments: tries.map((it) => it.values) }, names };
}

/** Undefined for a program that has nothing to call. @type {(job: Job) => Plan | undefined} */
export function planCall(job) {
  const found = functionsIn(job.source, job.language);
  const [{ functions }, given] = [found, readArguments(cleanInput(job.input))];
  const plans = candidatesOf(job, found).map((definition) => {
    const { name, owner } = definition;
    const plan = planFor(job, given, definition, functions);
    const inside = functions.filter((it) => (it.outer ?? it) === definition);
    const calls = inside.flatMap((it) => it.calls);
    const merits = [
      name === (setTask(job.task)?.entry ?? job.entry),
      !functions.some((it) => (it.outer ?? it).name !== name && it.calls.includes(name)),
      QUEENS.includes(name),
      owner === "Solution",
      functions.some((it) => calls.includes(it.name)),
      !plan.refusal,
      plan.names.some((it) => it && job.input.includes(it)),
    ];
    return { plan, rank: merits.reduce((rank, has) => 2 * rank + Number(has), 0) };
  });
  const [best, ...rest] = plans.sort((a, b) => b.rank - a.rank).map((it) => it.plan);
  // One with no parameters is the program's own start, and leaving out its call is a fault.
  if (!best || (!best.names.length && !best.refusal)) return undefined;
  const others = new Set(rest.filter((it) => it.names.length).map((it) => it.call.name));
  others.delete(best.call.name);
  return { ...best, others: [...others] };
}

/** As a judge calls it, whatever else the program does. @type {(job: Job, name: string, calls: unknown[][]) => Call} */
export function judgedCall(job, name, calls) {
  const named = functionsIn(job.source, job.language).functions.filter(
    (it) => it.isExposed && it.name === name,
  );
  const [shortest] = named.sort((a, b) => a.parameters.length - b.parameters.length);
  const call = shortest ? callOf(shortest) : { name, owner: "" };
  return { ...call, arguments: calls, isJudged: true };
}

/** How many lists deep a literal starts. */
const depthOf = (/** @type {string} */ text) => text.replace(/\s/g, "").match(/\[+/)?.[0].length;

/**
 * Adds what the call gave: its result, what it printed, or the argument that it changed. A solver
 * that fills in its board may also print, or return a boolean. Expected then says which is meant.
 * @type {(trace: Trace, plan: Plan | undefined, job: Job) => Trace}
 */
export function withCall(trace, plan, { language, expected = "" }) {
  if (!plan || !trace.wasCalled) return trace;
  const { result = null, before = [], after = [] } = trace.literals ?? {};
  const call = { name: plan.call.name, others: plan.others, returned: result };
  if (plan.refusal) return { ...trace, call, ending: plan.refusal, line: 0 };
  /** @type {(returned: string, changed?: string) => Trace} */
  const giving = (returned, changed) => ({
    ...trace,
    call: { ...call, returned, changed },
    output: `${trace.output}${returned}\n`,
  });
  const at = before.findIndex((it, at) => it !== after[at]);
  const isSilent = Boolean(trace.literals) && result === null && !trace.output;
  if (at < 0) return isSilent ? giving(NOTHING[language]) : { ...trace, call };
  const isMeant = expected.trim() ? depthOf(expected) === depthOf(after[at]) : result === null;
  const mayBeMeant = result === null || /^(true|false)$/i.test(result);
  return isSilent || (mayBeMeant && isMeant)
    ? giving(after[at], plan.names[at])
    : { ...trace, call };
}
