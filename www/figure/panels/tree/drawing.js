// An outline as paths and labels. The panel and its pictures both draw these.

/** @import { Scene } from "../../drawing/scene.js" */
/** @import { Outline, TreeNode } from "../../engine/types.js" */
import { captions, gutterFor, levelLabels, moveLabels, savingLabels } from "./labels.js";
import { edge, layers, Rows, shades } from "./shapes.js";

/** Up to this many nodes are all named. In a larger tree, the top ones and the path are. */
const MOST_NAMED = 130;
const MOST_NAMED_AT_TOP = 32;

/**
 * @typedef {object} Room
 * @property {number} width
 * @property {number} height
 * @property {number} em the size of its labels
 * @property {number} gutter what the rows' labels take of the width
 * @property {number} pixels what the nodes have of it
 */

/** @type {(scene: Scene, box: { width: number, height: number, em: number }) => Room} */
export function roomFor(scene, box) {
  const gutter = gutterFor(scene, box);
  return { ...box, gutter, pixels: Math.max(box.width - gutter - 10, 1) };
}

/** @type {(nodes: TreeNode[], node: TreeNode) => number[]} */
export const codesOf = (nodes, node) =>
  node.depth ? [...codesOf(nodes, nodes[node.parent]), node.code] : [];

/**
 * @param {Scene} scene
 * @param {Outline} outline with at least one node
 * @param {Room} room
 * @param {TreeNode} [pointed]
 */
export function drawingOf(scene, outline, room, pointed) {
  const [{ frame, ask }, { em, pixels }, { nodes }] = [scene, room, outline];
  const rows = Rows.of(outline, room.height, em);
  const isNear = Boolean(outline.near);
  const showsAhead = !scene.quiz;
  const reached = nodes.filter((node) => node.fate !== "ahead");
  const current = reached.findLast((node) => node.isOnPath) ?? nodes[0];
  const movesTo = (/** @type {TreeNode} */ node) =>
    node.isOnPath && !isNear ? frame.moves.slice(0, node.depth) : ask.moves(codesOf(nodes, node));

  const isSmall = isNear || nodes.length <= MOST_NAMED;
  const top = reached.filter((node) => node.depth === 1).slice(-MOST_NAMED_AT_TOP);
  const named = (isNear || (showsAhead && pointed?.fate === "ahead") ? nodes : reached)
    .filter(
      (node) =>
        isNear ||
        node === pointed ||
        (node.fate !== "ahead" && (isSmall || node.isOnPath || top.includes(node))),
    )
    .map((node) => ({ node, move: isNear ? node.code : movesTo(node).at(-1) }));

  // In a shaded tree the path goes on below its last node, straight down.
  const now = ((outline.present - outline.from) / outline.span) * pixels;
  const isBelowNodes = !isNear && frame.moves.length > current.depth && now >= 0 && now <= pixels;
  const plumbLine = `${edge(current, { ...current, x: now, depth: current.depth + 1 }, rows)}V${rows.y(Math.min(frame.moves.length, outline.height))}`;
  const belowNodes = (isBelowNodes ? frame.moves.slice(current.depth, outline.height) : []).map(
    (move, index) => ({
      node: {
        ...current,
        x: now,
        depth: current.depth + index + 1,
        fate: /** @type {const} */ ("open"),
        answer: undefined,
      },
      move,
    }),
  );

  const leaves = nodes.filter((_, index) => nodes[index + 1]?.parent !== index).length;
  const size = outline.shading ? 1 : Math.max(1, Math.min(0.3 * em, (0.3 * pixels) / leaves));
  const labelsAll = isSmall && outline.saved === null;
  const pills = moveLabels(scene, [...named, ...belowNodes], rows, {
    em,
    pixels,
    labelsAll,
    isNear,
  });
  return {
    rows,
    reached,
    current,
    isSmall,
    named,
    movesTo,
    size,
    paths: [
      ...shades(outline, rows, pixels, showsAhead),
      ...layers(outline, rows, size, showsAhead),
      ["edge path", isBelowNodes ? plumbLine : ""],
    ],
    levels: levelLabels(scene, outline, rows, room),
    savings: savingLabels(outline, rows, em),
    pills,
    captions: captions(scene, outline, pills, rows, room),
  };
}
