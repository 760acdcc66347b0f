// Shows an attempt: its verdict, what to do next, and its output.

/** @import { Choices } from "#generated/review.js" */
/** @import { WriteWords } from "../../locales/en/write.js" */
/** @import { Attempt } from "../runs/attempt.js" */
/** @import { Page } from "./page.js" */
import { html, nothing, render } from "lit-html";
import { byId, currentLanguage } from "../../site/shell.js";
import { button } from "../../site/widgets.js";
import { withCode } from "../../site/with-code.js";
import { setTask } from "../tasks/index.js";
import { answerChips, outputTitle, summaryOf } from "./answers.js";
import { explanation, headingOf } from "./explanation.js";
import { figure, seek } from "./figure.js";
import { picturePicker, treePicker } from "./pickers.js";
import { warningsOf } from "./test-results.js";

/** Laying out more than this would freeze the page. */
const LONGEST_SHOWN = 100_000;

/** @type {(page: Page, attempt: Attempt, say: WriteWords) => unknown} */
function nextSteps(page, attempt, say) {
  const [{ runs }, { line, review, trace }] = [page, attempt];
  const isSlow = trace.ending.kind === "limit" && trace.isCutOff && trace.ending.limit !== "output";
  const lesson = `lesson.html#lang=${currentLanguage()}&section=${setTask(attempt.job.task)?.section}`;
  const nearly = review.comparison?.nearly;
  const edit = (/** @type {number} */ line) => {
    page.isEditing = true;
    page.draw();
    page.editor.goTo(line);
  };
  const keepGoing = () => page.withJob((job) => runs.keepGoing(job));
  const trySizes = () => page.withJob((job) => runs.trySizes(job));
  const question = html`<span>${say.isItQueens}</span>
    ${button(say.yesQueens, () => runs.choose({ isAboutQueens: true }))}${button(say.notQueens, () => runs.choose({ isAboutQueens: false }))}`;
  return html`<div class="next-steps">
    ${nearly ? button(say.allowOrder[nearly], () => page.run({ order: nearly })) : nothing}
    ${review.mayBeQueens ? question : nothing}
    ${line ? button(say.edit(line), () => edit(line)) : nothing}
    ${attempt.review.openAt ? button(say.showStep, () => seek(attempt.review.openAt)) : nothing}
    ${isSlow ? button(say.keepGoing, keepGoing) : nothing}
    ${review.readsSize && !review.comparison && attempt.job.task === "queens" ? button(say.trySizes, trySizes) : nothing}
    ${attempt.grade && attempt.verdict === "correct" ? html`<a href=${lesson}>${say.toLesson}</a>` : nothing}</div>`;
}

/** The figure has the output only as far as its present step. @type {(attempt: Attempt | undefined, say: WriteWords) => unknown} */
function wholeOutput(attempt, say) {
  const { output = "", isCut = false } = attempt?.trace ?? {};
  const title = attempt ? outputTitle(attempt, say) : "";
  return html`${isCut ? html`<p class="note">${say.cut(attempt?.review.steps ?? 0)}</p>` : nothing}
    <details ?hidden=${!title}><summary>${withCode(title)}</summary>
      <pre id="output" role="group" aria-label=${say.output} tabindex="0">${output.slice(0, LONGEST_SHOWN)}</pre>
      ${output.length > LONGEST_SHOWN ? html`<p class="note">${say.outputCut}</p>` : nothing}</details>`;
}

/**
 * @param {Page} page
 * @param {Attempt | undefined} attempt
 * @param {string} old why the verdict no longer stands. What was said stays, to mend it by.
 * @param {WriteWords} say
 */
export function drawReport(page, attempt, old, say) {
  const { runs, workspace, caseVerdicts } = page;
  const which = caseVerdicts.length
    ? say.whichCase(workspace.caseIndex + 1, caseVerdicts.length)
    : "";
  const result = byId("result");
  const view = (/** @type {Attempt} */ attempt) => {
    const isSaid = !old || attempt.verdict !== "correct";
    return html`<div class="headline"><h2>${old || headingOf(attempt, say)}</h2>
        ${old ? nothing : html`<p>${which}${withCode(summaryOf(attempt, say))}</p>`}</div>
      ${answerChips(attempt, seek, say)}
      <div class="explanation">${isSaid ? [runs.remark && html`<p>${runs.remark(say)}</p>`, explanation(attempt, say, seek)] : nothing}</div>
      ${old ? nothing : nextSteps(page, attempt, say)}`;
  };
  render(attempt ? view(attempt) : nothing, result);
  const { verdict, line } = (!old && attempt) || {};
  const warned = verdict && attempt && warningsOf(attempt, say).length;
  for (const [name, value] of Object.entries({ verdict, line, warned })) {
    if (value) result.dataset[name] = `${value}`;
    else delete result.dataset[name];
  }
  render(wholeOutput(attempt, say), byId("details"));
  if (!attempt || !figure()) return;
  const choose = (/** @type {Choices} */ choices) => runs.choose(choices);
  // With no picture, the way back to one is beside the tree.
  const picture = picturePicker(attempt, choose, say);
  const hasPicture = attempt.review.reading || attempt.review.search?.grid;
  render(hasPicture ? picture : nothing, byId("picture-note"));
  render([treePicker(attempt, choose, say), hasPicture ? nothing : picture], byId("tree-note"));
}
