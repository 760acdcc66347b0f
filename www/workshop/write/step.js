// Keeps the editor and the answers at the figure's step.

/** @import { Page } from "./page.js" */
import WRITE_WORDS from "#generated/words/write.js";
import { LINES } from "../../figure/element/hooks.js";
import { currentLanguage } from "../../site/shell.js";
import { figure, seek } from "./figure.js";

/** Where the run is in the editor's text, as long as that is the text that ran. */
const linesOfRun = (/** @type {Page} */ { runs, workspace }) =>
  runs.attempt?.job.source === workspace.work.source ? figure()?.[LINES] : undefined;

/** @type {(page: Page, line: number) => void} */
export function seekLine(page, line) {
  const position = linesOfRun(page)?.next(line);
  if (position !== undefined) seek(position);
}

/** @param {Page} page */
export function drawStep(page) {
  const { waiting } = WRITE_WORDS[currentLanguage()];
  const lines = linesOfRun(page);
  const texts = page.workspace.work.source.split("\n");
  /** @type {[number, string][]} */
  const notes = [...(lines?.waiting ?? [])]
    // The page's own call would seem to wait on the program's last outermost line.
    .filter(([line]) => !page.runs.attempt?.trace.call || /^\s/.test(texts[line - 1]))
    .map(([line, calls]) => [line, waiting(calls)]);
  page.editor.showStep(lines?.line, notes);
  const position = `${figure()?.state?.position}`;
  for (const chip of document.querySelectorAll("button.chip"))
    chip.setAttribute("aria-current", `${chip.getAttribute("data-position") === position}`);
}

/** Before its first step a run is nowhere yet, so whoever is typing keeps their place. */
export function followStep(/** @type {Page} */ page) {
  drawStep(page);
  const line = linesOfRun(page)?.line;
  if (line && (figure()?.state?.position || !page.editor.hasFocus)) page.editor.reveal(line);
}
