// Outlines, as SVG path data. Boards are drawn with squares one unit wide.

/** @import { Square } from "#generated/search.js" */
import { range } from "./widgets.js";

const ball = (/** @type {number[]} */ [x, y]) => `M${x - 5} ${y}a5 5 0 0 1 10 0 5 5 0 0 1-10 0`;

/** In a box of 100 by 100. */
export const QUEEN = `M27 71 16 37 33 54 32 28 44 51 50 24 56 51 68 28 67 54 84 37 73 71zM27 75h46l3 9H24z${[
  [16, 35],
  [32, 25],
  [50, 20],
  [68, 25],
  [84, 35],
]
  .map(ball)
  .join("")}`;

export const SQUARE = "h1v1h-1z";
export const INSET = "m.06 .06h.88v.88h-.88z";
export const CROSS = "m.38 .38.24.24m0-.24-.24.24";
export const RING = "m.36 .5a.14.14 0 0 1 .28 0 .14.14 0 0 1-.28 0";
export const DOT = "m.5 .5h.001";

/** @type {(squares: Square[] | undefined, shape: string) => string} */
export const onEach = (squares = [], shape) =>
  squares.map(({ row, col }) => `M${col} ${row}${shape}`).join("");

/** @type {(n: number, holds: (row: number, col: number) => unknown) => Square[]} */
export const squaresWhere = (n, holds) =>
  range(n).flatMap((row) =>
    range(n)
      .filter((col) => holds(row, col))
      .map((col) => ({ row, col })),
  );

/** @type {(n: number, masks?: number[]) => Square[]} */
export const squaresIn = (n, masks = []) => squaresWhere(n, (row, col) => (masks[row] >>> col) & 1);

/** Rows and columns in turn, to be filled by the even-odd rule. */
export const chequers = (/** @type {number} */ n) =>
  range(n >> 1)
    .map((index) => `M0 ${2 * index + 1}h${n}v1H0zM${2 * index + 1} 0h1v${n}h-1z`)
    .join("");

/**
 * The squares whose bits are set, with neighbours in a row as one strip: it paints faster.
 * @type {(n: number, masks?: number[]) => string}
 */
export const strips = (n, masks = []) =>
  masks
    .map((mask, row) =>
      binary(mask, n).replace(/0|1+/g, (run, col) =>
        run === "0" ? "" : `M${col} ${row}h${run.length}v1H${col}z`,
      ),
    )
    .join("");

/** A mask as the board shows it, with column 0 on the left. */
export const binary = (/** @type {number} */ mask, /** @type {number} */ n) =>
  range(n)
    .map((col) => (mask >>> col) & 1)
    .join("");
