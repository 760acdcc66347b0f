// Writes the scripts and pages of dist/.

import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { read } from "../files.js";
import { root } from "../shell.js";
import { bundleModule, bundleScript, bundleStyles } from "./bundle.js";
import { withWords } from "./html.js";
import { banner, fullNotices, NOTICES_FILE } from "./notices/index.js";
import { offlinePage } from "./offline.js";
import { solverTypes } from "./types.js";

export const dist = join(root, "dist");
export const RUNTIMES_FOLDER = "runtimes";
const www = join(root, "www");

/** The folder of each page's script. @type {Record<string, string>} */
const PAGES = {
  index: "site/playground",
  embed: "site/iframe",
  lesson: "site/lesson",
  write: "workshop/write",
  check: "workshop/checker",
};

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
 * main.js and main.css in its folder, and become assets/NAME.js and NAME.css.
 * @param {string} name
 */
async function buildPage(name) {
  const page = read(www, `${name}.html`)
    .replace(/<!-- include (\S+) -->/g, (_, path) => read(www, path))
    .replace(new RegExp(`<nav>.*?href="${name}.html"`, "s"), '$& aria-current="page"');
  publish(`${name}.html`, withWords(page));
  publish(`assets/${name}.js`, await bundleScript(`${PAGES[name]}/main.js`, "site/too-old.js"));
  const styles = join(www, PAGES[name], "main.css");
  if (existsSync(styles)) publish(`assets/${name}.css`, await bundleStyles(styles));
}

export const published = (/** @type {string} */ path) => read(dist, path);

const ELEMENTS = "figure/element/register.js";
const RUNNERS = [
  "workshop/runners/javascript/javascript.worker.js",
  "workshop/runners/clang/worker.js",
];
const SOLVER = "figure/solver/index.js";
const FIRST_PAGES = ["index", "embed", "lesson"];

async function buildElements() {
  const script =
    (await banner(ELEMENTS)) + (await bundleScript(ELEMENTS, "figure/element/too-old.js"));
  publish("queenstep.js", script);
  publish("queenstep.d.ts", read("types/queenstep.d.ts"));
  // A page on file:// can run a script but not read one, and the Embed dialog hands this one out.
  publish("assets/source.js", `globalThis.queenstepSource = ${JSON.stringify(script)};\n`);
}

export async function startSite() {
  for (const name of existsSync(dist) ? readdirSync(dist) : []) {
    if (name !== RUNTIMES_FOLDER) rmSync(join(dist, name), { recursive: true });
  }
  await buildElements();
  for (const name of FIRST_PAGES) await buildPage(name);
}

/** Adds all that judges an output or a program, and what is made from the whole. */
export async function finishSite() {
  const pages = Object.keys(PAGES);
  for (const name of pages.filter((it) => !FIRST_PAGES.includes(it))) await buildPage(name);
  const marking = await bundleScript("site/lesson/exercises/marking.js", "site/too-old.js");
  publish("assets/marking.js", marking);
  publish("solver.js", (await banner(SOLVER)) + (await bundleModule(SOLVER)));
  publish("solver.d.ts", await solverTypes());
  const notices = await fullNotices([
    ELEMENTS,
    SOLVER,
    ...RUNNERS,
    ...pages.map((it) => `${PAGES[it]}/main.js`),
  ]);
  publish(NOTICES_FILE, notices);
  const offline = offlinePage({
    page: published("index.html"),
    styles: published("assets/index.css"),
    scripts: [published("assets/source.js"), published("assets/index.js")],
    notices,
  });
  publish("offline.html", offline);
}
