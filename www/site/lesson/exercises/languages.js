// The lesson's other languages are its JavaScript, statement for statement, with a few words changed.

/** @typedef {[from: string | RegExp, to: string][]} Rewrites */

/** @type {Rewrites} */
const PYTHON = [
  [/\n *\}$/gm, ""],
  [/^ +/gm, "$&$&"],
  [/function (.*) \{/g, "def $1:"],
  [/for \(let (\w+) = 0; \w+ < (\w+);.*/g, "for $1 in range($2):"],
  [/for \(const (\w+) of (.*)\) \{/g, "for $1 in $2:"],
  [/if \((.*)\).*/g, "if $1:"],
  [/const |;/g, ""],
  ["===", "=="],
  ["!", "not "],
  ["||", "or"],
  ["true", "True"],
  ["false", "False"],
  [".push(", ".append("],
];

/** @type {Rewrites} */
const CPP = [
  ["function is_safe(row, col)", "bool is_safe(int row, int col)"],
  ["function solve(row)", "void solve(int row)"],
  ["function", "void"],
  ["const move of", "auto move :"],
  [/let|const/g, "int"],
  ["===", "=="],
  [".push(", ".push_back("],
  [".pop()", ".pop_back()"],
];

/** @type {Rewrites} */
const JAVA = [
  ...CPP,
  ["bool", "static boolean"],
  ["void", "static void"],
  ["auto", "var"],
  ["queens[r]", "queens.get(r)"],
  ["push_back", "add"],
  ["pop_back()", "remove(queens.size() - 1)"],
];

/**
 * @template {string | string[]} Code
 * @param {Code} javascript
 * @returns {Record<string, Code>}
 */
export function inEveryLanguage(javascript) {
  const rewritten = (/** @type {Rewrites} */ rewrites) => {
    const rewrite = (/** @type {string} */ code) =>
      rewrites.reduce((text, [from, to]) => text.replaceAll(from, to), code);
    return /** @type {Code} */ (
      Array.isArray(javascript) ? javascript.map(rewrite) : rewrite(javascript)
    );
  };
  return { python: rewritten(PYTHON), javascript, cpp: rewritten(CPP), java: rewritten(JAVA) };
}
