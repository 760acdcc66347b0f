// The search tree in a picture, with its legend.

/** @import { Scene, Zoom } from "../../../figure/drawing/scene.js" */
/** @import { Attributes, Block, Content } from "./shapes.js" */
import { drawingOf, roomFor } from "../../../figure/panels/tree/drawing.js";
import { nearView } from "../../../figure/panels/tree/labels.js";
import { legendOf, summaryOf } from "../../../figure/panels/tree/legend.js";
import { moved, path, pen, rect, wash } from "./shapes.js";
import { centredText, heading, proseWidth, TITLE_HEIGHT, text } from "./text.js";

const EM = 12;
const LEGEND_HEIGHT = 20;
const UNZOOMED = { from: 0, span: Infinity, follows: true, wantsWhole: false };
const SHADES = [0.3, 0.5, 0.75, 1];

/** @type {(kind: string, size: number) => Attributes} for a layer, by the classes that it has on screen */
function paintOf(kind, size) {
  const shade = kind.match(/shade-(\d)/)?.[1];
  if (shade) {
    const colour = kind.includes("ahead") ? "rule" : kind.includes("found") ? "good" : "faint";
    return wash(colour, SHADES[Number(shade) - 1]);
  }
  const thin = Math.max(0.7, Math.min(0.4 * size, 1.4));
  const round = { "stroke-linecap": "round" };
  /** @type {Record<string, Attributes>} */
  const paints = {
    wedge: wash("bad", 0.14),
    "edge ahead": pen("rule", thin),
    "edge cut": pen("bad", 1, { opacity: 0.3 }),
    "edge gold": pen("good", Math.max(1, Math.min(0.7 * size, 2.4))),
    "edge faulty": pen("bad", 8, { opacity: 0.35 }),
    "edge missing": pen("bad", 2, { "stroke-dasharray": "5 4" }),
    "edge folded": pen("faint", 1.6, { ...round, "stroke-dasharray": "0 4" }),
    "edge path": pen("accent", 2.6),
    "mark explored": pen("faint", 2 * size, round),
    "mark open": pen("accent", 7, round),
    "mark pruned": pen("bad", 1.5),
    "mark rejected": pen("bad", 1.5),
    "mark deadEnd": { fill: "ink" },
    "mark solution": { ...pen("#6b4a00", 0.7), fill: "good" },
  };
  return paints[kind] ?? pen("faint", thin);
}

/** @type {(pill: ReturnType<typeof drawingOf>["pills"][0]) => Content} */
const pill = ({ node, text, half, x, y, box, letters }) => [
  rect(x - half, y - 0.85 * EM, 2 * half, 1.7 * EM, {
    ...box,
    rx: node.fate === "deadEnd" ? 2 : 0.85 * EM,
  }),
  centredText(x, y, EM, text, letters),
];

/** @type {(entries: ReturnType<typeof legendOf>, width: number) => Content} */
function legend(entries, width) {
  const widths = entries.map((it) => 26 + proseWidth(it.text, EM));
  const before = (/** @type {number} */ count) => widths.slice(0, count).reduce((a, b) => a + b, 0);
  return entries.map((it, index) =>
    moved(
      (width - before(entries.length)) / 2 + before(index) + 10,
      LEGEND_HEIGHT / 2,
      path(it.d, paintOf(it.kind, 3)),
      text(11, 0, EM, it.text, { fill: "muted" }),
    ),
  );
}

/** @type {(scene: Scene, design: { zoom?: Zoom }) => Block} */
export const tree = (scene, { zoom = UNZOOMED }) => ({
  width: 500,
  height: scene.problem.widestLabel ? 360 : 280,
  draw(width, height) {
    const room = roomFor(scene, { width, height: height - TITLE_HEIGHT - LEGEND_HEIGHT, em: EM });
    const near = zoom.wantsWhole ? undefined : nearView(scene, room);
    const view = { ...zoom, pixels: room.pixels, near };
    const outline = scene.ask.outline(view, scene.settings.tree === "pruned");
    if (!outline.nodes.length) return [];
    const { paths, size, levels, savings, pills, captions } = drawingOf(scene, outline, room);
    return [
      heading(scene.words.panels.tree, summaryOf(scene, outline)).draw(width, TITLE_HEIGHT),
      moved(
        room.gutter,
        TITLE_HEIGHT,
        paths.map(([kind, d]) => path(d, paintOf(kind, size))),
        levels.map((it) => it.text && text(it.x, it.y, EM, it.text, { fill: "muted" })),
        savings.map((it) => centredText(it.x, it.y, EM, it.text ?? "", { fill: "bad" })),
        pills.map(pill),
        // A stroke of the paper's colour keeps the edges from crossing the letters.
        [{ ...pen("paper", 4), "stroke-linejoin": "round" }, {}].map((halo) =>
          captions.map((it) =>
            centredText(it.x, it.y, EM, it.text ?? "", { ...it.paint, ...halo }),
          ),
        ),
      ),
      moved(0, height - LEGEND_HEIGHT, legend(legendOf(scene, outline), width)),
    ];
  },
});
