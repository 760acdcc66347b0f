// One run of a compiled program: its streams, and the page's side of the hooks in support.c.

/** @import { Page, Recorder } from "#generated/c_recorder.js" */
/** @import { Log } from "../log.js" */
/** @import { Ending, Program } from "../types.js" */
import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { codeOf } from "./source.js";
import { crash, STOPS, Stop, stopAt, stopFor } from "./stop.js";
import { callerHooks } from "./values.js";

const HEARTBEAT_MS = 50;
const OPENS_A_FILE = /fstream\s+\w+\s*[({]|\bfopen\s*\(/;
const SPARE_CALLS = 1000;

/** @type {(calls: number) => number} */
const takeStack = (calls) => calls && takeStack(calls - 1) + 1;

/** If the browser's stack ran out inside the recorder, that would be left broken. */
function hasRoom() {
  try {
    return takeStack(SPARE_CALLS) > 0;
  } catch {
    return false;
  }
}

/** A line that reads until the input ends, or that waits for a key, doesn't lack anything. */
function lacksInput(/** @type {string} */ line, /** @type {string} */ input) {
  const mayFail = /\b(while|if|for)\b.*(scanf|>>)|(\\n|\s)"/.test(line) && input.trim();
  return /scanf|cin\s*>>/.test(line) && !mayFail;
}

export class Process {
  #log;
  #program;
  #language;
  #errorOutput = "";
  #heartbeat = 0;
  /** @type {{ memory: WebAssembly.Memory, hook_site: () => number } | undefined} */
  #exports;

  /** @type {Page} */
  page = {
    read: (address, into) => {
      const all = new Uint8Array(this.#exports?.memory.buffer ?? []);
      into.fill(0).set(all.subarray(address >>> 0, (address >>> 0) + into.length));
    },
    number: (text) => this.#log.number(text),
    log: (event, first, second, third) => this.#log.add(event, first, second, third),
  };

  /**
   * @param {Log} log
   * @param {Program} program
   * @param {string} language
   */
  constructor(log, program, language) {
    this.#log = log;
    this.#program = program;
    this.#language = language;
  }

  /** @param {Recorder} recorder */
  async run(recorder) {
    const log = this.#log;
    const currentLine = () => recorder.lineOf(this.#site);
    const wasi = this.#system(currentLine);
    const system = {
      ...wasi.wasiImport,
      // Sleeps don't wait: the recording is played at the reader's own speed.
      poll_oneoff: () => 0,
      /** The shim counts characters, where bytes are needed. @type {(count: number, size: number) => number} */
      args_sizes_get(count, size) {
        const memory = new DataView(wasi.inst.exports.memory.buffer);
        memory.setUint32(count, wasi.args.length, true);
        memory.setUint32(size, new TextEncoder().encode(`${wasi.args.join(" ")} `).length, true);
        return 0;
      },
    };
    const { call } = this.#program;
    const caller = call ? callerHooks(call, log, () => wasi.inst.exports.memory.buffer) : {};
    const imports = { wasi_snapshot_preview1: system, page: this.#hooks(recorder), caller };
    const wasm = /** @type {BufferSource} */ (recorder.wasm());
    const instance = /** @type {any} */ ((await WebAssembly.instantiate(wasm, imports)).instance);
    this.#exports = instance.exports;
    log.send();
    let stop;
    try {
      stop = new Stop({ kind: "finished", status: wasi.start(instance) & 0xff });
    } catch (error) {
      stop = stopFor(error, this.#errorOutput);
    }
    if (!log.isCut) recorder.finish();
    log.line = stop.line ?? currentLine();
    log.send(this.#mightCatch(stop.ending) ? crash("exception") : stop.ending);
  }

  /** Is it an exception, in a program that has a handler? `at` throws one for a bad index. */
  #mightCatch(/** @type {Ending} */ ending) {
    const code = codeOf(this.#program.source);
    if (ending.kind !== "error" || !/\bcatch\s*\(/.test(code)) return false;
    const line = code.split("\n")[this.#log.line - 1] ?? "";
    return ending.cause === "uncaught" || (ending.cause === "index" && /[.>]at\s*\(/.test(line));
  }

  get #site() {
    return this.#exports?.hook_site() ?? 0;
  }

  /** @param {() => number} currentLine */
  #system(currentLine) {
    const [log, { source, input, args }] = [this.#log, this.#program];
    const output = (/** @type {boolean} */ isOutput) => {
      const decoder = new TextDecoder();
      return new ConsoleStdout((bytes) => {
        const text = decoder.decode(bytes, { stream: true });
        if (!isOutput) this.#errorOutput = (this.#errorOutput + text).slice(-1000);
        log.line = currentLine();
        log.print(text, isOutput);
        if (log.hasEnded) throw new Stop({ kind: "finished" });
      });
    };
    const typed = new OpenFile(new File(new TextEncoder().encode(input)));
    const read = typed.fd_read.bind(typed);
    // A line at a time, as from a terminal, so that each prompt is seen to be one.
    typed.fd_read = (most) => {
      const rest = typed.file.data.subarray(Number(typed.file_pos));
      if (rest.length) log.noteInput();
      else if (lacksInput(source.split("\n")[currentLine() - 1] ?? "", input))
        throw new Stop(crash("input"));
      return read(Math.min(most, rest.indexOf(10) + 1 || most));
    };
    return new WASI(["main", ...args], [], [typed, output(true), output(false)], { debug: false });
  }

  /** @param {Recorder} recorder */
  #hooks(recorder) {
    const log = this.#log;
    const isStrict = this.#program.isForJudge && this.#language === "cpp";
    const remarked = new Set();
    return {
      /** Says whether the run is still being recorded. */
      line: (/** @type {number} */ site) => {
        log.isCut ||= log.steps >= log.limits.steps;
        if (!log.isCut) recorder.line(site);
        if (performance.now() > this.#heartbeat) {
          log.line = recorder.lineOf(site);
          log.send();
          this.#heartbeat = performance.now() + HEARTBEAT_MS;
        }
        return !log.isCut;
      },
      hasRoom,
      enter: recorder.enter.bind(recorder),
      hold: recorder.hold.bind(recorder),
      leave: recorder.leave.bind(recorder),
      unset: (/** @type {number} */ address, /** @type {number} */ site) => {
        const name = recorder.unset(address, site);
        if (name) log.warnings.push({ kind: "unset", line: recorder.lineOf(site), name });
      },
      /** With the -O2 that judges use, g++ may crash here even if nothing wants the value. */
      noValue: (/** @type {number} */ caller) => {
        const site = this.#site;
        const stops = isStrict || recorder.isResultUsed(site, caller);
        if (!stops && remarked.has(site)) return;
        remarked.add(site);
        const [name, line] = [recorder.functionOf(site), recorder.lineOf(site)];
        if (stops) throw new Stop(crash("noValue", { name }));
        if (!log.warnings.some((it) => it.kind === "noValue" && it.name === name))
          log.warnings.push({ kind: "noValue", line, name });
      },
      /** @type {(start: number, size: number, isWritten: number) => void} */
      reached: (start, size, isWritten) => {
        const found = recorder.reached(start, size, this.#site);
        if (!found) return;
        const { call, array, room } = found;
        found.free();
        const overflow = { call, array, isWritten: Boolean(isWritten), size: size >>> 0, room };
        throw new Stop(crash("index", { overflow }));
      },
      allocated: recorder.allocated.bind(recorder),
      /** @type {(...told: Parameters<Recorder["indexed"]>) => void} */
      indexed(...told) {
        const found = recorder.indexed(...told);
        if (found) throw stopAt(found);
      },
      /** The library's checks know no line. @type {(line: number, column: number, index: number, slots: number) => never} */
      overrun: (line, column, index, slots) => {
        if (!line) [line, column] = [recorder.lineOf(this.#site), recorder.columnOf(this.#site)];
        throw stopAt(recorder.overrun(line, column, index, slots < 0 ? undefined : slots));
      },
      /** A line that tests whether its file has opened is left to deal with that. */
      opening: () => {
        const lines = this.#program.source.split("\n");
        // A global is opened before any line has run.
        const line =
          recorder.lineOf(this.#site) || lines.findIndex((it) => OPENS_A_FILE.test(it)) + 1;
        if (!/\bif\b/.test(lines[line - 1])) throw new Stop(crash("file"), line);
      },
      stop(/** @type {number} */ why) {
        throw new Stop(STOPS[why]);
      },
    };
  }
}
