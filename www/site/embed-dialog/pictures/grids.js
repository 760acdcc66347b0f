// The chessboard and the Sudoku grid. Inside one, a square is one unit wide.

/** @import { Scene } from "../../../figure/drawing/scene.js" */
/** @import { Guess, Square } from "../../../figure/engine/types.js" */
/** @import { Drawing } from "../../../figure/problems/queens/layers.js" */
/** @import { gridDrawing } from "../../../figure/problems/recording/grid.js" */
/** @import { Sudoku } from "../../../figure/problems/sudoku/view.js" */
/** @import { Attributes, Block, Content } from "./shapes.js" */
import { attackPath, numbered, onEach } from "../../../figure/drawing/grid.js";
import { darkSquares, QUEEN, SIGN_PENS } from "../../../figure/drawing/pieces.js";
import { maskPaths, signPaths, worthDrawing } from "../../../figure/problems/queens/layers.js";
import { rules, unitOf } from "../../../figure/problems/sudoku/view.js";
import { moved, path, pen, ROUND, rect, shape, wash } from "./shapes.js";
import { BOLD, centredText } from "./text.js";

const MARGIN = 24;
const LARGEST_CELL = 80;

/** @type {(n: number, side: number, ...content: Content[]) => Content} */
const inUnits = (n, side, ...content) =>
  shape(
    "svg",
    { width: side, height: side, viewBox: `0 0 ${n} ${n}`, overflow: "visible" },
    rect(0, 0, n, n, { fill: "light-square" }),
    content,
  );

/** @type {(square: Square, paint: Attributes) => Content} */
const piece = ({ row, col }, paint) =>
  path(QUEEN, { transform: `translate(${col} ${row}) scale(.01)`, ...paint });

/** @type {(n: number, side: number, drawing: Drawing) => Content} */
export function chessboard(n, side, drawing) {
  const { queens, event, square, row, fault, attacks = [] } = drawing;
  const pixel = n / side;
  const spot = pen("accent", 2 * pixel);
  return inUnits(
    n,
    side,
    path(darkSquares(n), { fill: "dark-square", "fill-rule": "evenodd" }),
    signPaths(drawing).map(([name, d]) => path(d, SIGN_PENS[name])),
    drawing.walls?.map((it) =>
      centredText(it.col + 0.5, it.row + 0.5, 0.62, "#", { fill: "on-wall" }),
    ),
    maskPaths(n, drawing).map(([line, d]) => path(d, pen(line, 0.07, ROUND))),
    event && typeof row === "number" && rect(0, row, n, 1, spot),
    queens.map((it) => piece(it, { fill: "queen" })),
    event === "solution" && rect(0, 0, n, n, pen("good", 6 * pixel, ROUND)),
    worthDrawing(attacks).map((it) =>
      path(attackPath(it), pen(it.line, n > 18 ? 0.2 : 0.07, ROUND)),
    ),
    square && event === "conflict" && piece(square, { fill: "bad" }),
    square && event === "hint" && rect(square.col, square.row, 1, 1, spot),
    fault?.kind === "stale" && piece(fault.queen, pen("bad", 2.5)),
  );
}

/**
 * @param {Scene<Sudoku>} scene
 * @param {number} side
 * @param {Guess[]} guesses
 * @param {Scene<Sudoku>["frame"]["last"]} [last]
 * @returns {Content}
 */
export function sudokuGrid({ facts, frame }, side, guesses, last) {
  const unit = side / 9;
  /** @type {(look: Attributes) => (guess: Guess) => Content} */
  const digit = (look) => (it) =>
    centredText((it.col + 0.5) * unit, (it.row + 0.5) * unit, 0.62 * unit, `${it.digit}`, look);
  const clashes = last?.by ?? [];
  const cell = last && frame.picture.cell;
  return [
    inUnits(
      9,
      side,
      clashes.map((it) => path(unitOf(it), wash(it.line, 0.25))),
      path(rules(1), pen("queen", 0.015, { opacity: 0.4 })),
      path(rules(3), pen("queen", 0.045, { opacity: 0.8 })),
      clashes.map(({ row, col, line }) =>
        shape("circle", { cx: col + 0.5, cy: row + 0.5, r: 0.43, ...pen(line, 0.07) }),
      ),
      cell && path(onEach([cell], "h1v1h-1z"), pen("accent", 2 / unit)),
      last?.kind === "solution" && rect(0, 0, 9, 9, pen("good", 6 / unit, ROUND)),
    ),
    facts.givens.map(digit({ fill: "queen", ...BOLD })),
    guesses.map(digit({ fill: "accent", "font-style": "italic" })),
    last?.move && last.kind === "conflict" && digit({ fill: "bad", ...BOLD })(last.move),
    last?.move && last.kind === "backtrack" && digit(wash("queen", 0.3))(last.move),
  ];
}

/** @type {(drawing: ReturnType<typeof gridDrawing>, width: number) => Block} */
export function recordedGrid({ box, paths, texts }, width) {
  const unit = Math.min(width / Math.max(box[2], box[3]), LARGEST_CELL);
  const size = { width: unit * box[2], height: unit * box[3] };
  const [left, top] = box;
  return {
    ...size,
    draw: () => [
      shape(
        "svg",
        { ...size, viewBox: box.join(" ") },
        paths.map(([d, paint]) => path(d, paint)),
      ),
      texts.map((it) =>
        centredText((it.x - left) * unit, (it.y - top) * unit, it.size * unit, it.text, it.paint),
      ),
    ],
  };
}

/**
 * A grid with its rows and columns numbered.
 * @param {object} grid
 * @param {number} grid.n
 * @param {number} grid.base
 * @param {number} grid.width
 * @param {(side: number) => Content} grid.content
 * @param {number | null} [grid.activeRow]
 * @param {[number, number][]} [grid.counts] a figure for the right of some rows
 * @returns {Block}
 */
export function numberedGrid({ n, base, width, content, activeRow, counts = [] }) {
  const side = width - 2 * MARGIN;
  const middle = (/** @type {number} */ index) => MARGIN + ((index + 0.5) * side) / n;
  /** @type {(x: number, y: number, number: number, isActive?: boolean) => Content} */
  const figure = (x, y, number, isActive) =>
    centredText(
      x,
      y,
      n > 18 ? 10 : 13,
      `${number}`,
      isActive ? { fill: "accent", ...BOLD } : { fill: "muted" },
    );
  return {
    width,
    height: width - MARGIN / 2,
    draw: () => [
      numbered(n).map((index) => [
        figure(middle(index), MARGIN / 2, index + base),
        figure(MARGIN / 2 - 1, middle(index), index + base, index === activeRow),
      ]),
      counts.map(([row, count]) => figure(width - MARGIN / 2, middle(row), count, true)),
      moved(MARGIN, MARGIN, content(side)),
    ],
  };
}
