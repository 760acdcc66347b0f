// A set task's statement, its hints, and last our answer.

/** @import { WriteWords } from "../../locales/en/write.js" */
/** @import { Page } from "./page.js" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import ANSWERS from "#generated/answers.js";
import { currentLanguage } from "../../site/shell.js";
import { button } from "../../site/widgets.js";
import { withCode } from "../../site/with-code.js";
import { setTask, wordsOf } from "../tasks/index.js";
import { statement } from "../tasks/statement.js";

/** @type {(page: Page, isOpen: boolean, say: WriteWords) => unknown} */
export function assignment(page, isOpen, say) {
  const { task, language } = page.workspace.work;
  const facts = setTask(task);
  if (!facts) return nothing;
  const { title, hints } = wordsOf(facts, currentLanguage());
  const source = ANSWERS[task][language]?.answer;
  const answer = html`<details><summary>${say.ourAnswer}</summary>
    <pre class="answer" translate="no" role="group" aria-label=${say.ourAnswer} tabindex="0">${source}</pre>
    ${button(say.watchAnswer, () => page.watchAnswer())}</details>`;
  const lack = language === "c" && !source ? html`<p class="warning">${say.notInC}</p>` : nothing;
  const help = hints.reduceRight(
    (/** @type {unknown} */ rest, hint, index) =>
      html`<details><summary>${say.hint(index + 1)}</summary><p>${withCode(hint)}</p>${rest}</details>`,
    source ? answer : nothing,
  );
  return keyed(
    task,
    html`<details .open=${isOpen}><summary><h2>${title}</h2><span>${say.statement}</span></summary>
    ${lack}${statement(facts, currentLanguage())}${help}</details>`,
  );
}
