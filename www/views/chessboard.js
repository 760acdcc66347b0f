// The chessboard, drawn in layers from what it is given.

/** @import { Picture, Square } from "#generated/search.js" */
/** @import { Scene } from "../element/scene.js" */
import { nothing, svg } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { attackLine, boardFrame, flash } from "./board-frame.js";
import { CROSS, chequers, DOT, onEach, QUEEN, RING, SQUARE, squaresIn, strips } from "./shapes.js";
import { ARRAYS } from "./widgets.js";

/**
 * @typedef {object} Layers
 * @property {Square[]} queens
 * @property {Square[]} [crossed] skipped for a conflict
 * @property {Square[]} [tried] placed on, and given up
 * @property {{ line: string, squares: Square[] }[]} [lit] whole lines, in their colours
 * @property {number} [activeRow]
 * @property {string} [event] the kind of step to animate
 * @property {Square} [square] where that step happens
 * @property {unknown} [key] differs from step to step
 * @property {unknown} [picker]
 * @property {boolean} [isCopy] a second board in the figure, whose queens are no parts
 */
/** @typedef {Partial<Picture> & Layers} Drawing */

const STROKES = { column: "m.5 .28v.44", diagonal: "m.3 .3.4.4", antidiagonal: "m.7 .3-.4.4" };

/** @type {(square: Square, kind: string) => unknown} */
const piece = ({ row, col }, kind) =>
  svg`<g transform="translate(${col} ${row}) scale(.01)"><path class="piece ${kind}" d=${QUEEN}/></g>`;

/**
 * Each set bit of the masks, as a stroke along its line. The newest row slides in from the
 * row above, as the shifts move it.
 * @param {number} n
 * @param {Drawing} drawing
 */
function maskLayer(n, { masks = [], event, key }) {
  const newest = masks.length - 1;
  return ARRAYS.map(([line]) => {
    const rows = (/** @type {boolean} */ isNewest) =>
      onEach(
        squaresIn(
          n,
          masks.map((mask, row) => ((row === newest) === isNewest ? mask[line] : 0)),
        ),
        STROKES[line],
      );
    const slides = event === "place";
    return svg`<path class="mask ${line}" d=${rows(false)}/>
      ${keyed(slides && key, svg`<path class="mask ${line} ${slides ? "shift" : ""}" d=${rows(true)}/>`)}`;
  });
}

/**
 * Brute force can stand 32 queens on one line. Joining each to the one before it draws the
 * same as their 496 pairs.
 * @param {Picture["attacks"]} attacks
 */
function worthDrawing(attacks) {
  if (attacks.length < 100) return attacks;
  return [...new Map(attacks.map((it) => [`${it.line} ${it.to.row} ${it.to.col}`, it])).values()];
}

/**
 * @param {Scene} scene
 * @param {Drawing} drawing
 */
export function chessboard(scene, drawing) {
  const {
    settings: { n },
    words,
    at,
  } = scene;
  const { queens, event, square, key, activeRow, isCopy, attacks = [], falseAlarms = [] } = drawing;
  const queen = (/** @type {Square} */ it, /** @type {number} */ index) => {
    const moves = event === "solution" || (event === "place" && index === queens.length - 1);
    return svg`<g part=${isCopy ? nothing : "queen"} data-row=${it.row} data-col=${it.col}>
      ${keyed(moves && key, piece(it, moves ? `on-${event}` : ""))}</g>`;
  };
  const hasGhost = square && event !== "place";
  const content = svg`
    <path class="light" d="M0 0h${n}v${n}H0z"/><path class="dark" d=${chequers(n)}/>
    <path class="shade" d=${event === "solution" ? "" : strips(n, drawing.shaded)}/>
    <path class="believed" d=${onEach(squaresIn(n, drawing.wronglyBlocked), "m.14 .14h.72v.72h-.72z")}/>
    ${drawing.lit?.map(({ line, squares }) => svg`<path class="unit ${line}" d=${onEach(squares, SQUARE)}/>`)}
    <path class="band" d=${event && Number(activeRow) < n ? `M0 ${activeRow}h${n}v1H0z` : ""}/>
    <path class="cross" d=${onEach(drawing.crossed, CROSS)}/>
    <path class="ring" d=${onEach(drawing.tried, RING)}/>
    <path class="walked" d=${event ? onEach(drawing.walked, DOT) : ""}/>
    ${drawing.masks?.length ? maskLayer(n, drawing) : nothing}
    ${falseAlarms.map(({ queen, stale }) => (stale ? piece(queen, "gone") : nothing))}
    ${flash(key, n, event, square, hasGhost && piece(square, "ghost"))}
    ${queens.map(queen)}
    ${event || !scene.player.isFast ? keyed(key, svg`${worthDrawing(attacks).map((it) => attackLine(it, !isCopy))}`) : nothing}`;
  const label = words.queens.board(n, queens.map(at).join(", "));
  return boardFrame(scene, {
    ...drawing,
    n,
    label,
    content,
    activeRow: event ? activeRow : undefined,
  });
}
