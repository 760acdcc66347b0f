// The line under the board that shows how a strategy tests a square.

/** @import { Picture } from "#generated/search.js" */
/** @import { Scene } from "../element/scene.js" */
import { html, nothing } from "lit-html";
import { isBruteForce } from "../problems/queens-sentence.js";
import { binary } from "./shapes.js";
import { ARRAYS } from "./widgets.js";

const SHIFTS = { column: "", diagonal: "→", antidiagonal: "←" };

/** @param {Scene} scene */
function content({ settings: { n, strategy }, picture, words: { queens: say }, player }) {
  /** @type {Picture} */
  const { lookups, walked, masks } = picture;
  if (strategy === "fewest") return say.safeCounts();
  if (strategy === "bits") {
    const mask = masks[masks.length - 1];
    return ARRAYS.map(
      ([line, name]) =>
        html`<code class=${line}>${name}${SHIFTS[line]} ${binary(mask[line], n)}</code>`,
    );
  }
  if (player.isFast || !lookups.length) return nothing;
  if (strategy === "scan") return say.walked(walked.length);
  return ARRAYS.map(([line, name]) => {
    const lookup = lookups.find((it) => it.line === line);
    if (!lookup) return nothing;
    const { index, marked } = lookup;
    return html`<span class="${line} ${marked ? "hit" : ""}"><code>${name}[${index}]</code> ${marked ? say.marked() : say.free()}</span>`;
  });
}

/** @param {Scene} scene */
export const workings = (scene) =>
  isBruteForce(scene) ? nothing : html`<p class="workings">${content(scene)}</p>`;
