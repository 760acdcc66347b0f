// The ways in which a compiled program fails to build, or to reach its end.

/** @import { Overrun } from "#generated/c_recorder.js" */
/** @import { Cause, Crash, Ending } from "../types.js" */

/** It is thrown, through the program if that is running. */
export class Stop {
  /**
   * @param {Ending} ending
   * @param {number} [line] if it is not the one that was running
   */
  constructor(ending, line) {
    this.ending = ending;
    this.line = line;
  }
}

/** @type {(cause: Cause, details?: Partial<Crash>) => Ending} */
export const crash = (cause, details) => ({ kind: "error", message: "", cause, ...details });

/** In the order of `enum Stop` in support.c. @type {Ending[]} */
export const STOPS = [
  { kind: "limit", limit: "depth" },
  crash("stack"),
  { kind: "limit", limit: "memory" },
  crash("division"),
  crash("pointer"),
  crash("uncaught"),
  crash("abort"),
  crash("file"),
];
const [TOO_DEEP, , , , WILD_POINTER, , ABORTED] = STOPS;

/** @param {Overrun} found */
export function stopAt(found) {
  const { line, array, expression, index, slots } = found;
  found.free();
  return new Stop(crash("index", { overrun: { array, expression, index, slots } }), line);
}

/** The library prints why before it aborts. @type {(said: string) => Ending} */
function abortion(said) {
  const [, thrown, what] =
    said.match(/(\w+) was thrown in -fno-exceptions mode(?: with message (.*))?/) ?? [];
  if (thrown) return crash("uncaught", { message: `std::${thrown} ${what ?? ""}`.trim() });
  const misuse = said.match(/libc\+\+ Hardening.* failed: (.*)/)?.[1];
  return misuse ? { kind: "error", message: misuse } : crash("abort", { message: said });
}

/**
 * @param {unknown} error what came out of the program
 * @param {string} errorOutput
 */
export function stopFor(error, errorOutput) {
  if (error instanceof Stop)
    return error.ending === ABORTED
      ? new Stop(abortion(errorOutput.trim().split("\n").at(-1) ?? ""))
      : error;
  if (/call stack|too much recursion/.test(String(error))) return new Stop(TOO_DEEP);
  if (!(error instanceof WebAssembly.RuntimeError)) throw error;
  const isWild = /out of bounds|null/i.test(error.message);
  return new Stop(isWild ? WILD_POINTER : { kind: "error", message: error.message });
}
