// Reads the programs that the code panel shows. tools/build/listings.js packs them.

import packed from "#generated/listings.js";

/**
 * @typedef {{ text: string, kind: string }} Token
 * @typedef {{ tokens: Token[], steps: string[], change: "" | "fault" | "fix" }} Line
 */

const LANGUAGES = ["python", "cpp", "javascript", "rust"];

/**
 * The languages that a program is written in.
 * @param {string} program
 * @param {string} mistake "" for none
 */
export function languagesOf(program, mistake) {
  return LANGUAGES.filter((language) => packed.texts[language][mistake || program]);
}

/**
 * A whole program to copy, and the lines of it to show.
 * @param {string} program
 * @param {string} language
 * @param {string} mistake "" for none
 * @returns {{ source: string, lines: Line[] }}
 */
export function listing(program, language, mistake) {
  const text = packed.texts[language][mistake || program];
  const shown = text.split("§")[1].replaceAll("\n\n\n", "\n\n");
  const margin = shown.search(/\S/);
  return {
    source: text.replace(/.*@fix\n|@\w+|§/g, ""),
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
  const tokens = (code.match(/\w+|\W+/g) ?? []).map((text) => ({ text, kind: kindOf(text) }));
  return { tokens, steps: tags.filter((tag) => tag !== change), change };
}

/** @param {string} word */
function kindOf(word) {
  return Object.keys(packed.words).find((kind) => packed.words[kind].includes(word)) ?? "";
}
