// The languages that the editor knows, and a guess at which one a text is in.

import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";

export const LANGUAGES = {
  python: { name: "Python", support: python(), indent: "    ", ending: "py", file: /\.pyw?$/i },
  javascript: {
    name: "JavaScript",
    support: javascript(),
    indent: "  ",
    ending: "js",
    file: /\.[cm]?js$/i,
  },
  c: { name: "C", support: cpp(), indent: "    ", ending: "c", file: /\.c$/i },
  cpp: {
    name: "C++",
    support: cpp(),
    indent: "    ",
    ending: "cpp",
    file: /\.(cpp|cc|cxx|c\+\+)$/i,
  },
};

/** @typedef {keyof typeof LANGUAGES} Runnable */
/** @typedef {Runnable | "other"} Language the others are sent to the checker */

/** @type {(language: unknown) => language is Runnable} */
export const isRunnable = (language) => Object.hasOwn(LANGUAGES, String(language));

export const parserOf = (/** @type {Runnable} */ language) =>
  LANGUAGES[language].support.language.parser;

/** Any one of these settles it, and the first counts. @type {[Language, RegExp][]} */
const SURE_SIGNS = [
  [
    "other",
    /^[ \t]*(package main\b|fn main\(|public (static|class)\b|import java\.|using System\b)/m,
  ],
  ["cpp", /^[ \t]*(#\s*include\s*<(\w+|bits.stdc\+\+\.h)>|using namespace\b|public\s*:)|\bstd::/m],
  ["c", /^[ \t]*(#\s*include\b|(int|void) main ?\(|int totalNQueens ?\(|char ?\*\*\*)/m],
];

/** C++ that keeps to C's headers gives itself away by a bare `bool`, `new` or a reference. */
const CPP_IN_DISGUISE = /^bool\b|\bnew (int|bool)\b|\bint ?& ?\w/m;

/** @type {[Language, RegExp][]} */
const SIGNS = [
  ["python", /^[ \t]*(def \w+\(.*|for \w+ in .*|while .*|if .*):[ \t]*(#.*)?$/m],
  ["javascript", /^[ \t]*(function\*? \w+ ?\(|(const|let|var) \w+ ?=)|\bconsole\.log\(/m],
];

/**
 * Undefined unless the text shows the signs of just one.
 * @param {string} source
 */
export function languageIn(source, fileName = "") {
  const named = Object.entries(LANGUAGES).find(([, { file }]) => file.test(fileName))?.[0];
  if (isRunnable(named)) return named;
  const shownOf = (/** @type {[Language, RegExp][]} */ signs) =>
    signs.filter(([, sign]) => sign.test(source)).map(([language]) => language);
  const [[sure], likely] = [shownOf(SURE_SIGNS), shownOf(SIGNS)];
  if (sure === "c" && CPP_IN_DISGUISE.test(source) && !source.includes("stdbool")) return "cpp";
  return sure ?? (likely.length === 1 ? likely[0] : undefined);
}
