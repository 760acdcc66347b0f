// Writes the scripts and pages of dist/.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { root } from "../shell.js";
import { bundleScript, bundleStyles } from "./bundle.js";

export const dist = join(root, "dist");
const www = join(root, "www");

/**
 * @param {string} path inside dist/
 * @param {string | Uint8Array} content
 */
export function publish(path, content) {
  mkdirSync(dirname(join(dist, path)), { recursive: true });
  writeFileSync(join(dist, path), content);
}

/**
 * www/NAME.html, with each `<!-- include PATH -->` filled in. Its script and styles are
 * www/pages/NAME/main.js and main.css, and become assets/NAME.js and NAME.css.
 * @param {string} name
 */
async function buildPage(name) {
  const read = (/** @type {string} */ path) => readFileSync(join(www, path), "utf8");
  publish(
    `${name}.html`,
    read(`${name}.html`).replace(/<!-- include (\S+) -->/g, (_, path) => read(path)),
  );
  publish(`assets/${name}.js`, await bundleScript(`pages/${name}/main.js`));
  const styles = join(www, "pages", name, "main.css");
  if (existsSync(styles)) publish(`assets/${name}.css`, await bundleStyles(styles));
}

export async function buildSite() {
  rmSync(dist, { recursive: true, force: true });
  publish("solver.js", await bundleScript("solver/index.js", "esm"));
  publish("queenstep.js", await bundleScript("element/register.js"));
  for (const file of readdirSync(www).filter((name) => name.endsWith(".html"))) {
    await buildPage(basename(file, ".html"));
  }
}
