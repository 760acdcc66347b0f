// What the page and a language's worker say to each other. docs/recordings.md describes the trace.

import type { Definition } from "../editor/functions.js";

export interface Program {
  source: string;
  input: string;
  /** What follows the program's name on its command line. */
  args: string[];
  /** Will it be handed to an online judge, whose compiler forgives less? */
  isForJudge: boolean;
  call?: Call;
}

export type Signature = Pick<Definition, "parameters" | "returns">;

/** A function to call once the program has run, unless it has printed something by then. */
export interface Call {
  name: string;
  /** Its class, or "". */
  owner: string;
  /** None if the function wasn't found in the program's text. */
  signature?: Signature;
  /** One list for each time that it is called. */
  arguments: unknown[][];
  /** Then it is called in any case, and each result is printed as a literal, after U+001E. */
  isJudged: boolean;
}

/** What a call gave, and its arguments before and after it, as the language writes them. */
export interface Literals {
  before: string[];
  /** Null if it gave nothing. */
  result: string | null;
  after: string[];
}

/** Why the arguments in the input don't fit the function. */
export interface Misfit {
  kind: "unreadable" | "unknown" | "twice" | "extra" | "missing" | "type";
  /** The names or the text at fault. */
  subject: string;
  type?: string;
  /** An input that would fit. */
  example: string;
}

/** The crashes that the page explains in a plain sentence. */
export type Cause =
  | "syntax"
  | "indentation"
  | "name"
  | "unset"
  | "index"
  | "key"
  | "nothing"
  | "number"
  | "division"
  | "import"
  | "module"
  | "unsupported"
  | "input"
  | "size"
  | "arguments"
  | "uncallable"
  | "wantsLines"
  | "compile"
  | "header"
  | "link"
  | "file"
  | "pointer"
  | "stack"
  | "noValue"
  | "exception"
  | "uncaught"
  | "abort";

export type Limit = "time" | "depth" | "memory" | "output" | "compiling";

export interface CompileError {
  line: number;
  message: string;
}

/** An index outside its array. With one subscript it names the `array`, and else the `expression`. */
export interface Overrun {
  array?: string;
  expression?: string;
  index: number;
  slots: number;
}

/** A call such as `memset` that reaches past the end of an array. Its sizes are in bytes. */
export interface Overflow {
  call: string;
  array?: string;
  isWritten: boolean;
  size: number;
  room: number;
}

export interface Crash {
  kind: "error";
  message: string;
  cause?: Cause | null;
  /** The module or function that the cause is about. */
  name?: string;
  /** Has it broken the runtime too? */
  isFatal?: boolean;
  errors?: CompileError[];
  overrun?: Overrun;
  overflow?: Overflow;
  misfit?: Misfit;
}

export type Ending =
  { kind: "finished"; status?: number } | { kind: "limit"; limit: Limit } | Crash;

/** Something that worked here, and may not elsewhere. */
export interface Warning {
  /** The first two matter anywhere. `windows` is what only a judge on Linux refuses. */
  kind:
    | "noValue"
    | "unset"
    | "clash"
    | "mayClash"
    | "include"
    | "undeclared"
    | "main"
    | "visualStudio"
    | "windows";
  line: number;
  name: string;
  /** The one that a missing `include` should name. */
  header?: string;
}

/** What has happened since the last batch. It travels as JSON text. */
export interface Batch {
  events: number[];
  texts: string[];
  /** Standard output, with null wherever input was read. */
  output: (string | null)[];
  /** How many steps have been recorded in all. */
  steps: number;
  /** The line that is running, or in the last batch the one that failed. */
  line: number;
  /** Has the program run on past the end of its recording? */
  isCut: boolean;
  /** Has it come to the `call`? */
  wasCalled: boolean;
  ending?: Ending | null;
  /** They come with the ending. */
  warnings?: Warning[];
  literals?: Literals | null;
}

export interface Limits {
  steps: number;
  /** In characters. */
  output: number;
  /** In bytes. */
  memory: number;
}

/** Runs one program in a worker, and sends its batches. */
export type Runner = (program: Program, limits: Limits, send: (batch: string) => void) => void;

/** A runtime's files by name, as dist/runtimes/ has them. */
export type Files = Record<string, ArrayBuffer>;

/** A whole run. */
export interface Trace extends Pick<Batch, "steps" | "line" | "isCut" | "wasCalled" | "literals"> {
  batches: string[];
  output: string;
  ending: Ending;
  warnings: Warning[];
  /** Did the page stop waiting for it? Then its worker is still busy. */
  isCutOff: boolean;
  /** `returned` is a literal: the result, or the argument that was `changed` in place. */
  call?: { name: string; others: string[]; returned: string | null; changed?: string };
}
