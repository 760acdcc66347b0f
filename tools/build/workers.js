// A worker can't be loaded from a URL on file:// or across origins, so each
// www/**/NAME.worker.js becomes a string, generated/NAME.worker.js, to start from a Blob.

import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { root } from "../shell.js";
import { writeValue } from "./generated.js";

export async function buildWorkers() {
  const files = readdirSync(join(root, "www"), { recursive: true, encoding: "utf8" });
  for (const file of files.filter((name) => name.endsWith(".worker.js"))) {
    const entryPoints = [join(root, "www", file)];
    const options = { entryPoints, bundle: true, minify: true, external: ["node:*"] };
    const { outputFiles } = await build({ ...options, format: "iife", write: false });
    writeValue(basename(file, ".js"), outputFiles[0].text);
  }
}
