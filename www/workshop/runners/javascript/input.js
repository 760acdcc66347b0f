// Standard input, in the ways that small Node scripts read it.

/** @import { Clock } from "./clock.js" */
/** @import { Log } from "../log.js" */
import { Buffer } from "buffer/index.js";
import { EventEmitter } from "events";

/**
 * Its tag keeps it from being shown among the program's variables.
 * @type {<T extends object>(members: T) => EventEmitter & T}
 */
export const newStream = (members) =>
  Object.assign(new EventEmitter(), members, { [Symbol.toStringTag]: "Stream" });

/**
 * @param {string} text
 * @param {Log} log
 * @param {Clock} clock
 */
export function standardInput(text, log, clock) {
  let rest = Buffer.from(text);
  const noInput = () => Object.assign(new Error("the input has ended"), { code: "EOF" });
  /** With nothing in the input box, the program would wait for ever at a terminal. */
  const take = (/** @type {number} */ count) => {
    if (!text) throw noInput();
    log.noteInput();
    const taken = rest.slice(0, Math.min(count, rest.length));
    rest = rest.slice(taken.length);
    return taken;
  };
  /** As a terminal does, so that each prompt can be told from the answers. */
  const readLine = (most = Infinity) => take(Math.min(most, rest.indexOf("\n") + 1 || Infinity));
  const readAll = (/** @type {unknown} */ encoding) =>
    typeof encoding === "string" ? take(Infinity).toString(encoding) : take(Infinity);
  const nextLine = () => {
    if (!rest.length) throw noInput();
    return String(readLine()).replace(/\r?\n$/, "");
  };
  const prompt = (question = "") => {
    log.print(question, true);
    return nextLine();
  };

  /** @type {string | undefined} */
  let encoding;
  const stdin = newStream({
    fd: 0,
    setEncoding(/** @type {string} */ given) {
      encoding = given;
      return this;
    },
    resume: () => stdin,
    pause: () => stdin,
    read: () => (rest.length ? readAll(encoding) : null),
    async *[Symbol.asyncIterator]() {
      if (rest.length) yield readAll(encoding);
    },
  });
  clock.later(() => {
    const isWanted = rest.length || !stdin.listenerCount("end");
    if (stdin.listenerCount("data") && isWanted) stdin.emit("data", readAll(encoding));
    for (const event of ["readable", "end", "close"]) stdin.emit(event);
  });

  /** @param {{ output?: unknown }} options */
  function createInterface({ output } = {}) {
    let [isClosed, questions, promptText] = [false, 0, "> "];
    const show = (/** @type {string} */ shown) => output && log.print(shown, true);
    const reader = newStream({
      close() {
        if (!isClosed) clock.later(() => reader.emit("close"));
        isClosed = true;
      },
      setPrompt(/** @type {string} */ given) {
        promptText = given;
      },
      prompt: () => show(promptText),
      /** @type {(question: string, onAnswer?: (answer: string) => void) => unknown} */
      question(question, onAnswer) {
        if (!onAnswer) return new Promise((resolve) => reader.question(question, resolve));
        show(question);
        questions++;
        clock.later(() => {
          onAnswer(nextLine());
          questions--;
        });
      },
      async *[Symbol.asyncIterator]() {
        while (rest.length) yield nextLine();
      },
    });
    const feed = () => {
      if (isClosed) return;
      if (!questions && !(rest.length && reader.listenerCount("line"))) return reader.close();
      if (!questions) reader.emit("line", nextLine());
      clock.later(feed);
    };
    clock.later(() => {
      if (reader.listenerCount("line") && !rest.length) throw noInput();
      feed();
    });
    return reader;
  }

  return { stdin, prompt, createInterface, readLine, readAll };
}
