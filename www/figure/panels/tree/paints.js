// How each layer of the tree is painted, in the panel and in a picture.

/** @import { Paint } from "../../drawing/paint.js" */
import { pen, ROUND, wash } from "../../drawing/paint.js";

const SHADES = [0.3, 0.5, 0.75, 1];

/** @type {(kind: string, size?: number) => Paint} `size` is that of the tree's signs */
export function paintOfLayer(kind, size = 3) {
  const shade = kind.match(/shade-(\d)/)?.[1];
  if (shade) {
    const colour = kind.includes("ahead") ? "rule" : kind.includes("found") ? "good" : "faint";
    return { ...wash(colour, SHADES[Number(shade) - 1]), "shape-rendering": "crispEdges" };
  }
  const thin = Math.max(0.7, Math.min(0.4 * size, 1.4));
  /** @type {Record<string, Paint>} */
  const paints = {
    wedge: wash("bad", 0.14),
    "edge ahead": pen("rule", thin),
    "edge cut": pen("bad", 1, { opacity: 0.3 }),
    "edge gold": pen("good", Math.max(1, Math.min(0.7 * size, 2.4))),
    "edge faulty": pen("bad", 8, { opacity: 0.35 }),
    "edge missing": pen("bad", 2, { "stroke-dasharray": "5 4" }),
    "edge folded": pen("faint", 1.6, { ...ROUND, "stroke-dasharray": "0 4" }),
    "edge path": pen("accent", 2.6),
    "mark explored": pen("faint", 2 * size, ROUND),
    "mark open": pen("accent", 7, ROUND),
    "mark pruned": pen("bad", 1.5),
    "mark rejected": pen("bad", 1.5),
    "mark deadEnd": { fill: "ink" },
    "mark solution": { ...pen("good-edge", 0.7), fill: "good" },
  };
  return paints[kind] ?? pen("faint", thin);
}
