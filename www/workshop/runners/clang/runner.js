// Compiles a C or C++ program, and runs it. See docs/compiling.md.

/** @import { Files, Runner } from "../types.js" */
import { parseTar } from "nanotar";
import startRecorder from "#generated/c_recorder.js";
import { Log } from "../log.js";
import { build } from "./build.js";
import { withCaller } from "./caller.js";
import { Process } from "./process.js";
import { Stop } from "./stop.js";
import { Toolchain } from "./toolchain.js";
import { warningsOf } from "./warnings.js";

/** A large file comes gzipped and in parts: NAME.0.bin… @type {(files: Files, name: string) => Promise<ArrayBuffer>} */
function whole(files, name) {
  const parts = Object.keys(files).filter((it) => it.startsWith(`${name}.`));
  const joined = new Blob(parts.sort().map((it) => files[it]));
  for (const part of parts) delete files[part];
  return new Response(joined.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @type {(files: Files) => Promise<Runner>} */
export async function load(files) {
  const language = "system-cpp.0.bin" in files ? "cpp" : "c";
  const toolchain = new Toolchain(await WebAssembly.compile(await whole(files, "compiler")));
  for (const system of new Set(["system-c", `system-${language}`])) {
    for (const { name, data } of parseTar(await whole(files, system)))
      toolchain.write(name, data ?? "");
  }
  await startRecorder({ module_or_path: files["recorder.wasm"] });

  return async (program, limits, send) => {
    const log = new Log(limits, send);
    const process = new Process(log, program, language);
    try {
      const { before, after } = withCaller(language, program.call);
      const unit = { source: program.source, before, after, warnings: [] };
      const built = await build(toolchain, language, unit, limits.memory, process.page);
      log.warnings.push(...warningsOf(language, program.source, built.warnings, Boolean(after)));
      log.wasCalled = Boolean(after);
      await process.run(built.recorder);
      built.recorder.free();
    } catch (error) {
      if (!(error instanceof Stop))
        return log.send({ kind: "error", message: String(error), isFatal: true });
      log.line = error.line ?? 0;
      log.send(error.ending);
    }
  };
}
