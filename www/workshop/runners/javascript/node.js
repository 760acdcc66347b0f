// As much of Node as a small script uses.

/** @import { Clock } from "./clock.js" */
/** @import { Log } from "../log.js" */
/** @import { Program } from "../types.js" */
import { Buffer } from "buffer/index.js";
import { EventEmitter } from "events";
import { format, inspect } from "node-inspect-extracted";
import NODE_FUNCTIONS from "#generated/node-functions.js";
import { newStream, standardInput } from "./input.js";
import { consoleOf, outputStream } from "./output.js";

/** Well-known packages. */
const PACKAGES = /^(lodash|underscore|chalk|colors|mathjs|readline-sync|@datastructures-js\/.+)$/;
const DEVICES = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];

/** The program asked for something that Node has, and this page hasn't. */
export class Unavailable extends Error {
  /**
   * @param {string} subject
   * @param {"module" | "unsupported"} cause
   */
  constructor(subject, cause = "unsupported") {
    super(cause === "module" ? `Cannot find module '${subject}'` : `${subject} is not available`);
    this.subject = subject;
    this.cause = cause;
  }
}

/** @type {(name: string) => never} */
function refuse(name) {
  throw new Unavailable(name);
}

/** @type {(input: ReturnType<typeof standardInput>, streams: ReturnType<typeof outputStream>[]) => object} */
function fileSystem(input, streams) {
  const descriptor = (/** @type {any} */ file) =>
    typeof file === "number" ? file : DEVICES.indexOf(file);
  /** @type {(file: unknown, data: any, ...range: any[]) => number} */
  const writeSync = (file, data, offset = 0, length = Infinity) => {
    const bytes =
      typeof data === "string" ? Buffer.from(data) : data.subarray(offset, offset + length);
    (streams[descriptor(file) - 1] ?? refuse("fs.writeFileSync")).write(bytes);
    return bytes.length;
  };
  /** @type {(file: unknown, flags?: string) => number} */
  const openSync = (file, flags = "r") => {
    if (descriptor(file) >= 0) return descriptor(file);
    if (!flags.startsWith("r")) refuse("fs.openSync");
    throw new Error(`ENOENT: no such file or directory, open '${file}'`);
  };
  return {
    openSync,
    closeSync() {},
    writeSync,
    writeFileSync: (/** @type {unknown} */ file, data = "") => void writeSync(file, data),
    /** @type {(file: unknown, options?: any) => unknown} */
    readFileSync(file, options) {
      openSync(file);
      return input.readAll(options?.encoding ?? options);
    },
    /** @type {(file: number, buffer: Uint8Array, ...range: any[]) => number} */
    readSync(_file, buffer, offset = 0, length = buffer.length - offset) {
      const line = input.readLine(length);
      buffer.set(line, offset);
      return line.length;
    },
  };
}

/** Seconds and nanoseconds, since an earlier reading if it is given one. */
function hrtime([seconds, nanoseconds] = [0, 0]) {
  const time = Math.round(performance.now() * 1e6) - seconds * 1e9 - nanoseconds;
  return [Math.floor(time / 1e9), time % 1e9];
}
hrtime.bigint = () => BigInt(Math.round(performance.now() * 1e6));

/**
 * The globals that Node has and a worker lacks, or has in another form.
 * @param {Program} program
 * @param {Log} log
 * @param {Clock} clock
 * @param {(status?: number) => never} exit
 */
export function nodeGlobals(program, log, clock, exit) {
  const input = standardInput(program.input, log, clock);
  const [stdout, stderr] = [outputStream(1, log), outputStream(2, log)];
  const process = newStream({
    stdin: input.stdin,
    stdout,
    stderr,
    argv: ["node", "main.js", ...program.args],
    env: {},
    platform: "linux",
    exitCode: /** @type {number | undefined} */ (undefined),
    exit,
    hrtime,
    /** @type {(action: Function, ...given: unknown[]) => void} */
    nextTick: (action, ...given) => queueMicrotask(() => action(...given)),
  });
  const console = consoleOf(stdout, stderr);
  const { createInterface, prompt } = input;
  const readline = { createInterface, promises: { createInterface } };
  /** @type {Record<string, any>} */
  const modules = {
    process,
    console,
    readline,
    "readline/promises": readline,
    fs: fileSystem(input, [stdout, stderr]),
    buffer: { Buffer },
    events: EventEmitter,
    os: { EOL: "\n" },
    util: { format, inspect },
    perf_hooks: { performance },
    "prompt-sync": () => prompt,
  };
  for (const [name, found] of Object.entries(modules)) {
    for (const member of NODE_FUNCTIONS[name] ?? [])
      found[member] ??= () => refuse(`${name}.${member}`);
    Object.defineProperty(found, Symbol.toStringTag, { value: "Module", configurable: true });
  }
  const require = (/** @type {string} */ given) => {
    const name = given.replace(/^node:/, "");
    if (Object.hasOwn(modules, name)) return modules[name];
    const isReal = Object.hasOwn(NODE_FUNCTIONS, name) || PACKAGES.test(name);
    throw isReal ? new Unavailable(name, "module") : new Error(`Cannot find module '${given}'`);
  };
  const module = { exports: {} };
  return {
    ...clock.functions,
    console,
    global: globalThis,
    Buffer,
    process,
    prompt,
    module,
    exports: module.exports,
    require: Object.assign(require, { main: module }),
  };
}
