// What a run gave, and how that compares with what is expected. It needs no DOM.

/** @import { Comparison } from "#generated/review.js" */
/** @import { WriteWords } from "../../locales/en/write.js" */
/** @import { Attempt } from "../runs/attempt.js" */
import { html, nothing } from "lit-html";
import { withCode } from "../../site/with-code.js";

/** Laying out every one of a long list would freeze the page. */
const MOST_CHIPS = 300;
/** In characters. A chip's border and gap take as much room as five. */
const ROOM = { row: 72, chip: 5, quotation: 48 };

/** @typedef {{ text: string, status: string, position?: number | null }} Chip */

/** A value on one line, to stand in a sentence. @param {string} value */
function quoted(value) {
  const text = value
    .trim()
    .replace(/\s*\n\s*/g, " ⏎ ")
    .replaceAll("`", "'");
  return `\`${text.length > ROOM.quotation ? `${text.slice(0, ROOM.quotation)}…` : text}\``;
}

/** "It returned", or whatever else the program did with its result. @type {(attempt: Attempt, say: WriteWords) => string} */
function verbOf({ trace: { call } }, say) {
  if (!call?.returned) return say.printed;
  return call.changed ? say.changed(call.changed) : say.returned;
}

const resultOf = (/** @type {Attempt} */ { trace }) =>
  (trace.call?.returned ?? trace.output).trim();

/** Does the verdict's own sentence give the whole result? @param {Attempt} attempt */
function isQuotedWhole(attempt) {
  const { verdict, review, trace, grade } = attempt;
  const isQuoted = review.comparison || verdict === "finished" || (trace.call?.returned && !grade);
  const result = resultOf(attempt);
  return Boolean(isQuoted) && /^.+$/.test(result) && result.length <= ROOM.quotation;
}

/**
 * What the output is folded under, or "" if the verdict leaves nothing of it to see.
 * @type {(attempt: Attempt, say: WriteWords) => string}
 */
export function outputTitle(attempt, say) {
  const [output, result] = [attempt.trace.output.trim(), resultOf(attempt)];
  if (isQuotedWhole(attempt) || attempt.review.comparison?.isList)
    return output === result ? "" : output && say.output;
  const lines = result.split("\n").length;
  return output && `${verbOf(attempt, say)} ${lines > 1 ? say.lines(lines) : quoted(result)}`;
}

/** @type {(given: Comparison["given"], status: string) => number} */
const countOf = (given, status) => given.filter((it) => it.status === status).length;

/**
 * The sentence that follows the heading.
 * @type {(attempt: Attempt, say: WriteWords) => string}
 */
export function summaryOf(attempt, say) {
  const [{ job, review }, result] = [attempt, resultOf(attempt)];
  const { comparison } = review;
  const gave = result ? `${verbOf(attempt, say)} ${quoted(result)}` : say.printedNothing;
  if (!comparison) return isQuotedWhole(attempt) ? say.gave(gave) : "";
  const { isEqual, isList, nearly, given, missing } = comparison;
  if (nearly) return say.inAnotherOrder[nearly];
  if (!isList)
    return isEqual ? say.asExpected(gave) : say.notAsExpected(gave, quoted(job.expected ?? ""));
  if (isEqual) return say.allExpected(given.length);
  const [unexpected, repeated] = [countOf(given, "unexpected"), countOf(given, "repeated")];
  return say.differences({ given: given.length, unexpected, repeated, missing: missing.length });
}

/** @type {(title: string, chips: Chip[], seek: (position: number) => void, say: WriteWords) => unknown} */
function chipRow(title, chips, seek, say) {
  if (!chips.length) return nothing;
  const chip = (/** @type {Chip} */ { text, status, position }) => {
    const mark = say.statuses[status];
    const face = html`<code translate="no">${mark ? html`<span role="img" aria-label=${mark}>× </span>` : nothing}${quoted(text).slice(1, -1)}</code>`;
    return typeof position === "number"
      ? html`<button type="button" class="chip ${status}" data-position=${position} @click=${() => seek(position)}>${face}</button>`
      : html`<span class="chip ${status}">${face}</span>`;
  };
  const widthOf = (/** @type {Chip} */ { text }) =>
    Math.min(text.length, ROOM.quotation) + ROOM.chip;
  const isRight = (/** @type {Chip} */ it) => Number(it.status === "right");
  // Where they don't all fit, those that are wrong come first.
  const fits = chips.reduce((sum, it) => sum + widthOf(it), 0) <= ROOM.row;
  const ordered = fits ? chips : [...chips].sort((a, b) => isRight(a) - isRight(b));
  let used = 0;
  const first = ordered.filter((it) => {
    used += widthOf(it);
    return used <= ROOM.row;
  });
  const more = html`<details><summary>${say.more(chips.length - first.length)}</summary>
    <div>${ordered.slice(first.length, MOST_CHIPS).map(chip)}${chips.length > MOST_CHIPS ? "…" : nothing}</div></details>`;
  return html`<div class="chips"><span>${withCode(title)}</span>${first.map(chip)}${fits ? nothing : more}</div>`;
}

/** @type {(attempt: Attempt, seek: (position: number) => void, say: WriteWords) => unknown} */
export function answerChips(attempt, seek, say) {
  const { comparison, search } = attempt.review;
  if (!comparison?.isList) {
    const found = (search?.answers ?? [])
      .filter(({ text }) => text)
      .map((it) => ({ ...it, status: it.isWrong ? "unexpected" : "right" }));
    return chipRow(say.found, found, seek, say);
  }
  const given = comparison.given.map((it, at) => ({ ...it, position: comparison.positions[at] }));
  const missing = comparison.missing.map((text) => ({ text, status: "missing" }));
  return [
    chipRow(verbOf(attempt, say), given, seek, say),
    chipRow(say.missing, missing, seek, say),
  ];
}
