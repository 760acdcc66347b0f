// Installs what a build needs. It imports no package, since none may be there yet.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { read } from "./files.js";
import { ask, attempt, root, runInBackground, stop } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

function checkNode() {
  if (Number.parseInt(process.versions.node, 10) < 20) {
    stop(`Node 20 or later is needed, and this is ${process.version}.`);
  }
}

function prepareRust() {
  const version = ask("rustc", ["--version"]);
  if (!version || !ask("cargo", ["--version"])) {
    stop(
      'Rust is missing: install it with rustup (https://rustup.rs), then "rustup default stable".',
    );
  }
  const needed = read("Cargo.toml").match(/rust-version = "1\.(\d+)"/)?.[1];
  if (Number(version.split(".")[1]) < Number(needed)) {
    stop(`Rust 1.${needed} or later is needed, and this is ${version}: run "rustup update".`);
  }
  if (process.platform !== "win32" && !ask("cc", ["--version"])) {
    stop("Rust needs a linker, and cc is missing: install gcc or clang.");
  }
  const libraries = ask("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (!existsSync(libraries ?? "") && !attempt("rustup", ["target", "add", WASM_TARGET])) {
    stop(`Rust's ${WASM_TARGET} target is missing, and "rustup target add" could not get it.`);
  }
}

async function preparePackages() {
  const wanted = Object.entries(JSON.parse(read("package.json")).devDependencies);
  const areInstalled = wanted.every(([name, version]) => {
    const manifest = `node_modules/${name}/package.json`;
    return existsSync(join(root, manifest)) && JSON.parse(read(manifest)).version === version;
  });
  if (!areInstalled) await runInBackground("npm", ["ci", "--include=dev", "--ignore-scripts"]);
}

/** Rust is ready when this returns, and the npm packages when its promise settles. */
export function setUp() {
  checkNode();
  prepareRust();
  return preparePackages();
}
