// Sets out the panels and the caption of one moment as one picture.

/** @import { Scene, Zoom } from "../../../figure/drawing/scene.js" */
/** @import { Block, Content, Shape } from "./shapes.js" */
/** @import { Run } from "./text.js" */
import { sentencePieces } from "../../../figure/panels/board/moment.js";
import { BOARD_WIDTH, board } from "./board.js";
import { code } from "./code.js";
import { moved, rect, shape, stacked } from "./shapes.js";
import { marks, stack, variables } from "./tables.js";
import { BOLD, PROSE_FONT, paragraph, textOf } from "./text.js";
import { tree } from "./tree.js";

/**
 * @typedef {object} Design
 * @property {string[]} panels
 * @property {string} [caption] the author's, or "" for none. Left out, it is the figure's sentence.
 * @property {boolean} isOneColumn
 * @property {Zoom} [zoom]
 * @property {"light" | "dark"} theme
 */

/** @typedef {Record<string, { width: number, height: number }>} Sizes by block */

/** @type {Record<string, (scene: Scene<any>, design: Design) => Block>} */
const PAINTERS = { board, tree, code, stack, marks, variables };
export const PICTURE_PANELS = Object.keys(PAINTERS);

/** Columns are filled by these heights, so that no panel changes sides from one step to the next. */
const USUAL_HEIGHTS = { board: 440, tree: 280, stack: 140, marks: 180, variables: 220 };
const PADDING = 12;
const GAP = { across: 28, down: 14 };

/** @type {(scene: Scene) => Run[]} */
const sentence = (scene) =>
  sentencePieces(scene).map(([text, line]) => [text, line ? { fill: line, ...BOLD } : undefined]);

/** @type {(scene: Scene, design: Design) => Record<string, Block>} */
export function blocksOf(scene, design) {
  const { panels, caption } = design;
  const shown = { ...scene, shown: panels };
  const names = PICTURE_PANELS.filter((name) => panels.includes(name));
  const blocks = Object.fromEntries(names.map((name) => [name, PAINTERS[name](shown, design)]));
  const style = { width: blocks.board?.width ?? BOARD_WIDTH, size: 15 };
  if (caption === undefined)
    blocks.caption = paragraph(sentence(shown), { ...style, leastLines: 2 });
  else if (caption)
    blocks.caption = stacked(...caption.split("\n").map((it) => paragraph([[it]], style)));
  return blocks;
}

/** @type {(sizes: Sizes, isOneColumn: boolean, isBare: boolean) => string[][]} */
function columnsOf(sizes, isOneColumn, isBare) {
  const panels = PICTURE_PANELS.filter((name) => name in sizes);
  const heightOf = (/** @type {string[]} */ names) =>
    names.reduce((sum, it) => sum + (Reflect.get(USUAL_HEIGHTS, it) ?? sizes[it].height), 0);
  // With no picture to draw, the tree stands over the board's values.
  const first = isBare && sizes.board && sizes.tree ? ["tree", "board"] : panels.slice(0, 1);
  const [left, right] = [[...first], /** @type {string[]} */ ([])];
  for (const name of panels.slice(first.length)) {
    const goesRight = name === "tree" || name === "code" || heightOf(right) < heightOf(left);
    (goesRight && !isOneColumn ? right : left).push(name);
  }
  if (sizes.caption) left.splice(first.length, 0, "caption");
  return right.length ? [left, right] : [left];
}

/**
 * @param {Scene} scene
 * @param {Design} design
 * @param {Sizes} [least] what every frame of an animation needs, so that nothing in it moves
 * @returns {Shape}
 */
export function sheet(scene, design, least) {
  const blocks = blocksOf(scene, design);
  const sizes = least ?? blocks;
  const isBare = scene.problem.hasPicture?.(scene.facts) === false;
  const columns = columnsOf(sizes, design.isOneColumn, isBare).map((names) => ({
    names,
    width: Math.ceil(Math.max(...names.map((it) => sizes[it].width))),
    height: Math.ceil(names.reduce((sum, it) => sum + sizes[it].height + GAP.down, -GAP.down)),
  }));
  const tallest = Math.max(...columns.map((it) => it.height));

  /** @type {Content[]} */
  const drawn = [];
  let x = PADDING;
  for (const column of columns) {
    let y = PADDING;
    for (const name of column.names) {
      // The tree is the one panel that gains by more room.
      const spare = name === "tree" ? Math.min(tallest - column.height, sizes.tree.height) : 0;
      const height = sizes[name].height + spare;
      drawn.push(moved(x, y, blocks[name].draw(column.width, height)));
      y += height + GAP.down;
    }
    x += column.width + GAP.across;
  }
  const [width, height] = [x - GAP.across + PADDING, tallest + 2 * PADDING];
  return shape(
    "svg",
    {
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "xml:lang": scene.words.lang,
      "font-family": PROSE_FONT,
    },
    shape("title", {}, design.caption || textOf(sentence(scene))),
    rect(0, 0, width, height, { fill: "paper" }),
    drawn,
  );
}
