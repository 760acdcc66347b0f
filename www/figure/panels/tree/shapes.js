// An outline as a few long SVG paths, which stay quick with thousands of nodes.

/** @import { Outline, TreeNode } from "../../engine/types.js" */

const SHADES = 4;

/** Where each depth lies, in a picture of this height. */
export class Rows {
  /** @type {(outline: Outline, pixels: number, em: number) => Rows} */
  static of({ height, near }, pixels, em) {
    const [top, bottom] = near ? [em, 2.6 * em] : [10, 16];
    return new Rows(
      Math.min((pixels - top - bottom) / Math.max(height, 1), Math.max(110, near ? 9 * em : 0)),
      top,
    );
  }

  /**
   * @param {number} gap
   * @param {number} top
   */
  constructor(gap, top) {
    this.gap = gap;
    this.top = top;
  }

  y(/** @type {number} */ depth) {
    return Math.round(10 * (this.top + depth * this.gap)) / 10;
  }

  depthAt(/** @type {number} */ y) {
    return Math.max(1, Math.round((y - this.top) / this.gap));
  }
}

/** @type {(from: TreeNode, to: TreeNode, rows: Rows) => string} */
export function edge(from, to, rows) {
  const [top, bottom] = [rows.y(from.depth), rows.y(to.depth)];
  if (Math.abs(from.x - to.x) < 4) return `M${from.x} ${top}L${to.x} ${bottom}`;
  const middle = Math.round((top + bottom) / 2);
  return `M${from.x} ${top}C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${bottom}`;
}

/** Each fate has a shape of its own, so colour never tells them apart alone. */
export const signs = (/** @type {number} */ size) => ({
  open: "h.01",
  explored: "h.01",
  pruned: `m${-size} ${-size}l${2 * size} ${2 * size}m0 ${-2 * size}l${-2 * size} ${2 * size}`,
  deadEnd: `m${-size} ${-size}h${2 * size}v${2 * size}h${-2 * size}z`,
  rejected: `m${-size * 1.3} 0h${size * 2.6}`,
  solution: `m0 ${-size - 3}l${size + 3} ${size + 3} ${-size - 3} ${size + 3} ${-size - 3} ${-size - 3}z`,
  ahead: "",
});

/**
 * The path data of each layer, by its name in paints.js, from the bottom up.
 * @param {Outline} outline
 * @param {Rows} rows
 * @param {number} size of the signs
 * @param {boolean} showsAhead
 */
export function layers({ nodes, height, near }, rows, size, showsAhead) {
  const edges = {
    wedge: "",
    "edge faulty": "",
    "edge missing": "",
    "edge folded": "",
    "edge ahead": "",
    "edge cut": "",
    "edge done": "",
    "edge gold": "",
    "edge path": "",
  };
  const marks = {
    explored: "",
    pruned: "",
    deadEnd: "",
    rejected: "",
    open: "",
    solution: "",
    ahead: "",
  };
  const shapes = signs(size);
  for (const node of nodes) {
    const { fate, x, depth, saves } = node;
    if (fate === "ahead" && !showsAhead) continue;
    const layer =
      fate === "ahead"
        ? "ahead"
        : node.isOnPath
          ? "path"
          : node.isCut
            ? "cut"
            : node.solutions
              ? "gold"
              : "done";
    const line = depth ? edge(nodes[node.parent], node, rows) : "";
    const skips = depth === 1 && near?.skipped;
    edges[`edge ${node.isMissing ? "missing" : skips ? "folded" : layer}`] += line;
    if (node.isFaulty) edges["edge faulty"] += line;
    if (node.isFolded && !(near?.skipped && !depth))
      edges["edge folded"] += `M${x - 14} ${rows.y(depth) + 22}l14-22 14 22`;
    if (near && depth) continue;
    if (saves && fate !== "ahead" && depth < height) {
      edges.wedge += `M${x} ${rows.y(depth)}L${saves[2]} ${rows.y(height)}H${saves[1]}z`;
    }
    const answer = !near && fate !== "ahead" && node.answer;
    const sign = answer ? (answer.isWrong ? "pruned" : "solution") : fate;
    const isWorthASign = saves ? saves[2] - saves[1] > 2 * size : size > 1 || sign === "solution";
    if (isWorthASign || answer || fate === "open")
      marks[sign] += `M${x} ${rows.y(depth)}${shapes[sign]}`;
  }
  return [
    ...Object.entries(edges),
    ...Object.entries(marks).map(([fate, d]) => [`mark ${fate}`, d]),
  ];
}

/**
 * The calls that are too many to draw, as bands that are darker where there are more of them.
 * @param {Outline} outline
 * @param {Rows} rows
 * @param {number} pixels the width
 * @param {boolean} showsAhead
 * @returns {Map<string, string>} path data by layer
 */
export function shades({ shading, nodes, present, from, span, height }, rows, pixels, showsAhead) {
  const paths = new Map();
  if (!shading) return paths;
  const width = pixels / shading.solutions.length;
  const behind = ((present - from) / span) * shading.solutions.length;
  /** @type {(kind: string, counts: number[], most: number, top: number, tall: number) => void} */
  const band = (kind, counts, most, top, tall) => {
    const classOf = (/** @type {number} */ column) =>
      counts[column] && (column < behind || showsAhead)
        ? `${kind} ${column < behind ? "" : "ahead"} shade-${Math.ceil(SHADES * Math.sqrt(counts[column] / most))}`
        : "";
    for (let start = 0, end = 1; start < counts.length; end++) {
      const name = classOf(start);
      if (end < counts.length && classOf(end) === name) continue;
      const box = `M${Math.round(start * width)} ${top}H${Math.round(end * width)}v${tall}H${Math.round(start * width)}z`;
      if (name) paths.set(name, (paths.get(name) ?? "") + box);
      start = end;
    }
  };
  const most = Math.max(...shading.calls.map((row) => Math.max(...row)));
  const drawn = shading.calls.map(() => 0);
  for (const { depth } of nodes) drawn[depth]++;
  for (const [depth, row] of shading.calls.entries()) {
    const isMostlyDrawn = drawn[depth] >= 0.7 * row.reduce((sum, calls) => sum + calls);
    const top = Math.round(rows.y(depth - 1));
    if (depth && !isMostlyDrawn)
      band("calls", row, most, top, Math.round(rows.y(depth)) - top - Number(rows.gap > 6));
  }
  band("found", shading.solutions, Math.max(...shading.solutions), Math.round(rows.y(height)), 10);
  return paths;
}
