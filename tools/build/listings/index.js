// Gathers the programs in www/figure/problems/NAME/listings/, for www/figure/problems/listing.js.
//
// A problem's program.py, program.cpp, … are the listing NAME. Those in a folder VARIANT are
// NAME/VARIANT. Beside them, mistakes/LANGUAGE.js may hold patches: each makes NAME/MISTAKE.

/** @import { Listings, Program } from "../../../www/figure/problems/listing.js" */
/** @import { SourceLine } from "./program.js" */
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { parser as cpp } from "@lezer/cpp";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import { parser as rust } from "@lezer/rust";
import { highlight } from "../../../www/figure/common/highlight.js";
import { read } from "../../files.js";
import { root } from "../../shell.js";
import { writeValue } from "../generated.js";
import { patched } from "./patches.js";
import { readProgram } from "./program.js";

const problems = join(root, "www/figure/problems");

const LANGUAGES = [
  { language: "python", file: "program.py", parser: python },
  { language: "cpp", file: "program.cpp", parser: cpp },
  { language: "javascript", file: "program.cjs", parser: javascript },
  { language: "rust", file: "program.rs", parser: rust },
];

/** The marker arrays take the colours of the lines that they stand for. Other variables have none. */
const MARKS = new Map([
  ["cols", "column"],
  ["diag", "diagonal"],
  ["anti", "antidiagonal"],
]);

export async function buildListings() {
  /** @type {Listings} */
  const listings = {};
  for (const { language, file, parser } of LANGUAGES) {
    /** @type {Listings[string]["programs"]} */
    const programs = {};
    /** @type {Listings[string]["kinds"]} */
    const kinds = {};
    for await (const [name, program] of programsIn(language, file)) {
      programs[name] = splitForPanel(program);
      Object.assign(kinds, kindsOfWords(programs[name].shown, parser));
    }
    listings[language] = { programs, kinds };
  }
  writeValue("listings", listings, 'import("../www/figure/problems/listing.js").Listings');
}

/**
 * Each program and each mistake in one language, by name.
 * @param {string} language
 * @param {string} file
 * @returns {AsyncGenerator<[string, SourceLine[]]>}
 */
async function* programsIn(language, file) {
  const paths = readdirSync(problems, { recursive: true, encoding: "utf8" }).sort();
  for (const path of paths.filter((it) => basename(it) === file)) {
    const [problem, , ...variant] = dirname(path).split(sep);
    const text = read(problems, path);
    yield [[problem, ...variant].join("/"), readProgram(text)];

    const mistakes = join(problems, dirname(path), "mistakes", `${language}.js`);
    if (!existsSync(mistakes)) continue;
    const { default: patches } = await import(pathToFileURL(mistakes).href);
    for (const name in patches) yield [`${problem}/${name}`, patched(text, patches[name])];
  }
}

const textOf = (/** @type {{ code: string }[]} */ lines) =>
  lines.map((line) => line.code).join("\n");

/**
 * The lines that the code panel shows, flush left, and the text around them.
 * @param {SourceLine[]} program
 */
function splitForPanel(program) {
  const start = program.findIndex((line) => line.isShown);
  const end = program.findLastIndex((line) => line.isShown) + 1;
  const margin = program[start].code.search(/\S/);
  return {
    before: textOf(program.slice(0, start)),
    after: textOf(program.slice(end)),
    margin,
    shown: program
      .slice(start, end)
      .map(({ code, steps, change }) => ({ code: code.slice(margin), steps, change })),
  };
}

/**
 * The words that are coloured. In programs this small a word has one kind wherever it stands, so
 * a page needs no parser, even for a line that it has rewritten.
 * @param {Program["shown"]} shown
 * @param {import("@lezer/lr").LRParser} parser
 */
function kindsOfWords(shown, parser) {
  const program = textOf(shown.filter((line) => line.change !== "fix"));
  return Object.fromEntries(
    highlight(program, parser, MARKS)
      .flat()
      .filter(([text, kind]) => kind && /^[a-z]\w*$/i.test(text)),
  );
}
