// What the chessboard and the Sudoku grid share: numbered edges, lines of attack, and the
// mark on the square of the last step.

/** @import { Square } from "#generated/search.js" */
/** @import { Scene } from "../element/scene.js" */
import { html, nothing, svg } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { INSET, onEach } from "./shapes.js";
import { range } from "./widgets.js";

const MARGIN = 22;
const SIDE = 356;
/** How far short of a square's middle a line of attack stops. */
const GAP = 0.3;

/**
 * @param {Scene} scene
 * @param {object} board
 * @param {number} board.n
 * @param {string} board.label the board in words
 * @param {unknown} board.content drawn with squares one unit wide
 * @param {number} [board.activeRow]
 * @param {[number, number][]} [board.safeCounts] a figure for the right of some rows
 * @param {unknown} [board.picker]
 */
export function boardFrame(
  { settings: { base } },
  { n, label, content, activeRow, safeCounts, picker },
) {
  const middle = (/** @type {number} */ index) => MARGIN + ((index + 0.5) * SIDE) / n;
  /** @type {(x: number, y: number, text: number, isActive?: boolean) => unknown} */
  const figure = (x, y, text, isActive) =>
    svg`<text x=${x} y=${y} class=${isActive ? "active" : ""}>${text}</text>`;
  const numbered = range(n).filter((index) => n <= 18 || index % 2 === 0);
  return html`<div class="frame ${n > 18 ? "tiny" : ""}"><svg viewBox="0 0 400 381" role="img" aria-label=${label}>
    <g class="edges">${numbered.map((index) => [
      figure(middle(index), 11, index + base),
      figure(10, middle(index), index + base, index === activeRow),
    ])}</g>
    <g class="edges counts">${safeCounts?.map(([row, count]) => figure(390, middle(row), count, row === activeRow))}</g>
    <g transform="translate(${MARGIN} ${MARGIN}) scale(${SIDE / n})">${content}</g>
    <rect class="border" x=${MARGIN} y=${MARGIN} width=${SIDE} height=${SIDE}/>
  </svg>${picker}</div>`;
}

/**
 * @param {{ from: Square, to: Square, line: string }} attack
 * @param {boolean} isPart
 */
export function attackLine({ from, to, line }, isPart) {
  const [right, down] = [to.col - from.col, to.row - from.row];
  const cut = GAP / Math.hypot(right, down);
  const start = `M${from.col + 0.5 + right * cut} ${from.row + 0.5 + down * cut}`;
  const d = `${start}l${right * (1 - 2 * cut)} ${down * (1 - 2 * cut)}`;
  return svg`<path part=${isPart ? "attack" : nothing} class="attack ${line}" data-line=${line} pathLength="1" d=${d}/>`;
}

/**
 * What belongs to one step alone. It is made anew for each, so its animation starts over
 * and nothing of the step before is left.
 * @param {unknown} key
 * @param {number} n
 * @param {string | undefined} event the kind of the step
 * @param {Square | undefined | false} square
 * @param {unknown} ghost
 */
export function flash(key, n, event, square, ghost) {
  if (!event) return nothing;
  const wholeBoard = event === "solution" || event === "reject" ? `M0 0h${n}v${n}H0z` : "";
  return keyed(
    key,
    svg`<g class="flash ${event}"><path class="glow" d=${wholeBoard}/>
    <path class="spot" d=${square ? onEach([square], INSET) : ""}/>${ghost || nothing}</g>`,
  );
}
