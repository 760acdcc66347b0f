// Gets the site generators, into target/hosts/.

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onPath } from "../../tools/chromium.js";
import { root, run } from "../../tools/shell.js";

export const home = join(root, "target/hosts");
mkdirSync(home, { recursive: true });

export function mdbook() {
  const folder = join(home, "mdbook");
  const program = onPath(["mdbook"]) ?? join(folder, "bin/mdbook");
  if (existsSync(program)) return program;
  if (onPath(["micromamba"])) {
    run("micromamba", ["create", "-qy", "-p", folder, "-c", "conda-forge", "mdbook=0.5"]);
  } else {
    run("cargo", ["install", "mdbook@^0.5", "--locked", "--root", folder]);
  }
  return program;
}

export function fromPyPi(program, packages) {
  const folder = join(home, "python");
  if (!existsSync(folder)) run("python3", ["-m", "venv", folder]);
  run(join(folder, "bin/pip"), ["install", "--quiet", "--disable-pip-version-check", ...packages]);
  return join(folder, "bin", program);
}

/** Installs a package where the sites, in folders below, can import it. */
export function fromNpm(name, version) {
  const manifest = join(home, "package.json");
  if (!existsSync(manifest)) writeFileSync(manifest, '{ "private": true }');
  run("npm", ["install", "--prefix", home, "--no-audit", "--no-fund", `${name}@${version}`]);
  return join(home, "node_modules", name);
}
