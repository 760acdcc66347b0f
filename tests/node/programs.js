// Runs a listing as a learner would: saved to a file, compiled if need be, with text on its input.

import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

const TIME_LIMIT_MS = 120_000;

/** Warnings are errors, and C++ checks its containers' bounds, as Rust's debug build does. */
const TOOLS = {
  python: { file: "main.py", interpreter: async () => [await findPython(), "-IS", "-Werror"] },
  javascript: { file: "main.js", interpreter: () => [process.execPath] },
  cpp: {
    file: "main.cpp",
    compiler: ["c++", "-std=c++11", "-Wall", "-Wextra", "-Werror", "-D_GLIBCXX_ASSERTIONS"],
  },
  rust: { file: "main.rs", compiler: ["rustc", "--edition=2021", "-Dwarnings"] },
};

const folder = mkdtempSync(join(tmpdir(), "queenstep-programs-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

const builds = new Map();
let python;

/** The interpreter itself: a version manager's wrapper takes longer than most of these programs. */
function findPython() {
  python ??= execute(["python3", "-c", "import sys; print(sys.executable, end='')"], "");
  return python;
}

/** What the program prints, given this input. Each source is built once. */
export async function runProgram(language, source, input = "") {
  const key = `${language}\n${source}`;
  if (!builds.has(key)) builds.set(key, build(language, source));
  const printed = await execute(await builds.get(key), input);
  return printed.replaceAll("\r\n", "\n");
}

/** The command that runs the program. */
async function build(language, source) {
  const { file, interpreter, compiler } = TOOLS[language];
  const path = join(mkdtempSync(join(folder, language)), file);
  writeFileSync(path, source);
  if (interpreter) return [...(await interpreter()), path];
  await execute([...compiler, path, "-o", `${path}.exe`], "");
  return [`${path}.exe`];
}

async function execute([program, ...args], input) {
  const running = promisify(execFile)(program, args, {
    maxBuffer: 64 << 20,
    timeout: TIME_LIMIT_MS,
  });
  // A program may end without reading its input. Its exit status says whether that is a failure.
  // The input stays open, as a keyboard does, so a program that waits for its end fails.
  running.child.stdin.on("error", () => {}).write(input);
  try {
    return (await running).stdout;
  } catch (cause) {
    if (cause.code !== "ENOENT") throw cause;
    throw new Error(`Running the listings needs ${program}: install it on the PATH.`, { cause });
  }
}
