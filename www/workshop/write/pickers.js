// Beside the picture and the tree: which of the program's variables each was drawn from.

/** @import { Choices } from "#generated/review.js" */
/** @import { WriteWords } from "../../locales/en/write.js" */
/** @import { Attempt } from "../runs/attempt.js" */
import { html, nothing } from "lit-html";
import { lacksBoard } from "../tasks/index.js";
import { picker } from "./menus.js";

/** @typedef {(attempt: Attempt, choose: (choices: Choices) => void, say: WriteWords) => unknown} Picker */
/** @typedef {[value: string, text: string][]} Options */

/** No variable has this name. */
const QUICK_RETURNS = "()";

/** @type {Picker} */
function boardPicker({ review: { reading, offered } }, choose, say) {
  /** @type {Options} */
  const readings = offered.map((it) => [it.id, say.reading(it)]);
  return picker({
    id: "reading",
    label: say.boardFrom,
    options: [...readings, ["", say.noBoard]],
    value: reading?.id ?? "",
    text: reading ? say.drawnFrom(reading.variable) : undefined,
    choose: (chosen) => choose({ chosen }),
  });
}

/** @type {Picker} */
export function picturePicker(attempt, choose, say) {
  const { search, offered, findings } = attempt.review;
  if (offered.length && !search?.grid && !lacksBoard(attempt.job.task))
    return boardPicker(attempt, choose, say);
  if (!search?.offeredGrids.length)
    return findings.length ? html`<span class="note">${say.noBoardFound}</span>` : nothing;
  /** @type {Options} */
  const grids = search.offeredGrids.map((it) => [it, say.drawnFrom(it)]);
  const inUse = search.marks ? say.withMarks(search.marks) : say.asGrid;
  return picker({
    id: "grid",
    label: say.gridFrom,
    options: [...grids, ["", say.noGrid]],
    value: search.grid ?? "",
    text: search.grid ? inUse : undefined,
    choose: (grid) => choose({ grid }),
  });
}

/** @type {Picker} */
export function treePicker(
  { review: { search, reading }, choices: { showsEveryCall } },
  choose,
  say,
) {
  if (!search) return nothing;
  const { labels, offeredLabels, quickReturns } = search;
  /** @type {Options} */
  const options = offeredLabels.map(({ variable, way }) => [variable, say.labels[way](variable)]);
  options.push(["", say.noLabels]);
  if (showsEveryCall) options.push([QUICK_RETURNS, say.hideQuickReturns]);
  else if (quickReturns) options.push([QUICK_RETURNS, say.showQuickReturns(quickReturns)]);
  if (options.length === 1) return nothing;
  // Beside a picture, the tree has half the width.
  const isBrief = (reading || search.grid) && labels?.way !== "place";
  const worded = isBrief ? say.labelledBy : say.labels[labels?.way ?? ""];
  const text = labels ? worded(labels.variable) : say.noLabels;
  return picker({
    id: "labels",
    label: say.labelsFrom,
    options,
    value: labels?.variable ?? "",
    text: quickReturns && !showsEveryCall ? say.someHidden(text, quickReturns) : text,
    choose: (it) =>
      choose(it === QUICK_RETURNS ? { showsEveryCall: !showsEveryCall } : { labels: it }),
  });
}
