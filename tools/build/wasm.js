// Compiles the crate's wasm modules into generated/: for each, its glue, its types and its
// bytes as a string.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { WASM_TARGET } from "../setup.js";
import { ask, root, run } from "../shell.js";
import { generated, writeValue } from "./generated.js";

/** Each module is built apart, so that a page with one board carries only the search. */
const MODULES = [
  { name: "search", profile: "wasm-small", optimise: "-Oz --gufa -Oz --converge" },
  { name: "count", profile: "wasm-fast", optimise: "-O3" },
  { name: "diagnose", profile: "wasm-fast", optimise: "-O3" },
];

/** @param {{ name: string, profile: string, optimise: string }} module */
function compile({ name, profile }, /** @type {string} */ targetFolder) {
  const library = ["--lib", "--crate-type", "cdylib", "--features", `_wasm-${name}`];
  run("cargo", ["rustc", "--quiet", ...library, "--target", WASM_TARGET, "--profile", profile]);
  return join(targetFolder, WASM_TARGET, profile, "queenstep.wasm");
}

/** @type {(name: string, args: string[]) => void} */
const runTool = (name, args) =>
  run("cargo", [
    "run",
    "--quiet",
    "-p",
    "bindgen",
    "--bin",
    name,
    "--profile",
    "tool",
    "--",
    ...args,
  ]);

/**
 * The bytes are deflated before they become base64. Base64 of plain wasm gzips about 30%
 * worse than the wasm itself; base64 of deflated wasm loses next to nothing.
 * @param {string} name
 * @param {string} optimise
 */
function pack(name, optimise) {
  const wasm = join(generated, `${name}_bg.wasm`);
  const wasmOpt = join(root, "node_modules/binaryen/bin/wasm-opt");
  run(process.execPath, [
    wasmOpt,
    ...optimise.split(" "),
    "--strip-target-features",
    wasm,
    "-o",
    wasm,
  ]);
  runTool("deflate", [wasm, `${wasm}.zlib`]);
  const packed = readFileSync(`${wasm}.zlib`, "base64");
  writeValue(`${name}.packed`, packed);
}

export function buildWasm() {
  const metadata = ask("cargo", ["metadata", "--format-version", "1", "--no-deps"]);
  const targetFolder = JSON.parse(metadata ?? "{}").target_directory;
  if (!existsSync(generated))
    console.error("Compiling the solver. The first time takes a few minutes.");
  for (const module of MODULES) {
    const wasm = compile(module, targetFolder);
    const stampFile = join(generated, `${module.name}.stamp`);
    const recipe = readFileSync(new URL(import.meta.url));
    const stamp = createHash("sha256").update(readFileSync(wasm)).update(recipe).digest("hex");
    if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) continue;
    runTool("bindgen", [wasm, generated, module.name]);
    pack(module.name, module.optimise);
    writeFileSync(stampFile, stamp);
  }
}
