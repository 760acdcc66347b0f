// The chequers, the queen and the signs, and a board of them as a thumbnail.

/** @import { Attack, Square } from "../engine/types.js" */
/** @import { Paint } from "./paint.js" */
import { html, svg } from "lit-html";
import { range } from "../common/squares.js";
import { attackLine, onEach } from "./grid.js";
import { pen, ROUND } from "./paint.js";

const ball = (/** @type {string} */ at) => `M${at}m-5 0a5 5 0 0 1 10 0 5 5 0 0 1-10 0`;

/** In a box of 100 by 100. */
export const QUEEN = `M27 71 16 37 33 54 32 28 44 51 50 24 56 51 68 28 67 54 84 37 73 71zM27 75h46l3 9H24z${["16 35", "32 25", "50 20", "68 25", "84 35"].map(ball).join("")}`;

/** Above this size a thumbnail's queen would be a smudge, so she is a dot. */
const LARGEST_WITH_PIECES = 10;

export const DOT = "m.5 .5h.001";

/** The signs of a picture from Rust: a name and a shape for each. */
export const SIGNS = {
  ".": ["attacked", DOT],
  x: ["skipped", "m.38 .38.24.24m0-.24-.24.24"],
  o: ["tried", "m.36 .5a.14.14 0 0 1 .28 0 .14.14 0 0 1-.28 0"],
  "!": ["blocked", "m.2 .2h.6v.6h-.6z"],
};

/** @type {Record<string, Paint>} */
export const SIGN_PENS = {
  attacked: pen("queen", 0.13, { ...ROUND, opacity: 0.42 }),
  skipped: pen("bad", 0.04, ROUND),
  tried: pen("queen", 0.04, { ...ROUND, opacity: 0.65 }),
  blocked: pen("bad", 0.04, { ...ROUND, "stroke-dasharray": "0.06 0.09" }),
  walked: pen("accent", 0.2, ROUND),
  wall: { fill: "wall" },
  faulty: pen("bad", 0.07, ROUND),
};

/** Rows and columns in turn, filled by the even-odd rule. */
export const darkSquares = (/** @type {number} */ n) =>
  range(n >> 1)
    .map((index) => `M0 ${2 * index + 1}h${n}v1H0zM${2 * index + 1} 0h1v${n}h-1z`)
    .join("");

export const chequers = (/** @type {number} */ n) =>
  svg`<path class="light" d="M0 0h${n}v${n}H0z"/><path class="dark" d=${darkSquares(n)}/>`;

/** @type {(square: Square, kind?: string) => unknown} */
export const piece = ({ row, col }, kind = "") =>
  svg`<g transform="translate(${col} ${row}) scale(.01)"><path class="piece ${kind}" d=${QUEEN}/></g>`;

/**
 * It says nothing to a screen reader, so name it where it is used. Its styles are in grid.css.
 * @param {number} n
 * @param {Square[]} queens
 * @param {Attack[]} [attacks]
 */
export const smallBoard = (n, queens, attacks = []) =>
  html`<svg class="small-board" viewBox="0 0 ${n} ${n}" aria-hidden="true">${chequers(n)}
    ${n > LARGEST_WITH_PIECES ? svg`<path class="dots" d=${onEach(queens, DOT)}/>` : queens.map((it) => piece(it))}
    ${attacks.map((attack) => attackLine(attack, false))}</svg>`;
