// What copying from a blog or a PDF does to code: finding it, and undoing it where that can be done.

/** @import { Runnable } from "./languages.js" */
import { lineAt } from "../runners/clang/source.js";
import { parserOf } from "./languages.js";

export const ODD_SPACE = /[\u00a0\u2002-\u200b\u202f\u2060\u3000\ufeff]/g;
const WITHOUT_WIDTH = /[\u200b\u2060\ufeff]/;
const CURLY_QUOTE = /[“”‘’＂＇]/g;
const WIDE_SIGN = /[！＃-＆（-＠［-｀｛-～【】。–−]/g;
/** @type {Record<string, string>} */
const PLAIN = {
  "“": '"',
  "”": '"',
  "‘": "'",
  "’": "'",
  "【": "[",
  "】": "]",
  "。": ".",
  "–": "-",
  "−": "-",
};

/** @typedef {"lineNumbers" | "spaces" | "quotes" | "punctuation" | "lineBreaks"} Kind */
/** @typedef {{ line: number, mended: string } | undefined} Found */

/**
 * Where a pattern stands in the code itself. In strings and comments it may be meant.
 * @type {(source: string, pattern: RegExp, language: Runnable) => number[]}
 */
function placesOf(source, pattern, language) {
  const found = [...source.matchAll(pattern)].map(({ index }) => index);
  if (!found.length) return found;
  const tree = parserOf(language).parse(source.replace(ODD_SPACE, " "));
  const isText = /String|Comment|CharLiteral|RegExp|PreprocArg|FormatSpec/;
  return found.filter((at) => !isText.test(tree.resolveInner(at, 1).name));
}

/** Of several ways to mend a text, the one whose indents line up best. @param {string[]} texts */
function tidiest(texts) {
  const untidiness = (/** @type {string} */ text) => {
    const indents = new Set(text.match(/^ +(?=\S)/gm)?.map((it) => it.length));
    return 100 * indents.size + Math.abs(Math.min(...indents, 50) - 4);
  };
  return texts.reduce((best, it) => (untidiness(it) < untidiness(best) ? it : best));
}

/** @param {string[]} lines */
function dedented(lines) {
  const filled = lines.filter((it) => it.trim());
  const margin = filled.reduce((least, it) => Math.min(least, it.search(/\S/)), Infinity);
  return lines.map((it) => it.slice(margin)).join("\n");
}

/** They stand before each line, or all together above or below the code. @type {(source: string) => Found} */
function lineNumbers(source) {
  const column = source.match(/^\s*(?:\d+\s*\n){3,}|(?:\n[ \t]*\d+[ \t]*){3,}\s*$/);
  const isCounting = column?.[0].match(/\d+/g)?.every((it, index) => Number(it) === index + 1);
  if (column && isCounting) {
    const at = (column.index ?? 0) + column[0].search(/\d/);
    return {
      line: lineAt(source, at),
      mended: source.replace(column[0], column.index ? "\n" : ""),
    };
  }
  const lines = source.split("\n");
  const labels = lines.map((it) => it.match(/^\s*(\d+)(?:[.:)、]|\s*\|)?/));
  const numbers = labels.flatMap((it) => (it ? Number(it[1]) : []));
  const following = numbers.filter((it, index) => it === numbers[index - 1] + 1).length;
  if (following < 2 || following + 1 < 0.8 * lines.filter((it) => it.trim()).length) return;
  // The numbers may be padded to one width, on either side.
  const widest = labels.reduce((most, it) => Math.max(most, it?.[0].length ?? 0), 0);
  const cutAt = (/** @type {(label: string) => number} */ width) =>
    lines.map((it, index) => (labels[index] ? it.slice(width(labels[index][0])) : it));
  const cuts = [cutAt((label) => label.length)];
  if (
    lines.every((it, index) => !labels[index] || !it.slice(labels[index][0].length, widest).trim())
  )
    cuts.push(cutAt(() => widest));
  return { line: labels.findIndex(Boolean) + 1, mended: tidiest(cuts.map(dedented)) };
}

/** A full-width space stands for one, two or four plain ones. @type {(source: string, language: Runnable) => Found} */
function oddSpaces(source, language) {
  const places = placesOf(source, ODD_SPACE, language);
  if (!places.length) return;
  const inCode = new Set(places);
  const withIndents = (/** @type {number} */ width) =>
    source.replace(ODD_SPACE, (space, at) => {
      if (!inCode.has(at)) return space;
      if (WITHOUT_WIDTH.test(space)) return "";
      const isIndent =
        space === "\u3000" && !source.slice(source.lastIndexOf("\n", at) + 1, at).trim();
      return " ".repeat(isIndent ? width : 1);
    });
  return { line: lineAt(source, places[0]), mended: tidiest([2, 4, 1].map(withIndents)) };
}

/** @type {(pattern: RegExp) => (source: string, language: Runnable) => Found} */
const oddSigns = (pattern) => (source, language) => {
  const places = placesOf(source, pattern, language);
  if (!places.length) return;
  const inCode = new Set(places);
  const mended = source.replace(pattern, (sign, at) =>
    inCode.has(at) ? (PLAIN[sign] ?? sign.normalize("NFKC")) : sign,
  );
  return { line: lineAt(source, places[0]), mended };
};

/** In each language, what no line can hold: something that must end its line, and then more code. */
const RUN_TOGETHER = {
  python: /:\s*(def|for|if|while) [^:]*:/,
  javascript: /;\s*\/\/.*[;{].*\}/,
  c: /#\s*include\s*<[\w./+]+>\s*[#\w]|;\s*\/\/.*[;{].*\}/,
};

/** @type {(source: string, language: Runnable) => number | undefined} */
function lineWithoutBreaks(source, language) {
  const lines = source.split("\n");
  const at = lines.findIndex((it) => it.length > 80 && it.length * 2 > source.length);
  const sign = RUN_TOGETHER[language === "cpp" ? "c" : language];
  // The start is enough to tell by, and these patterns are slow on a very long text.
  return at >= 0 && sign.test(lines[at].trim().slice(0, 1000)) ? at + 1 : undefined;
}

/** Each is looked for once those before it are mended. @type {[Kind, typeof oddSpaces][]} */
const MENDS = [
  ["lineNumbers", lineNumbers],
  ["quotes", oddSigns(CURLY_QUOTE)],
  ["spaces", oddSpaces],
  ["punctuation", oddSigns(WIDE_SIGN)],
];

/**
 * Each kind of damage with its first line, and the text without any that can be mended.
 * @param {string} source
 * @param {Runnable} language
 */
export function damageIn(source, language) {
  /** @type {{ kind: Kind, line: number }[]} */
  const found = [];
  let mended = source;
  for (const [kind, find] of MENDS) {
    const damage = find(mended, language);
    if (damage) found.push({ kind, line: damage.line });
    mended = damage?.mended ?? mended;
  }
  const line = lineWithoutBreaks(mended, language);
  if (line) found.push({ kind: "lineBreaks", line });
  return { found, mended };
}
