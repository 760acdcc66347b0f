// What came of a set task's tests, in sentences.

/** @import { WriteWords } from "../../locales/en/write.js" */
/** @import { Attempt } from "../runs/attempt.js" */
/** @import { Grade, Standing } from "../runs/grading.js" */
import { html, nothing } from "lit-html";
import { currentLanguage } from "../../site/shell.js";
import { withCode } from "../../site/with-code.js";
import { LANGUAGES } from "../editor/languages.js";
import { setTask, wordsOf } from "../tasks/index.js";
import { inWords } from "../tasks/remarks.js";
import { warningText } from "./ending.js";

const LONGEST_INPUT = 250;

function ownWords(/** @type {string} */ name) {
  const task = setTask(name);
  return task && wordsOf(task, currentLanguage());
}

/** @type {(standing: Standing, task: string, say: WriteWords) => unknown} */
export const slowness = ({ slowness }, task, say) =>
  slowness ? html`<p class="slow">${say.slow(slowness)}${ownWords(task)?.faster}</p>` : nothing;

/** A run shows these wherever it is meant to go. The others are only what some compiler refuses. */
const FAULTS = ["noValue", "unset"];

/**
 * What worked here, and may not elsewhere.
 * @type {(attempt: Attempt, say: WriteWords) => unknown[]}
 */
export function warningsOf({ job: { task, language }, grade, trace, isOurs, review }, say) {
  if (isOurs) return [];
  const judge = setTask(task)?.judge;
  const seen = (grade ?? trace).warnings.filter(
    ({ kind }) => FAULTS.includes(kind) || (judge && !judge.forgives?.includes(kind)),
  );
  const known = [
    judge?.lacks?.includes(language) && say.judgeLacks(LANGUAGES[language].name),
    judge?.isTooSlow?.includes(language) && ownWords(task)?.tooSlow,
    judge?.refusesTrailingSpace && grade?.hasTrailingSpace && say.trailingSpace,
  ];
  const unsaid = seen.filter(({ kind }) => !review.facts.some(({ fact }) => fact.kind === kind));
  return [...unsaid.map(warningText), ...known.filter(Boolean)];
}

/** @type {(grade: Grade, say: WriteWords) => unknown} */
export function testResults({ passed, tests, failedOn, judgement, status }, say) {
  if (failedOn === undefined) return html`<p>${say.allPassed(tests)}</p>`;
  // Numbers share a line, and a board keeps its rows.
  const input = failedOn.trim().replace(/\s+(?=\d)/g, " ");
  const shown = input.length > LONGEST_INPUT ? `${input.slice(0, LONGEST_INPUT)}…` : input;
  const which = passed === tests ? say.faultSeen : say.failedTest(passed + 1, tests);
  const why = status
    ? say.exitStatus(status)
    : inWords(judgement?.remarks ?? [], currentLanguage());
  return html`<p class="remarks">${which}<code translate="no">${shown}</code></p>
    ${why ? html`<p class="remarks">${withCode(why)}</p>` : nothing}`;
}

/** @type {(grade: Grade, say: WriteWords) => unknown} */
export const unfitInput = ({ unfit }, say) =>
  unfit
    ? html`<p class="note">${say.ownInputUnused}${inWords(unfit, currentLanguage()) || say.unlikeSample}</p>`
    : nothing;
