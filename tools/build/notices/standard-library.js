// The notices of Rust's standard library, from the list that comes with the compiler.

/** @import { Notice } from "./index.js" */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { WASM_TARGET } from "../../setup.js";
import { ask } from "../../shell.js";
import { chosenLicences } from "./dependencies.js";

const NAME = "The Rust standard library";

const plain = (/** @type {string} */ markup) =>
  markup.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code)).trim();

/** @type {(markup: string, label: string) => string[]} */
const fields = (markup, label) => [
  ...new Set(
    [...markup.matchAll(RegExp(`<b>${label}:</b>([^<]+)`, "g"))].map((it) => plain(it[1])),
  ),
];

/**
 * The crates that the standard library is built from, of those that it has for wasm.
 * @param {string[]} sections
 * @returns {Notice[]}
 */
function itsCrates(sections) {
  const libraries = readdirSync(
    ask("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]) ?? "",
  );
  return sections.flatMap((section) => {
    const [, name = "", version] = section.match(/([\w-]+?)-(\d[^<]*)<\/h3>/) ?? [];
    if (!libraries.some((file) => file.startsWith(`lib${name.replaceAll("-", "_")}-`))) return [];
    const files = [...section.matchAll(/<summary><code>(.+?)<\/code>.*?<pre>(.*?)<\/pre>/gs)];
    const chosen = chosenLicences(files.map(([, file]) => file));
    const texts = files.filter(([, file]) => chosen.includes(file)).map((it) => plain(it[2]));
    const [licence] = fields(section, "License");
    return { name: `${name} ${version}, in ${NAME}`, licence, text: texts.join("\n\n") };
  });
}

/**
 * @param {string} mitLicence anyone's, for its terms
 * @returns {Notice[]}
 */
export function standardLibrary(mitLicence) {
  const underMit = (/** @type {string[]} */ holders) => ({
    name: NAME,
    licence: "MIT OR Apache-2.0",
    text: mitLicence.replace(
      /^Copyright.*/m,
      holders.map((it) => `Copyright (c) ${it}`).join("\n"),
    ),
  });
  const docs = join(ask("rustc", ["--print", "sysroot"]) ?? "", "share/doc/rust");
  const list = join(docs, "COPYRIGHT-library.html");
  if (!existsSync(list)) {
    console.error(`${list} is missing, so the notices name the standard library only as a whole.`);
    return [underMit(["The Rust Project Developers"])];
  }
  const [ownFiles, ...sections] = readFileSync(list, "utf8").split("<h3>");
  const licenceText = (/** @type {string} */ licence) =>
    readFileSync(join(docs, `licenses/${licence}.txt`), "utf8").trim();
  return [
    underMit(fields(ownFiles, "Copyright")),
    { name: `Unicode data, in ${NAME}`, licence: "Unicode-3.0", text: licenceText("Unicode-3.0") },
    ...itsCrates(sections),
  ];
}
