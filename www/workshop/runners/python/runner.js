// Runs Python programs in Pyodide, which is started from the files that the page has downloaded.

/** @import { Ending, Files, Limits, Program, Runner } from "../types.js" */
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { Log } from "../log.js";
import { takeSnapshot } from "./snapshot.js";

/**
 * @typedef {object} Run
 * @property {Program} program
 * @property {Limits} limits
 * @property {(batch: string) => void} send
 * @property {Record<1 | 2, TextDecoder>} decoders by descriptor
 * @property {[position: number, text: string | null, isOutput: boolean][]} writes that the log has
 * yet to take, with null wherever input was read
 * @property {number} written characters in all
 */

const HEARTBEAT_MS = 100;
/** SIGUSR1, which program.py listens for. */
const HEARTBEAT_SIGNAL = 10;

/** @param {Files} files */
async function startPyodide(files) {
  const text = (/** @type {string} */ name) => new TextDecoder().decode(files[name]);
  const pyodide = await loadPyodide({
    // worker.js answers for this address. Node has no location, and reads Pyodide's own package.
    indexURL: globalThis.location && "https://runtime.invalid/",
    lockFileContents: text("pyodide-lock.json"),
    createPyodideModule,
    jsglobals: {},
    // What a line prints must belong to that line's step.
    env: { PYTHONUNBUFFERED: "1" },
  });
  const folder = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.FS.mkdirTree(`${folder}/queenstep`);
  for (const [name, source] of Object.entries(JSON.parse(text("queenstep.json"))))
    pyodide.FS.writeFile(`${folder}/queenstep/${name}`, source);
  return pyodide;
}

/** Python polls this for signals. With no shared memory, it is the one way to get a word in. */
function heartbeat() {
  let [polls, due] = [0, 0];
  return {
    get 0() {
      if (++polls % 16 || performance.now() < due) return 0;
      due = performance.now() + HEARTBEAT_MS;
      return HEARTBEAT_SIGNAL;
    },
    set 0(_) {},
  };
}

/**
 * When the memory can't grow, Python raises a MemoryError.
 * @type {(memory: WebAssembly.Memory, mostBytes: () => number) => void}
 */
function limitMemory(memory, mostBytes) {
  const grow = memory.grow.bind(memory);
  memory.grow = (pages) => {
    if (memory.buffer.byteLength + pages * 65536 > mostBytes())
      throw new RangeError("out of memory");
    return grow(pages);
  };
}

/** How a run ended, if Python couldn't say. @type {(error: unknown) => Ending} */
const endingOf = (error) =>
  /call stack|too much recursion/.test(String(error))
    ? { kind: "limit", limit: "depth" }
    : { kind: "error", message: String(error), isFatal: true };

/** @type {(files: Files) => Promise<Runner>} */
export async function load(files) {
  const pyodide = await startPyodide(files);
  const emscripten = Object(pyodide)._module;
  /** @type {Run} */
  let run;
  pyodide.registerJsModule("queenstep_host", {
    packages: Object.values(pyodide.lockfile.packages)
      .flatMap(({ imports }) => imports)
      .join(" "),
    job: () => JSON.stringify({ ...run.program, limits: run.limits }),
    note_input: () => run.writes.push([0, null, true]),
    take_writes: () => JSON.stringify(run.writes.splice(0)),
    send: (/** @type {string} */ batch) => run.send(batch),
  });

  /** Python can't be called during a write, so the text waits, with its place among the events. */
  const writer = (/** @type {1 | 2} */ descriptor) => ({
    write(/** @type {Uint8Array} */ bytes) {
      const text = run.decoders[descriptor].decode(bytes, { stream: true });
      const isFull = () => run.written > run.limits.output;
      if (text && !isFull())
        run.writes.push([emscripten._PyList_Size(events), text, descriptor === 1]);
      run.written += text.length;
      // This ends the program at its line. If it is caught, the next heartbeat does.
      if (isFull()) throw { code: "EFBIG" };
      return bytes.length;
    },
  });
  pyodide.setStdout(writer(1));
  pyodide.setStderr(writer(2));
  // As at a judge, standard input is a file, which has a size.
  emscripten.FS.unlink("/dev/stdin");
  emscripten.FS.writeFile("/dev/stdin", "");
  emscripten.FS.closeStream(0);
  emscripten.FS.open("/dev/stdin", "r");
  const events = pyodide.runPython("from queenstep.program import log, run; id(log.events)");
  pyodide.setInterruptBuffer(/** @type {Int32Array} */ (/** @type {unknown} */ (heartbeat())));
  limitMemory(emscripten.memory, () => run.limits.memory);
  // Not through Pyodide, which refuses to go on once a program has called `os._exit`.
  const command = emscripten.stringToNewUTF8("run()");
  const restore = takeSnapshot(emscripten);

  return (program, limits, send) => {
    const decoders = { 1: new TextDecoder(), 2: new TextDecoder() };
    run = { program, limits, send, decoders, writes: [], written: 0 };
    pyodide.FS.writeFile("main.py", program.source);
    pyodide.FS.writeFile("/dev/stdin", program.input);
    try {
      if (emscripten._PyRun_SimpleString(command)) throw new Error("Python's recorder has failed");
    } catch (error) {
      if (!(error instanceof emscripten.ExitStatus)) new Log(limits, send).send(endingOf(error));
    }
    restore();
  };
}
