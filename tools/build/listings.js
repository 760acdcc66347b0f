// Packs the programs in www/listings/ for the code panel. www/listings/listing.js reads them back.
//
// Comments in a program are tags, and are stripped. "step: KIND" names the step that marks the
// line it ends, or the line above it where a formatter has moved it down. "panel: begin" and
// "panel: end" enclose what is shown.
//
// A packed program is its text, with "@KIND", "@fault" and "@fix" after lines and "§" around the
// shown ones. Every variant is whole and each language's stand together: gzip finds the repeats.

import { existsSync, readdirSync, readFileSync } from "node:fs";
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

const folder = join(root, "www", "listings");

const LANGUAGES = {
  python: { file: "program.py", parser: python, mistakes: pythonMistakes },
  javascript: { file: "program.cjs", parser: javascript, mistakes: {} },
  cpp: { file: "program.cpp", parser: cpp, mistakes: cppMistakes },
  rust: { file: "program.rs", parser: rust, mistakes: {} },
};

/** The marker arrays take the colours of the lines that they stand for. */
const MARKS = new Map([
  ["cols", "column"],
  ["diag", "diagonal"],
  ["anti", "antidiagonal"],
]);

const highlighter = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.standard(tags.typeName)], class: "keyword" },
  { tag: tags.number, class: "number" },
  { tag: tags.string, class: "string" },
  { tag: [tags.variableName, tags.propertyName].map(tags.function), class: "name" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "name" },
]);

export function buildListings() {
  /** @type {Record<string, Record<string, string>>} */
  const texts = {};
  /** @type {Map<string, string>} */
  const kinds = new Map(MARKS);
  for (const [language, { file, parser, mistakes }] of Object.entries(LANGUAGES)) {
    texts[language] = {};
    for (const [name, lines] of variants(file, mistakes)) {
      texts[language][name] = pack(lines);
      for (const [word, kind] of colouredWords(lines, parser)) {
        if ((kinds.get(word) ?? kind) !== kind) {
          throw new Error(`"${word}" has a second colour in the ${language} listing of ${name}`);
        }
        kinds.set(word, kind);
      }
    }
  }

  /** @type {Record<string, string[]>} */
  const words = {};
  for (const [word, kind] of kinds) words[kind] = [...(words[kind] ?? []), word];
  const type = "{ texts: Record<string, Record<string, string>>; words: Record<string, string[]> }";
  writeValue("listings", { texts, words }, type);
}

/**
 * Each program of one language and each mistake, by name.
 * @param {string} file
 * @param {Record<string, Patch>} mistakes
 * @returns {Generator<[string, Line[]]>}
 */
function* variants(file, mistakes) {
  const programs = readdirSync(folder).filter((name) => existsSync(join(folder, name, file)));
  for (const program of programs.sort()) {
    const text = readFileSync(join(folder, program, file), "utf8").replaceAll("\r\n", "\n");
    yield [program, parse(text)];
    if (program !== "marks") continue;
    for (const [name, patch] of Object.entries(mistakes)) yield [name, patched(text, patch)];
  }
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
  packed[first] = `§${packed[first]}`;
  packed[lines.findLastIndex((line) => line.shown)] += "§";
  return packed.join("\n");
}

/**
 * The shown words that have a colour, with their kinds. A word keeps one colour in all listings,
 * because a list of words weighs far less than a mark on every token.
 * @param {Line[]} lines
 * @param {import("@lezer/lr").LRParser} parser
 */
function colouredWords(lines, parser) {
  const program = lines.filter((line) => !line.tags.includes("fix"));
  const source = program.map((line) => line.code).join("\n");
  /** @type {[string, string][]} */
  const words = [];
  highlightTree(parser.parse(source), highlighter, (from, to, kind) => {
    const line = program[source.slice(0, from).split("\n").length - 1];
    if (line.shown) words.push([source.slice(from, to), kind]);
  });
  return words;
}
