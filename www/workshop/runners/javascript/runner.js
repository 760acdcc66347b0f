// Runs one JavaScript program in this worker's own globals. The worker is then thrown away.

/** @import { Call, Cause, Ending, Runner } from "../types.js" */
import { parse } from "acorn";
import { inspect } from "node-inspect-extracted";
import { nextTask } from "../../../figure/common/next-task.js";
import { Log } from "../log.js";
import { Clock } from "./clock.js";
import { instrument } from "./instrument.js";
import { nodeGlobals, Unavailable } from "./node.js";
import { Recorder } from "./recorder.js";
import { wellFormed } from "./values.js";

/** LeetCode has these ready, from lodash and datastructures-js. */
const JUDGE_NAMES = /^ReferenceError: (?:.*: )?(_|(?:Min|Max)?PriorityQueue|Queue|Deque)(?: is|$)/;
const AsyncFunction = (async () => {}).constructor;

/** Each engine has its own words for these. @type {[Cause, RegExp][]} */
const CAUSES = [
  ["syntax", /^SyntaxError/],
  ["unset", /before initialization|uninitialized/],
  ["name", /^ReferenceError/],
  ["nothing", /^TypeError.*(of|is) (undefined|null)|^TypeError: (undefined|null) is not an obj/],
  ["import", /Cannot find module/],
  ["input", /^Error: the input has ended/],
];
const TOO_DEEP = /^(RangeError|InternalError).*(call stack|too much recursion)/;
const TOO_LARGE = /Invalid string length|allocation|out of memory|maximum size exceeded/i;

/** @param {string} source */
const parseScript = (source) =>
  parse(source, {
    ecmaVersion: "latest",
    locations: true,
    preserveParens: true,
    allowAwaitOutsideFunction: true,
    allowImportExportEverywhere: true,
    allowReturnOutsideFunction: true,
  });

const WHOLE = { depth: null, maxArrayLength: null, maxStringLength: null, breakLength: Infinity };
const literalOf = (/** @type {unknown} */ value) => inspect(value, { ...WHOLE, compact: true });

/**
 * @param {Call} call
 * @param {any} found the function, or its class
 * @param {Log} log
 * @param {(result: unknown) => void} print
 */
async function makeCalls({ name, owner, arguments: calls, isJudged }, found, log, print) {
  log.wasCalled = true;
  for (const values of calls) {
    const before = values.map(literalOf);
    const holder = owner && (Object.hasOwn(found, name) ? found : new found());
    let result = await (holder ? holder[name](...values) : found(...values));
    if (isJudged) {
      log.print(`\x1e${JSON.stringify(result)}\n`, true);
      continue;
    }
    if (typeof result?.next === "function") result = [...result];
    const literal = result === undefined ? null : literalOf(result);
    log.literals = { before, result: literal, after: values.map(literalOf) };
    if (literal) print(result);
  }
}

/** @type {(error: unknown, isJudged: boolean) => Ending} */
function endingOf(error, isJudged) {
  const message = wellFormed(String(error)).replace(/ \(\d+:\d+\)$/, "");
  if (error instanceof Unavailable)
    return { kind: "error", message, cause: error.cause, name: error.subject };
  const name = isJudged && message.match(JUDGE_NAMES)?.[1];
  if (name) return { kind: "error", message, cause: "unsupported", name };
  if (TOO_DEEP.test(message)) return { kind: "limit", limit: "depth" };
  if (TOO_LARGE.test(message)) return { kind: "limit", limit: "memory" };
  const cause = CAUSES.find(([, pattern]) => pattern.test(message))?.[0];
  return { kind: "error", message, cause };
}

/** @type {(...given: Parameters<Runner>) => Promise<void>} */
async function run(program, limits, send) {
  const { source, call } = program;
  const [log, clock] = [new Log(limits, send), new Clock()];
  /** @type {Recorder | undefined} */
  let recorder;
  const globals = nodeGlobals(program, log, clock, (status) => {
    process.exitCode = status ?? process.exitCode;
    finish();
    throw new Error("the program has exited");
  });
  const { process } = globals;
  const emitExit = () => {
    const listeners = process.listeners("exit");
    process.removeAllListeners("exit");
    for (const listener of listeners) listener(process.exitCode ?? 0);
  };
  const finish = () => {
    emitExit();
    log.send({ kind: "finished", status: Number(process.exitCode) & 255 });
  };
  const fail = (/** @type {unknown} */ error) => {
    const failure = recorder?.failure;
    const lines =
      failure && failure.error === error ? failure.lines : [Object(error).loc?.line ?? log.line];
    const ending = endingOf(error, Boolean(call));
    // The last call may be of some helper, but most of them are the recursion's.
    const isTooDeep = ending.kind === "limit" && ending.limit === "depth";
    const line = isTooDeep ? [...lines].sort((a, b) => a - b)[lines.length >> 1] : lines[0];
    process.exitCode = 1;
    // The recording ends at the crash.
    if (recorder) recorder.isOn = false;
    try {
      if (ending.kind === "error") emitExit();
    } finally {
      log.line = line;
      log.send(ending);
    }
  };
  addEventListener("error", (event) => fail(event.preventDefault() ?? event.error));
  addEventListener("unhandledrejection", (event) => fail(event.preventDefault() ?? event.reason));

  try {
    const script = source.replace(/^#!/, "//");
    const tree = parseScript(script);
    const { code, facts } = instrument(script, tree);
    recorder = new Recorder(log, facts);
    Object.assign(globalThis, globals);
    const target = call?.owner || call?.name;
    const ending = `\n;$q.finish();return typeof ${target}=="function"&&${target}`;
    const running = Promise.resolve(AsyncFunction("$q", code + ending)(recorder)).then((found) => {
      const isDue = call && typeof found === "function" && (call.isJudged || !log.outputSize);
      if (isDue) return makeCalls(call, found, log, globals.console.log);
    });
    running.catch(fail);
    await clock.runOut();
    if (process.emit("beforeExit", process.exitCode ?? 0)) await clock.runOut();
    // A rejection that nothing handles is reported a task later.
    await nextTask();
    recorder.finish();
    finish();
  } catch (error) {
    fail(error);
  }
}

export const load = () => run;
