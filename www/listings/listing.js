// Reads the programs that the code panel shows. tools/build/listings.js packs them.

import packed from "#generated/listings.js";

/**
 * @typedef {{ text: string, kind: string }} Token
 * @typedef {{ tokens: Token[], steps: string[], change: "" | "fault" | "fix" }} Line
 */

const { languages, indents, keywords, texts } = packed;

/** The marker arrays take the colours of the lines that they stand for. */
const MARKS = new Map([
  ["cols", "column"],
  ["diag", "diagonal"],
  ["anti", "antidiagonal"],
]);

/**
 * The languages that a program is written in.
 * @param {string} program
 * @param {string} mistake "" for none
 */
export function languagesOf(program, mistake) {
  return languages.filter((_, index) => texts[mistake || program][index]);
}

/**
 * A whole program to copy, and the lines of it to show.
 * @param {string} program
 * @param {string} language
 * @param {string} mistake "" for none
 * @returns {{ source: string, lines: Line[] }}
 */
export function listing(program, language, mistake) {
  const index = languages.indexOf(language);
  const text = texts[mistake || program][index].replaceAll("\t", indents[index]);
  const shown = text.split("$$")[1].replaceAll("\n\n\n", "\n\n");
  const margin = shown.search(/\S/);
  return {
    source: text.replace(/.*@fix.*\n|@\w+|\$\$/g, ""),
    lines: shown.split("\n").map((line) => readLine(line.slice(margin))),
  };
}

/**
 * @param {string} line
 * @returns {Line}
 */
function readLine(line) {
  const [code, ...tags] = line.split("@");
  const change = /** @type {const} */ (["fault", "fix"]).find((tag) => tags.includes(tag)) ?? "";
  const pieces = code.match(/\w+|\W+/g) ?? [];
  const tokens = pieces.map((text, index) => ({ text, kind: kindOf(text, pieces[index + 1]) }));
  return { tokens, steps: tags.filter((tag) => tag !== change), change };
}

/** @param {string} text */
function kindOf(text, next = "") {
  if (keywords.includes(text)) return "keyword";
  if (/^\d/.test(text)) return "number";
  return next.startsWith("(") ? "name" : (MARKS.get(text) ?? "");
}
