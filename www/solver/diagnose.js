import init, { diagnose as diagnoseInWasm } from "#generated/diagnose.js";
import packed from "#generated/diagnose.packed.js";
import { optionsObject, quote, wholeNumber } from "./arguments.js";
import { unpack } from "./unpack.js";

/** @typedef {import("#generated/diagnose.js").Diagnosis} Diagnosis */

export const MAX_TEXT_BYTES = 16 * 1024 * 1024;

/** @type {Promise<unknown> | undefined} */
let loading;

/** Compiles the diagnose module, once. */
export function loadDiagnoser() {
  loading ??= (async () => init({ module_or_path: await unpack(packed) }))();
  return loading;
}

/**
 * Reads the output of an N-Queens program, in any usual format, and judges it.
 * @param {string} text Up to 16 MB.
 * @param {{ n?: number | null }} [options] `n` is needed only where the text doesn't show it.
 * @returns {Diagnosis}
 */
export function diagnose(text, options = {}) {
  return diagnoseInWasm(...checked(text, options), true);
}

/**
 * The same with `boards` left empty, for a page that shows only the findings.
 * @param {string} text
 * @param {{ n?: number | null }} options
 */
export function diagnoseBriefly(text, options) {
  return diagnoseInWasm(...checked(text, options), false);
}

/**
 * @param {unknown} text
 * @param {{ n?: number | null }} options
 * @returns {[string, number | undefined]}
 */
function checked(text, options) {
  const { n } = optionsObject(options);
  if (typeof text !== "string") throw new TypeError(`text must be a string, not ${quote(text)}`);
  // Each character is at least a byte, so this refuses a huge text without copying it.
  if (text.length > MAX_TEXT_BYTES) {
    const message = `text must be at most 16 MB, but this one has ${text.length} characters`;
    throw new RangeError(message, { cause: "text" });
  }
  return [text, n === undefined || n === null ? undefined : wholeNumber("n", n, 1, 32)];
}
