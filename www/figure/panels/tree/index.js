// The tree panel: the whole search at a glance. To a screen reader and the keyboard it is a tree
// of named items.

/** @import { Panel, Scene } from "../../drawing/scene.js" */
/** @import { Outline } from "../../engine/types.js" */
import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { kept } from "../../drawing/kept.js";
import { styleOf } from "../../drawing/paint.js";
import { heading } from "../../drawing/widgets.js";
import { Camera } from "./camera.js";
import { roomFor } from "./drawing.js";
import { nearView } from "./labels.js";
import { legendOf, summaryOf } from "./legend.js";
import { paintOfLayer } from "./paints.js";
import { picture } from "./picture.js";
import styles from "./styles.css";

/** The reader's place in one run's tree. Each kind of tree has its own units, and so its own. */
const readerOf = kept(() => ({
  cameras: { walked: new Camera(), pruned: new Camera() },
  /** For a recording: all of the tree, and not the part around the present node. */
  wantsWhole: false,
  /** The codes down to the node that the pointer or the keyboard is on. */
  pointed: /** @type {number[] | undefined} */ (undefined),
}));

/** The room for the picture, as the browser last laid it out. */
const roomOf = kept(() => {
  const room = {
    width: 400,
    height: 240,
    em: 12,
    redraw() {},
    watch: (/** @type {Element=} */ _) => {},
  };
  const observer = new ResizeObserver(([{ target, contentRect }]) => {
    const { width, height } = contentRect;
    if (!width) return;
    Object.assign(room, {
      width,
      height,
      em: Number.parseFloat(getComputedStyle(target).fontSize),
    });
    // A drawing may resize the figure, which an observer's callback must not do.
    requestAnimationFrame(() => room.redraw());
  });
  room.watch = (box) => (box ? observer.observe(box) : observer.disconnect());
  return room;
});

/** @type {(scene: Scene, outline: Outline) => unknown} */
function legend(scene, outline) {
  const entries = legendOf(scene, outline).map(
    ({ text, kind, d }) =>
      html`<span><svg viewBox="-8 -8 16 16" aria-hidden="true"><path d=${d} .style=${styleOf(paintOfLayer(kind))}/></svg>${text}</span>`,
  );
  return entries.length ? html`<p class="legend note">${entries}</p>` : nothing;
}

/** @type {(scene: Scene, camera: Camera) => unknown} */
function zoomButtons({ words, redraw }, camera) {
  const say = words.tree;
  /** @type {(label: string, sign: string, action: () => void, isUseless?: boolean) => unknown} */
  const tool = (label, sign, action, isUseless = !camera.isZoomed) =>
    html`<button aria-label=${label} title=${label} aria-disabled=${isUseless} @click=${() => {
      action();
      redraw();
    }}><svg viewBox="-10 -10 20 20" aria-hidden="true"><path d=${sign}/></svg></button>`;
  const follow = () => Object.assign(camera, { follows: true });
  return html`<div class="zoom">${
    camera.follows
      ? tool(say.whole(), "M-6-2v-4h4M6-2v-4H2M-6 2v4h4M6 2v4H2", () => camera.reset())
      : tool(say.follow(), "M-4 0a4 4 0 0 1 8 0 4 4 0 0 1-8 0M0-8v4M0 8V4M-8 0h4M8 0H4", follow)
  }${tool(say.zoomOut(), "M-5 0H5", () => camera.zoom(1 / 3))}
    ${tool(say.zoomIn(), "M-5 0H5M0-5V5", () => camera.zoom(3), false)}</div>`;
}

/** On a screen there is no room for it, and the playground has it among its options. @param {Scene} scene */
function prunedButton(scene) {
  const { words, settings, problem, send, isScreen } = scene;
  const isPruned = settings.tree === "pruned";
  return isScreen || problem.lacks?.(scene).includes("cuts")
    ? nothing
    : html`<button aria-pressed=${isPruned} @click=${() => send.change({ tree: isPruned ? null : "pruned" })}>${words.tree.showCuts()}</button>`;
}

/** @type {Panel} */
export const tree = {
  styles,
  draw(scene) {
    const [reader, room] = [readerOf(scene.run), roomOf(scene.figure)];
    room.redraw = scene.redraw;
    const camera = reader.cameras[scene.settings.tree];
    const fitted = roomFor(scene, room);
    const { from, span, follows } = camera;
    const near = reader.wantsWhole ? undefined : nearView(scene, fitted);
    const outline = scene.ask.outline(
      { from, span, follows, pixels: fitted.pixels, near },
      scene.settings.tree === "pruned",
    );
    camera.adopt(outline);
    scene.run.zoom = {
      from: camera.from,
      span: camera.span,
      follows,
      wantsWhole: reader.wantsWhole,
    };
    const caption = html`<span class="note summary"><slot name="tree-note"><span id="tree-summary">${summaryOf(scene, outline)}</span></slot></span>`;
    const toggle = () => {
      reader.wantsWhole = !reader.wantsWhole;
      scene.redraw();
    };
    const whole = html`<button aria-pressed=${reader.wantsWhole} @click=${toggle}>${scene.words.tree.overview()}</button>`;
    const offersWhole = reader.wantsWhole || (outline.near && !outline.near.isWhole);
    return html`${heading(scene.words.panels.tree, [caption, prunedButton(scene), offersWhole ? whole : nothing])}
      <div class="canvas ${scene.problem.widestLabel ? "labelled" : ""}" ${ref(room.watch)}>${picture(scene, outline, fitted, camera, reader)}
        ${near ? nothing : zoomButtons(scene, camera)}</div>
      ${legend(scene, outline)}`;
  },
};
