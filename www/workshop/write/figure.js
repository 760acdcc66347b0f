// The figure that plays an attempt's recording.

/** @import { Figure } from "../../figure/element/figure.js" */
/** @import { Attempt } from "../runs/attempt.js" */
import { PURPOSE } from "../../figure/element/hooks.js";
import { byId } from "../../site/shell.js";

export const figure = () => /** @type {Figure | null} */ (byId("figure").firstElementChild);

/** @param {number} position */
export function seek(position) {
  figure()?.pause();
  figure()?.seek(position);
}

/** @type {(attempt: Attempt, keepsPlace?: boolean) => Promise<void>} */
export async function showRecording(attempt, keepsPlace = false) {
  if (!attempt.review.steps) return byId("figure").replaceChildren();
  const trace = Object.assign(document.createElement("dfs-trace"), {
    [PURPOSE]: "workbench",
    recording: attempt.recording,
    position: (keepsPlace ? figure()?.state?.position : undefined) ?? attempt.review.openAt,
    base: attempt.review.reading?.base ?? 0,
    speed: 5,
    // Our answer isn't in the editor.
    panels: `board tree controls variables stack console${attempt.isOurs ? " code" : ""}`,
  });
  const pickerInUse = document.querySelector("#figure select:focus")?.id;
  trace.append(
    byId("picture-note") ?? newSlot("picture-note"),
    byId("tree-note") ?? newSlot("tree-note"),
  );
  byId("figure").replaceChildren(trace);
  await figure()?.ready;
  if (pickerInUse) byId(pickerInUse)?.focus();
}

const newSlot = (/** @type {string} */ slot) =>
  Object.assign(document.createElement("div"), { id: slot, slot });
