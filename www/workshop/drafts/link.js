// A program in a link. Anyone can write the plain form, and the page writes the packed one.
// Each case is packed apart, so that damage to one spares the program and the others.

/** @import { Case, Work } from "./work.js" */
import { tidy } from "../../figure/common/attribute-kinds.js";
import { pack } from "../../figure/engine/pack.js";
import { unpack } from "../../figure/engine/unpack.js";
import { isRunnable, languageIn } from "../editor/languages.js";
import { BLANK, isTooLong, MOST_BYTES, MOST_CASES, ORDERS, TASKS } from "./work.js";

export const LINK_NAMES = "language task source input expected packed case order function".split(
  " ",
);

const VERSION = "1.";
/** Both texts at their longest, with every byte escaped. */
const LONGEST = 12 * MOST_BYTES + 100;
const OTHER_NAMES = {
  py: "python",
  python3: "python",
  js: "javascript",
  node: "javascript",
  "c++": "cpp",
};

/** @typedef {"damagedLink" | "longLink" | "laterLink"} LinkFault */

/**
 * Forms write a space as +. Where a space is %20, a + is a plus.
 * @type {(fragment: string) => [name: string, value: string | null][]} null where one is damaged
 */
function valuesIn(fragment) {
  const text = fragment.includes("%20") ? fragment : fragment.replaceAll("+", " ");
  return text.split("&").map((pair) => {
    const [name, value = ""] = pair.split(/=(.*)/s);
    try {
      return [name, decodeURIComponent(value)];
    } catch {
      return [name, null];
    }
  });
}

/** @type {(texts: unknown[]) => string[] | LinkFault} */
function checked(texts) {
  if (!texts.every((it) => typeof it === "string")) return "damagedLink";
  if (texts.some(isTooLong)) return "longLink";
  return texts.map((text) => text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"));
}

/** @param {string[]} pair */
async function packPair(pair) {
  const base64 = await pack(JSON.stringify(pair));
  return VERSION + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @type {(packed: string | null) => Promise<string[] | LinkFault>} */
async function unpackPair(packed) {
  if (!packed?.startsWith(VERSION)) return /^\d+\./.test(`${packed}`) ? "laterLink" : "damagedLink";
  try {
    const base64 = packed.slice(VERSION.length).replaceAll("-", "+").replaceAll("_", "/");
    const bytes = await unpack(base64, LONGEST);
    if (bytes.byteLength > LONGEST) return "longLink";
    const [first, second] = JSON.parse(new TextDecoder().decode(bytes));
    return checked([first, second]);
  } catch {
    return "damagedLink";
  }
}

/** @type {(named: string | null | undefined, source: string) => Work["language"]} */
function languageOf(named, source) {
  // The pluses of a bare C++ have been taken for spaces.
  const asked = tidy(named?.replace(/^c {2}$/i, "cpp") || (languageIn(source) ?? BLANK.language));
  const language = Object.entries(OTHER_NAMES).find(([it]) => it === asked)?.[1] ?? asked;
  return isRunnable(language) ? language : "other";
}

/**
 * @param {string} fragment without its #
 * @returns {Promise<{ work?: Work, fault?: LinkFault, unknownTask?: string, lostCases?: number }>} none, if it names no program
 */
export async function readLink(fragment) {
  if (fragment.length > LONGEST) return { fault: "longLink" };
  const pairs = valuesIn(fragment);
  const values = new Map(pairs);
  if (!LINK_NAMES.some((name) => values.has(name))) return {};
  const given = (/** @type {string} */ name) => (values.has(name) ? values.get(name) : "");
  const packed = values.get("packed");
  const program = packed === undefined ? checked([given("source")]) : await unpackPair(packed);
  if (typeof program === "string") return { fault: program };

  const [source, input = given("input")] = program;
  const first = checked([input, given("expected")]);
  const listed = pairs.filter(([name]) => name === "case").map(([, value]) => value);
  const read = await Promise.all(listed.slice(0, MOST_CASES).map(unpackPair));
  /** @type {Case[]} */
  const cases = (listed.length ? read : [first])
    .filter((it) => typeof it !== "string")
    .map(([input, expected]) => ({ input, expected }));
  const lostCases = (listed.length || 1) - cases.length;
  const spared = checked([input, ""]);
  if (!cases.length) cases.push({ input: Array.isArray(spared) ? spared[0] : "", expected: "" });

  const task = TASKS.find((it) => it === tidy(values.get("task") || BLANK.task));
  const work = {
    name: "",
    source,
    cases,
    language: languageOf(values.get("language"), source),
    task: task ?? "free",
    order: ORDERS.find((it) => it === values.get("order")) ?? BLANK.order,
    entry: values.get("function") ?? "",
  };
  return { work, lostCases, unknownTask: (!task && values.get("task")) || undefined };
}

/** @type {(work: Work, page: string) => Promise<string>} */
export async function linkTo({ language, source, task, cases, order, entry }, page) {
  const values = new URLSearchParams({ language, task });
  if (order !== BLANK.order) values.set("order", order);
  if (entry) values.set("function", entry);
  values.set("packed", await packPair([source, cases[0].input]));
  if (cases.length > 1 || cases[0].expected)
    for (const it of cases) values.append("case", await packPair([it.input, it.expected]));
  return new URL(`#${values}`, page).href;
}
