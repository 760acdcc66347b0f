/** @import { Attack, Square } from "#generated/search.js" */
import { html, svg } from "lit-html";
import { attackLine } from "./board-frame.js";
import { chequers, DOT, onEach, QUEEN } from "./shapes.js";

/** Above this size a queen's outline would be a smudge, so she is a dot. */
const LARGEST_WITH_PIECES = 10;

/**
 * A board as a thumbnail. It says nothing to a screen reader, so name it where it is used.
 * Its styles are in board.css, and its colours in colours.css.
 * @param {number} n
 * @param {Square[]} queens
 * @param {Attack[]} [attacks]
 */
export function smallBoard(n, queens, attacks = []) {
  const pieces =
    n > LARGEST_WITH_PIECES
      ? svg`<path class="dots" d=${onEach(queens, DOT)}/>`
      : queens.map(
          ({ row, col }) =>
            svg`<path class="piece" transform="translate(${col} ${row}) scale(.01)" d=${QUEEN}/>`,
        );
  return html`<svg class="small-board" viewBox="0 0 ${n} ${n}" aria-hidden="true">
    <path class="light" d="M0 0h${n}v${n}H0z"/><path class="dark" d=${chequers(n)}/>
    ${pieces}${attacks.map((attack) => attackLine(attack, false))}
  </svg>`;
}
