// The search tree in a picture, with its legend.

/** @import { Scene, Zoom } from "../../../figure/drawing/scene.js" */
/** @import { Block, Content } from "./shapes.js" */
import { drawingOf, roomFor } from "../../../figure/panels/tree/drawing.js";
import { nearView } from "../../../figure/panels/tree/labels.js";
import { legendOf, summaryOf } from "../../../figure/panels/tree/legend.js";
import { paintOfLayer } from "../../../figure/panels/tree/paints.js";
import { moved, path, pen, rect } from "./shapes.js";
import { centredText, heading, proseWidth, TITLE_HEIGHT, text } from "./text.js";

const EM = 12;
const LEGEND_HEIGHT = 20;
const UNZOOMED = { from: 0, span: Infinity, follows: true, wantsWhole: false };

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
      path(it.d, paintOfLayer(it.kind)),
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
        paths.map(([kind, d]) => path(d, paintOfLayer(kind, size))),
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
