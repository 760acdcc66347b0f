// What stands below the editor: the cases, Run, and how the run is getting on.

/** @import { WriteWords } from "../../locales/en/write.js" */
/** @import { Page } from "./page.js" */
/** @import { Runs } from "../runs/runs.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { byId } from "../../site/shell.js";
import { alert, button, fieldOf } from "../../site/widgets.js";
import { isTooLong, MOST_CASES, ORDERS } from "../drafts/work.js";
import { isRunnable, LANGUAGES } from "../editor/languages.js";
import { downloadSize } from "../runners/index.js";
import { setTask } from "../tasks/index.js";
import { checkerLink } from "./ending.js";
import { picker } from "./menus.js";
import { slowness } from "./test-results.js";

const MOST_ROWS = 4;
/** @type {Record<string, string>} */
const MARKS = { correct: "✓", wrong: "×", error: "×", limit: "×" };

const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);

/** @type {(runs: Runs, name: string, task: string, say: WriteWords) => unknown} */
function progressOf(runs, name, task, say) {
  const { progress } = runs;
  if (!progress && !runs.failure) return nothing;
  if (!progress)
    return [
      alert(runs.failure?.(say) ?? ""),
      runs.isTooHeavy ? html`<p>${say.elsewhere} ${checkerLink()}</p>` : nothing,
    ];
  if (progress.stage !== "downloading") {
    const { standing } = progress;
    if (standing && progress.stage !== "starting") {
      const { passed, tests } = standing;
      return html`<div role="status"><p>${say.testing(Math.min(passed + 1, tests), tests)}</p>${slowness(standing, task, say)}</div>`;
    }
    const running = progress.n
      ? say.trying(progress.n)
      : say[progress.stage === "compiling" ? "compiling" : "running"];
    return html`<p role="status">${progress.stage === "starting" ? say.starting(name) : running}</p>`;
  }
  return html`<p role="status">${say.downloading(name, megabytes(progress.size))}</p>
    <div class="side-by-side"><progress aria-label=${name} max=${progress.size} value=${progress.bytes}></progress>
      ${button(say.cancel, () => runs.stop())}</div>`;
}

/** @type {(page: Page, say: WriteWords) => unknown} */
function caseTabs(page, say) {
  const { workspace } = page;
  const { cases } = workspace.work;
  const tab = (/** @type {number} */ at) => {
    const verdict = page.caseVerdicts[at] ?? "";
    const mark = html`<span class=${verdict} role="img" aria-label=${Reflect.get(say.verdicts, verdict)}> ${MARKS[verdict]}</span>`;
    return html`<button type="button" class="quiet" aria-pressed=${at === workspace.caseIndex} @click=${() => page.chooseCase(at)}>${say.case(at + 1)}${MARKS[verdict] ? mark : nothing}</button>`;
  };
  /** The button may go once it is pressed. @type {(label: string, change: () => void) => unknown} */
  const command = (label, change) => {
    const press = () => {
      page.update(change);
      byId("input").focus();
    };
    return button(label, press, "quiet");
  };
  const hasRoom = cases.length < MOST_CASES;
  return html`${cases.length > 1 ? html`<div id="cases">${cases.map((_, at) => tab(at))}</div>` : nothing}
    ${hasRoom ? command(say.addCase, () => workspace.addCase()) : nothing}
    ${cases.length > 1 ? command(say.removeCase, () => workspace.removeCase()) : nothing}
    ${hasRoom && workspace.opened.removedCases?.length ? command(say.undo, () => workspace.restoreCase()) : nothing}`;
}

/** @type {(page: Page, say: WriteWords) => unknown} */
function casePickers(page, say) {
  const { order, entry } = page.workspace.work;
  const call = page.runs.attempt?.trace.call;
  const names = [...new Set([entry, call?.name, ...(call?.others ?? [])])]
    .flatMap((it) => it || [])
    .sort();
  const functions = picker({
    id: "function",
    label: say.function,
    options: names.map((it) => [it, say.calls(it)]),
    value: call?.name ?? entry,
    choose: (it) => page.run({ entry: it }),
  });
  const orders = picker({
    id: "order",
    label: say.order,
    options: ORDERS.map((it) => [it, say.orders[it]]),
    value: order,
    choose: (it) => page.run({ order: it }),
  });
  const hasOrder = order !== "exact" || page.runs.attempt?.review.comparison?.isList;
  return [entry || names.length > 1 ? functions : nothing, hasOrder ? orders : nothing];
}

/** @type {(page: Page, say: WriteWords) => unknown} */
export function runBar(page, say) {
  const { workspace, runs, runtimes } = page;
  const { language, cases, task } = workspace.work;
  const name = isRunnable(language) ? LANGUAGES[language].name : "";
  /** @type {(id: "input" | "expected", hint: string) => unknown} */
  const box = (id, hint) => {
    const text = cases[workspace.caseIndex][id];
    const typed = (/** @type {Event} */ event) => {
      const { value } = fieldOf(event);
      if (isTooLong(value)) page.refuse((words) => words.tooLong);
      else page.update(() => workspace.changeCase({ [id]: value }));
    };
    const rows = text.split("\n", MOST_ROWS).length;
    return html`<label for=${id}>${say[id]}</label>
      <textarea id=${id} rows=${rows} wrap="off" spellcheck="false" autocapitalize="off" placeholder=${hint} .value=${live(text)} @input=${typed}></textarea>`;
  };
  const size =
    runs.progress || runs.failure || runtimes?.includes(language) ? 0 : downloadSize(language);
  // A set task has tests of its own.
  const isSet = Boolean(setTask(task));
  return html`<div id="progress">${progressOf(runs, name, task, say)}
      ${size && location.protocol !== "file:" ? html`<p class="note">${say[runtimes ? "firstRun" : "everyVisit"](name, megabytes(size))}</p>` : nothing}</div>
    ${isSet ? nothing : html`<div id="case-tools">${caseTabs(page, say)}${casePickers(page, say)}</div>`}
    <div id="case">${isSet ? box("input", say.optional) : [box("input", say.inputHint), box("expected", say.optional)]}</div>
    ${button(runs.progress ? say.stop : say.run, () => (runs.progress ? runs.stop() : page.run()), "primary")}`;
}
