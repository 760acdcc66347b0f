// What this page accepts, and a judge's GCC may not. What can't be told is left unsaid.

/** @import { Warning } from "../types.js" */
import { blank, codeOf, lineAt, withoutComments } from "./source.js";

const STREAMS = "iomanip sstream fstream";

/** Some of the names in each header, and the other headers that bring them in GCC's library. */
const HEADERS = Object.entries({
  algorithm: ["sort reverse next_permutation prev_permutation count unique max_element", ""],
  bitset: ["bitset", ""],
  climits: ["INT_MAX INT_MIN LLONG_MAX", ""],
  cmath: ["sqrt pow fabs floor ceil y0 y1 j0 j1", ""],
  cstdio: ["printf scanf puts putchar getchar", `ios iostream string bitset ${STREAMS}`],
  cstring: ["memset memcpy memmove strlen strcpy strcat strcmp", ""],
  iomanip: ["setw setfill setprecision", ""],
  ios: ["left right", `iostream ${STREAMS}`],
  iostream: ["cin cout", ""],
  map: ["map", ""],
  numeric: ["accumulate iota", ""],
  queue: ["queue priority_queue", ""],
  set: ["set", ""],
  stack: ["stack", ""],
  unordered_map: ["unordered_map", ""],
  unordered_set: ["unordered_set", ""],
  vector: ["vector", "queue"],
}).map(([header, [names, others]]) => ({
  header,
  names: names.split(" "),
  sources: `${header} ${others} bits/stdc++.h`.split(/ +/),
}));

/** Any header but these may bring any name. */
const KNOWN_HEADERS = [
  ...HEADERS.flatMap((it) => it.sources),
  ..."array cassert cctype cstdlib ctime deque list utility".split(" "),
];

const CONDITIONAL = /^[ \t]*#\s*if.*?#\s*endif/gms;
const DIRECTIVE = /^[ \t]*#(\\\n|.)*/gm;

/** @type {[Warning["kind"], RegExp][]} */
const MICROSOFT = [
  ["visualStudio", /(?<=#\s*include\s*["<])(stdafx|pch)\.h/],
  ["windows", /(?<=#\s*include\s*["<])(conio|windows)\.h/],
  ["windows", /%\d*I64[a-z]/],
];

/** Where a program first uses a name that it doesn't seem to declare, or −1. */
function firstUse(/** @type {string} */ code, /** @type {string} */ name) {
  const declared = `((?<!\\b(return|else|do)\\s*)(?<=[\\w>])\\s+|[*&,]\\s*)${name}\\b(?!\\s*<)`;
  const lines = code.replace(DIRECTIVE, blank);
  if (new RegExp(`define\\s+${name}\\b`).test(code) || new RegExp(declared).test(lines)) return -1;
  const next = /[a-z]/.test(name) ? "\\s*([(<]|>>)" : "\\b";
  const compiled = code.replace(CONDITIONAL, blank).replace(DIRECTIVE, blank);
  return compiled.search(`(?<![\\w.]|->)${name}${next}`);
}

/**
 * @param {string} language
 * @param {string} source
 * @param {Warning[]} ofMends with `mayClash` for each name that had to be mended
 * @param {boolean} hasAllHeaders as a function on LeetCode has
 * @returns {Warning[]}
 */
export function warningsOf(language, source, ofMends, hasAllHeaders) {
  const [text, code] = [withoutComments(source), codeOf(source)];
  const included = [...text.matchAll(/#\s*include\s*["<](.*?)[">]/g)]
    .map(([, header]) => header.replace(/^(\w+)\.h$/, "c$1"))
    .concat(hasAllHeaders ? "bits/stdc++.h" : []);
  const headers = language === "cpp" ? HEADERS : [];
  const has = (/** @type {(typeof HEADERS)[0]} */ { sources }) =>
    sources.some((it) => included.includes(it));
  const canTell = included.every((it) => KNOWN_HEADERS.includes(it));
  const absent = headers.filter((it) => canTell && !has(it));

  /** @type {Warning[]} */
  const warnings = [];
  for (const warning of ofMends) {
    const home =
      warning.kind === "mayClash" && headers.find((it) => it.names.includes(warning.name));
    if (home && has(home)) warnings.push({ ...warning, kind: "clash" });
    else if (!home || !absent.includes(home)) warnings.push(warning);
  }
  for (const { header, names } of absent) {
    const uses = names
      .map((name) => ({ name, at: firstUse(code, name) }))
      .filter(({ at }) => at >= 0);
    const [use] = uses.sort((a, b) => a.at - b.at);
    if (use) warnings.push({ kind: "include", line: lineAt(code, use.at), name: use.name, header });
  }
  for (const [kind, pattern] of MICROSOFT) {
    const found = pattern.exec(text.replace(CONDITIONAL, blank));
    if (found) warnings.push({ kind, line: lineAt(text, found.index), name: found[0] });
  }
  return warnings
    .sort((a, b) => a.line - b.line)
    .filter((it, _, all) => it === all.find(({ name }) => name === it.name));
}
