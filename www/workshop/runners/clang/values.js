// The page's side of the hooks in caller.js: hands over the arguments, and writes down the results.

/** @import { Log } from "../log.js" */
/** @import { Call } from "../types.js" */
import { conventionsOf } from "./conventions.js";
import { crash, Stop } from "./stop.js";

/** @type {(value: any, depth: number) => unknown} */
const sizeOf = (value, depth) =>
  depth ? value.map((/** @type {unknown} */ it) => sizeOf(it, depth - 1)) : itemsOf(value).length;

/** @type {(value: any) => unknown[]} */
const itemsOf = (value) =>
  typeof value === "string" ? [...new TextEncoder().encode(value)] : value;

/** @type {(call: Call, log: Log, memory: () => ArrayBuffer) => WebAssembly.ModuleImports} */
export function callerHooks({ name, signature, arguments: calls, isJudged }, log, memory) {
  const asked = (signature && conventionsOf(signature)?.asked) ?? [];
  const waiting = [...calls];
  /** What is yet to be taken, with the next one last. @type {unknown[]} */
  let values = [];
  /** The lists that are being given, each as its items' literals. @type {string[][]} */
  const lists = [];
  /** The arguments before the call, its result, and the arguments after it. @type {string[][]} */
  const parts = [];
  const give = (/** @type {unknown} */ literal) => void lists.at(-1)?.push(`${literal}`);
  const refuse = () => {
    throw new Stop(crash("uncallable", { name }), 0);
  };
  return {
    refuse,
    next_call() {
      const given = waiting.shift();
      const withSizes = (/** @type {unknown} */ value, /** @type {number} */ at) => [
        value,
        ...(asked[at]?.sizes ?? []).map((_, depth) => sizeOf(value, depth)),
      ];
      values = given?.flatMap(withSizes).reverse() ?? [];
      return Boolean(given);
    },
    take_size() {
      const items = itemsOf(values.pop());
      if (!Array.isArray(items)) return refuse();
      for (let at = items.length - 1; at >= 0; at--) values.push(items[at]);
      return items.length;
    },
    take_number() {
      const value = values.pop();
      if (typeof value === "string" && value.length === 1) return value.charCodeAt(0);
      return ["number", "boolean"].includes(typeof value) ? Number(value) : refuse();
    },
    open_list: () => lists.push([]),
    close_list() {
      const items = lists.pop() ?? [];
      if (lists.length) give(`[${items.join(", ")}]`);
      else parts.push(items);
    },
    give_integer: give,
    give_number: give,
    give_boolean: (/** @type {number} */ value) => give(Boolean(value)),
    give_character: (/** @type {number} */ code) =>
      give(JSON.stringify(String.fromCharCode(code & 255))),
    give_string(/** @type {number} */ address) {
      const bytes = new Uint8Array(memory(), address);
      give(JSON.stringify(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)))));
    },
    end_call() {
      const [before, [result = null], after] = parts.splice(0);
      if (isJudged) return log.print(`\x1e${result}\n`, true);
      if (result !== null) log.print(`${result}\n`, true);
      log.literals = { before, result, after };
    },
  };
}
