// Packs the programs in www/listings/ for the code panel. www/listings/listing.js reads them back.
//
// Comments in a program are tags, and are stripped. "step: KIND" names the step that marks the
// line it ends, or the line above it where a formatter has moved it down. "panel: begin" and
// "panel: end" enclose what is shown.
//
// A packed program is its text, indented with tabs, with "@KIND", "@fault" and "@fix" after lines
// and "$$" around the shown ones. Each faulty program is whole, since gzip finds the repeats.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parser as cpp } from "@lezer/cpp";
import { highlightTree, tagHighlighter, tags } from "@lezer/highlight";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import { parser as rust } from "@lezer/rust";
import cppMistakes from "../../www/listings/mistakes/cpp.js";
import pythonMistakes from "../../www/listings/mistakes/python.js";
import { root } from "../shell.js";
import { writeValue } from "./generated.js";

/**
 * A mistake in the `marks` program.
 * @typedef {object} Patch
 * @property {string[][]} [rewrites] Harmless `[from, to]` replacements that set the scene.
 * @property {Fault[]} faults
 */

/**
 * `right` is whole lines of the program, the last that match, without indentation or tags. `wrong`
 * is indented like the first of them. Unless it has tags, its last line takes over their steps.
 * @typedef {{ right: string, wrong: string }} Fault
 */

/** @typedef {{ code: string, tags: string[], shown: boolean }} Line */

/**
 * @typedef {object} Language
 * @property {string} name
 * @property {string} extension
 * @property {number} indent
 * @property {import("@lezer/lr").LRParser} parser
 * @property {Record<string, Patch>} mistakes
 */

const folder = join(root, "www", "listings");

/** In the order that packs smallest. */
const PROGRAMS = [
  "scan",
  "fewest",
  "sudoku",
  "rows",
  "squares",
  "pattern",
  "permutations",
  "marks",
  "bits",
  "subset-sum",
];

/** @type {Language[]} */
const LANGUAGES = [
  { name: "python", extension: "py", indent: 4, parser: python, mistakes: pythonMistakes },
  { name: "cpp", extension: "cpp", indent: 2, parser: cpp, mistakes: cppMistakes },
  { name: "javascript", extension: "cjs", indent: 2, parser: javascript, mistakes: {} },
  { name: "rust", extension: "rs", indent: 4, parser: rust, mistakes: {} },
];

const keywordFinder = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.standard(tags.typeName)], class: "keyword" },
]);

export function buildListings() {
  /** @type {Record<string, string[]>} By language, with a hole where one is missing. */
  const texts = Object.fromEntries(PROGRAMS.map((name) => [name, []]));
  const keywords = new Set();
  for (const [index, language] of LANGUAGES.entries()) {
    for (const [name, lines] of variants(language)) {
      texts[name] ??= [];
      texts[name][index] = pack(lines).replaceAll(" ".repeat(language.indent), "\t");
      for (const keyword of shownKeywords(lines, language)) keywords.add(keyword);
    }
  }
  const packed = {
    texts,
    keywords: [...keywords],
    languages: LANGUAGES.map(({ name }) => name),
    indents: LANGUAGES.map(({ indent }) => " ".repeat(indent)),
  };
  const lists = `Record<"keywords" | "languages" | "indents", string[]>`;
  writeValue("listings", packed, `{ texts: Record<string, string[]> } & ${lists}`);
}

/**
 * Each program and each mistake in one language, by name.
 * @param {Language} language
 * @returns {Generator<[string, Line[]]>}
 */
function* variants({ extension, mistakes }) {
  const pathOf = (/** @type {string} */ program) => join(folder, program, `program.${extension}`);
  const read = (/** @type {string} */ program) =>
    readFileSync(pathOf(program), "utf8").replaceAll("\r\n", "\n");
  for (const program of PROGRAMS) {
    if (existsSync(pathOf(program))) yield [program, parse(read(program))];
  }
  for (const [name, patch] of Object.entries(mistakes)) yield [name, patched(read("marks"), patch)];
}

/**
 * @param {string} text
 * @returns {Line[]}
 */
function parse(text) {
  let shown = false;
  const lines = text.replace(/\s*(?:#|\/\/) step: /g, "@").split("\n");
  return lines.flatMap((line) => {
    const edge = line.match(/(?:#|\/\/) panel: (begin|end)$/);
    if (edge) shown = edge[1] === "begin";
    const [code, ...tags] = line.split("@");
    return edge ? [] : [{ code, tags, shown }];
  });
}

/**
 * @param {string} text
 * @param {Patch} patch
 */
function patched(text, { rewrites = [], faults }) {
  for (const [from, to] of rewrites) {
    if (!text.includes(from)) throw new Error(`the marks listing has no "${from}" to rewrite`);
    text = text.replace(from, () => to);
  }
  return faults.reduce(withFault, parse(text));
}

/**
 * Puts the faulty lines in, and keeps the right ones after them as the fix.
 * @param {Line[]} lines
 * @param {Fault} fault
 */
function withFault(lines, { right, wrong }) {
  const wanted = right.split("\n");
  const at = lines.findLastIndex((_, start) =>
    wanted.every((code, i) => lines[start + i]?.code.trim() === code),
  );
  if (at < 0) throw new Error(`the marks listing has no "${right}" to get wrong`);

  const mended = lines.slice(at, at + wanted.length);
  const indent = " ".repeat(mended[0].code.search(/\S/));
  const faulty = parse(wrong);
  if (faulty.every((line) => line.tags.length === 0)) {
    faulty[faulty.length - 1].tags = mended.flatMap((line) => line.tags);
  }
  return lines.toSpliced(
    at,
    mended.length,
    ...faulty.map(({ code, tags }) => ({
      code: indent + code,
      tags: [...tags, "fault"],
      shown: true,
    })),
    ...mended.map(({ code }) => ({ code, tags: ["fix"], shown: true })),
  );
}

/** @param {Line[]} lines */
function pack(lines) {
  const packed = lines.map(({ code, tags }) => [code, ...tags].join("@"));
  const first = lines.findIndex((line) => line.shown);
  packed[first] = `$$${packed[first]}`;
  packed[lines.findLastIndex((line) => line.shown)] += "$$";
  return packed.join("\n");
}

/**
 * The keywords in the shown lines. A list of them weighs far less than a colour on every token,
 * and the reader knows a number or a function's name by its shape.
 * @param {Line[]} lines
 * @param {Language} language
 */
function shownKeywords(lines, { parser }) {
  const program = lines.filter((line) => !line.tags.includes("fix"));
  const source = program.map((line) => line.code).join("\n");
  /** @type {string[]} */
  const keywords = [];
  highlightTree(parser.parse(source), keywordFinder, (from, to) => {
    const line = program[source.slice(0, from).split("\n").length - 1];
    if (line.shown) keywords.push(source.slice(from, to));
  });
  return keywords;
}
