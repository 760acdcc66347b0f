// Prepares dist/runtimes/ from the npm packages: folders that are named by their contents, and
// index.json, which lists each language's files and their hashes.

/** @import { Runtime } from "../../www/workshop/runners/download.js" */
import { createHash } from "node:crypto";
import { readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { preparedClang } from "../clang/cache.js";
import { filesIn, read } from "../files.js";
import { root } from "../shell.js";
import { bundleRuntime } from "./bundle.js";
import { generated } from "./generated.js";
import { dist, publish, RUNTIMES_FOLDER } from "./site.js";
import { buildCrates } from "./wasm.js";

/** @typedef {Record<string, Uint8Array>} Contents */

/** @type {Record<string, string>} */
const hashes = {};

/** @type {(title: string, contents: Contents) => Runtime} */
function publishFolder(title, contents) {
  const hash = Object.values(contents).reduce((all, it) => all.update(it), createHash("sha256"));
  const folder = `${title}-${hash.digest("hex").slice(0, 10)}`;
  const sizes = Object.entries(contents).map(([name, bytes]) => {
    publish(`${RUNTIMES_FOLDER}/${folder}/${name}`, bytes);
    hashes[`${folder}/${name}`] = createHash("sha256").update(bytes).digest("base64");
    return [`${folder}/${name}`, bytes.length];
  });
  return Object.fromEntries(sizes);
}

const worker = async (/** @type {string} */ entry) => ({
  "worker.js": Buffer.from(await bundleRuntime(entry)),
});

/** Pyodide's files, and our Python. @returns {Contents} */
export function pythonFiles() {
  const names = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
  const files = names.map((name) => [name, readFileSync(join(root, "node_modules/pyodide", name))]);
  const ours = filesIn("www/workshop/runners/python", ".py").map((it) => [basename(it), read(it)]);
  files.unshift(["queenstep.json", Buffer.from(JSON.stringify(Object.fromEntries(ours)))]);
  return Object.fromEntries(files);
}

async function publishPython() {
  const contents = { ...(await worker("workshop/runners/python/worker.js")), ...pythonFiles() };
  return { python: publishFolder("python", contents) };
}

/** The compiler has a folder of its own, so that a change to our code doesn't fetch it again. */
async function publishClang() {
  const [prepared] = await Promise.all([preparedClang(), buildCrates(["c-recorder"])]);
  const folder = (/** @type {string} */ title) =>
    publishFolder(
      title,
      Object.fromEntries(prepared.filter(([name]) => name.startsWith(`${title}.`))),
    );
  const recorder = { "recorder.wasm": readFileSync(join(generated, "c_recorder_bg.wasm")) };
  const ours = publishFolder("runner", {
    ...(await worker("workshop/runners/clang/worker.js")),
    ...recorder,
  });
  const c = { ...ours, ...folder("compiler"), ...folder("system-c") };
  return { c, cpp: { ...c, ...folder("system-cpp") } };
}

export async function buildRuntimes() {
  rmSync(join(dist, RUNTIMES_FOLDER), { recursive: true, force: true });
  const index = { hashes };
  for (const publishSome of [publishPython, publishClang]) {
    Object.assign(index, await publishSome());
    // After the files, so that a page which is served meanwhile finds all of a language or none.
    publish(`${RUNTIMES_FOLDER}/index.json`, JSON.stringify(index));
  }
}
