// What lies on a chessboard, as paths. The figure and its pictures both draw these.

/** @import { Picture, Square } from "../../engine/types.js" */
import { isSame, range } from "../../common/squares.js";
import { onEach } from "../../drawing/grid.js";
import { DOT, SIGNS } from "../../drawing/pieces.js";
import { ARRAYS } from "./markers.js";

/**
 * @typedef {object} Layers
 * @property {Square[]} queens
 * @property {string} [event] the kind of step to animate
 * @property {Square} [square] where that step happens
 * @property {unknown} [key] differs from step to step, so that no animation outlives its own
 * @property {Square[]} [walls] the squares that no queen may take
 * @property {Square} [faulty] a square that a fact is about
 * @property {unknown} [picker]
 * @property {boolean} [isCopy] a second board in the figure, whose queens are no parts
 */

/** @typedef {Partial<Picture> & Layers} Drawing */

const STROKES = { column: "m.5 .28v.44", diagonal: "m.3 .3.4.4", antidiagonal: "m.7 .3-.4.4" };

/** @type {(n: number, holds: (row: number, col: number) => unknown) => Square[]} */
export const squaresWhere = (n, holds) =>
  range(n * n)
    .map((index) => ({ row: Math.floor(index / n), col: index % n }))
    .filter(({ row, col }) => holds(row, col));

/**
 * Brute force can stand 32 queens on one line. Joining each to the one before it draws the
 * same as their 496 pairs.
 * @param {Picture["attacks"]} attacks
 */
export function worthDrawing(attacks) {
  if (attacks.length < 100) return attacks;
  return [...new Map(attacks.map((it) => [`${it.line} ${it.to.row} ${it.to.col}`, it])).values()];
}

/**
 * Each sign's name and path. One square carries one sign at a time.
 * @param {Drawing} drawing
 */
export function signPaths({ event, square, test, queens, signs = [], walls = [], faulty }) {
  const walked = event && test?.by === "scan" ? test.walked : [];
  const maskedRow = test?.by === "bits" ? test.masks.length - 1 : -1;
  const isCovered = (/** @type {Square} */ it) =>
    (event === "conflict" && isSame(it, square)) ||
    walked.some((other) => isSame(it, other)) ||
    it.row === maskedRow;
  const isEmpty = (/** @type {Square} */ it) => !queens.some((queen) => isSame(it, queen));
  const paths = Object.entries(SIGNS).map(([sign, [name, shape]]) => {
    const squares = squaresWhere(signs.length, (row, col) => signs[row][col] === sign);
    const shown = squares.filter((it) => !isCovered(it) || (maskedRow >= 0 && sign === "o"));
    return [name, onEach(shown, shape)];
  });
  return [
    ...paths,
    ["walked", onEach(walked.filter(isEmpty), DOT)],
    ["wall", onEach(walls, "h1v1h-1z")],
    ["faulty", onEach(faulty ? [faulty] : [], "m.04 .04h.92v.92h-.92zm.68 .68.16.16m0-.16-.16.16")],
  ];
}

/**
 * For each line of attack, the set bits of the newest row's mask, as strokes along that line.
 * @type {(n: number, drawing: Drawing) => string[][]}
 */
export function maskPaths(n, { test }) {
  if (test?.by !== "bits") return [];
  const row = test.masks.length - 1;
  return ARRAYS.map(([line]) => {
    const bits = squaresWhere(n, (at, col) => at === row && (test.masks[row][line] >>> col) & 1);
    return [line, onEach(bits, STROKES[line])];
  });
}
