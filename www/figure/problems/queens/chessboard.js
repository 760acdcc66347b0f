// The chessboard, drawn in layers from what it is given.

/** @import { Scene } from "../../drawing/scene.js" */
/** @import { Square } from "../../engine/types.js" */
/** @import { Drawing } from "./layers.js" */
/** @import { linesThrough } from "./markers.js" */
import { nothing, svg } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { attackLine, numberedGrid, onEach } from "../../drawing/grid.js";
import { styleOf } from "../../drawing/paint.js";
import { chequers, piece, SIGN_PENS } from "../../drawing/pieces.js";
import { maskPaths, signPaths, squaresWhere, worthDrawing } from "./layers.js";

/**
 * @param {Pick<Scene, "words" | "at" | "playback"> & { settings: { n: number, base: number, mode?: string } }} scene
 * @param {Drawing} drawing
 * @param {ReturnType<typeof linesThrough>} [lit] the lines to light up
 */
export function chessboard(scene, drawing, lit = []) {
  const { n, base } = scene.settings;
  const { queens, event, square, key, isCopy, test, fault, attacks = [], walls = [] } = drawing;
  const row = event ? drawing.row : null;
  // The newest row's masks slide in from the row above, as the shifts move them.
  const slides = event === "place" && key;
  const masks = maskPaths(n, drawing).map(([line, d]) =>
    keyed(slides, svg`<path class="mask ${line} ${slides ? "shift" : ""}" d=${d}/>`),
  );
  const arrives = !square?.col || scene.settings.mode !== "watch" ? "arrives" : "";
  const queen = (/** @type {Square} */ it, /** @type {number} */ index) => {
    const moves = event === "solution" || (event === "place" && index === queens.length - 1);
    return svg`<g part=${isCopy ? nothing : "queen"} class="queen" data-row=${it.row} data-col=${it.col}>
      ${keyed(moves && key, piece(it, moves ? `on-${event} ${arrives}` : ""))}</g>`;
  };
  const passing = svg`
    ${event === "solution" ? svg`<path class="solved" d="M0 0h${n}v${n}H0z"/>` : nothing}
    ${event || !scene.playback.isFast ? worthDrawing(attacks).map((it) => attackLine(it, !isCopy)) : nothing}
    ${square && (event === "conflict" || event === "backtrack") ? piece(square, `ghost on-${event} ${arrives}`) : nothing}
    ${square && event === "hint" ? svg`<path class="spot" d=${onEach([square], "m.06 .06h.88v.88h-.88z")}/>` : nothing}
    ${fault?.kind === "stale" ? piece(fault.queen, "gone") : nothing}`;
  const content = svg`${chequers(n)}
    ${lit.map(([line, holds]) => svg`<path class="unit ${line}" d=${onEach(squaresWhere(n, holds), "h1v1h-1z")}/>`)}
    ${signPaths(drawing).map(([name, d]) => svg`<path class="sign ${name}" d=${d} .style=${styleOf(SIGN_PENS[name])}/>`)}${masks}
    ${walls.map((it) => svg`<text class="digit on-wall" x=${it.col + 0.5} y=${it.row + 0.72}>#</text>`)}
    <path class="spot" d=${typeof row === "number" ? `M0 ${row}h${n}v1H0z` : ""}/>
    ${queens.map(queen)}${keyed(key, passing)}`;
  const named = (/** @type {Square[]} */ squares) => squares.map(scene.at).join(", ");
  const label =
    scene.words.queens.board(n, named(queens)) +
    (walls.length ? scene.words.recording.walls(named(walls)) : "");
  const counts = test?.by === "fewest" ? test.counts : [];
  return numberedGrid({ n, base, label, content, activeRow: row, counts, picker: drawing.picker });
}
