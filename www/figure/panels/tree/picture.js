// The tree's picture, and the pointer and the keys on it.

/** @import { Scene } from "../../drawing/scene.js" */
/** @import { Outline, TreeNode } from "../../engine/types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Room } from "./drawing.js" */
/** @import { Label } from "./labels.js" */
/** @import { Rows } from "./shapes.js" */
import { html, nothing, svg } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { styleOf } from "../../drawing/paint.js";
import { thumbnailOf } from "../../drawing/widgets.js";
import { codesOf, drawingOf } from "./drawing.js";
import { paintOfLayer } from "./paints.js";
import { edge } from "./shapes.js";

/** In a shaded tree, a click further than this from any node is a click on the shading. */
const NEAR_PIXELS = 10;

/** @type {Record<string, number>} */
const MOVES = {
  ArrowDown: 1,
  ArrowRight: 1,
  ArrowUp: -1,
  ArrowLeft: -1,
  Home: -Infinity,
  End: Infinity,
};
/** @type {Record<string, number>} */
const ZOOMS = { "+": 2, "=": 2, "-": 1 / 2, 0: 0 };

/**
 * The dot that walks down the edge of a placement, and up that of a backtrack, behind the labels.
 * @type {(scene: Scene, outline: Outline, current: TreeNode, rows: Rows) => unknown}
 */
function walker({ frame: { last, position, moves }, playback }, { nodes }, current, rows) {
  if (playback.isFast || current.depth !== moves.length) return nothing;
  const isChildLeft = (/** @type {TreeNode} */ it) =>
    it.depth && nodes[it.parent] === current && !it.isCut && it.fate !== "ahead";
  const lower =
    last?.kind === "place" ? current : last?.kind === "backtrack" && nodes.findLast(isChildLeft);
  if (!lower) return nothing;
  const way = `offset-path:path("${edge(nodes[lower.parent], lower, rows)}")`;
  return keyed(position, svg`<circle class="walker ${last?.kind}" r="5" .style=${way}/>`);
}

/**
 * @param {Scene} scene
 * @param {Outline} outline
 * @param {Room} room
 * @param {Camera} camera
 * @param {{ pointed?: number[] }} reader
 */
export function picture(scene, outline, room, camera, reader) {
  const { words, problem, send } = scene;
  const { width, height, em, gutter, pixels } = room;
  const { nodes } = outline;
  if (!nodes.length) return nothing;
  const isPointed = (/** @type {TreeNode} */ it) =>
    it.depth === reader.pointed?.length && `${codesOf(nodes, it)}` === `${reader.pointed}`;
  const pointed = nodes.find(isPointed);
  const showsAhead = !scene.quiz;
  const drawing = drawingOf(scene, outline, room, pointed);
  const { rows, current, isSmall, named, movesTo, size, paths, levels, savings, pills } = drawing;
  const reached = outline.near ? nodes : drawing.reached;
  /** @type {(node: TreeNode, move: unknown) => string} */
  const describe = (node, move) => {
    const { depth, fate, solutions, saves, answer, result } = node;
    const say = words.tree;
    return [
      `${depth ? problem.name(scene, move) : say.root()}: `,
      node.isMissing
        ? say.missing()
        : words.fates[answer?.isWrong && fate === "solution" ? "explored" : fate],
      saves
        ? say.saves(saves[0])
        : (!isSmall || node.isFolded) &&
          fate === "explored" &&
          solutions > 0 &&
          say.below(solutions),
      answer &&
        (answer.text || answer.isWrong || fate !== "solution") &&
        say[answer.isWrong ? "wrongAnswer" : "answer"](answer.text),
      result && say.result(result),
      node.isFaulty && say.faulty(),
      node.isFolded && say.folded(),
    ]
      .filter(Boolean)
      .join("");
  };

  const pointAt = (/** @type {TreeNode | undefined} */ node) => {
    if (node === pointed) return;
    reader.pointed = node && codesOf(nodes, node);
    scene.redraw();
  };
  /** Measured against the box, so that it holds in a scaled slide. */
  const placeOf = (/** @type {MouseEvent} */ { currentTarget, clientX, clientY }) => {
    const box = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    const x = ((clientX - box.x) / box.width) * width - gutter;
    return { x, y: ((clientY - box.y) / box.height) * height, share: x / pixels };
  };
  const nearest = (/** @type {{ x: number, y: number }} */ { x, y }) => {
    const distance = (/** @type {TreeNode} */ it) => Math.hypot(it.x - x, rows.y(it.depth) - y);
    const node = (showsAhead ? nodes : reached).reduce(
      (a, b) => (distance(b) < distance(a) ? b : a),
      current,
    );
    return outline.shading && distance(node) > NEAR_PIXELS ? undefined : node;
  };
  const visit = (/** @type {TreeNode} */ node) =>
    send.go(node.answer?.position ?? { codes: codesOf(nodes, node) });
  const clicked = (/** @type {MouseEvent} */ event) => {
    if (camera.hasDragged) return;
    const place = placeOf(event);
    const node = nearest(place);
    const call = Math.max(
      1,
      Math.min(outline.extent - 1, Math.round(outline.from + place.share * outline.span)),
    );
    if (node) visit(node);
    else if (showsAhead || call < outline.present)
      send.go({ call, depth: Math.min(rows.depthAt(place.y), outline.height) });
  };
  const moved = (/** @type {PointerEvent} */ event) => {
    const place = placeOf(event);
    if (camera.move(event.pointerId, place.share, pixels)) scene.redraw();
    else pointAt(nearest(place));
  };
  const down = (/** @type {PointerEvent} */ event) => {
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    camera.press(event.pointerId, placeOf(event).share);
  };
  const up = (/** @type {PointerEvent} */ event) => camera.release(event.pointerId);
  const wheel = {
    passive: false,
    handleEvent(/** @type {WheelEvent} */ event) {
      const hasFocus = /** @type {Element} */ (event.currentTarget).matches(":focus");
      if (outline.near || !camera.wheel(event, placeOf(event).share, pixels, hasFocus)) return;
      event.preventDefault();
      scene.redraw();
    },
  };
  const pressed = (/** @type {KeyboardEvent} */ event) => {
    const { key } = event;
    const index = reached.indexOf(pointed ?? current) + MOVES[key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in ZOOMS)
      camera.zoom(ZOOMS[key], pointed && pointed !== current ? pointed.x / pixels : undefined);
    else if (camera.isZoomed && /Left|Right/.test(key)) camera.pan(MOVES[key] / 5);
    else if (key in MOVES) pointAt(reached[Math.max(0, Math.min(reached.length - 1, index))]);
    else if (key === "Enter" || key === " ") visit(pointed ?? current);
    else return;
    event.preventDefault();
    event.stopPropagation();
    scene.redraw();
  };

  const label = (/** @type {string} */ kind) => (/** @type {Label} */ it) =>
    svg`<text class=${kind} x=${it.x} y=${it.y}>${it.text}</text>`;
  const pill = (/** @type {(typeof pills)[0]} */ { node, text, half, x, y, box, letters }) =>
    svg`<g class="pill ${node.isOnPath ? "on-path" : ""} ${node.fate}" transform="translate(${x} ${y})">
      <rect x=${-half} y=${-0.85 * em} width=${2 * half} height=${1.7 * em} rx=${node.fate === "deadEnd" ? 2 : 0.85 * em} .style=${styleOf(box)}/>
      <text .style=${styleOf(letters)}>${text}</text></g>`;
  const items = named.map(
    ({ node, move }) => svg`<rect id=${node === pointed ? "pointed" : nothing} role="treeitem"
    aria-level=${node.depth + 1} aria-label=${describe(node, move)} aria-selected=${node === pointed} aria-current=${node === current}
    x=${node.x - 10} y=${rows.y(node.depth) - 10} width="20" height="20" rx="10"/>`,
  );
  return html`<svg class="nodes ${camera.isZoomed ? "zoomed" : ""}" viewBox="${-gutter} 0 ${width} ${height}"
      role="tree" tabindex="0" aria-label=${words.panels.tree} aria-describedby="tree-summary tree-help"
      aria-activedescendant=${pointed ? "pointed" : nothing} aria-busy=${outline.isRough}
      @keydown=${pressed} @click=${clicked} @wheel=${wheel} @pointerdown=${down} @pointermove=${moved} @pointerup=${up} @pointercancel=${up}
      @blur=${() => pointAt(undefined)} @pointerleave=${() => pointAt(undefined)}>
      <g aria-hidden="true">
        ${paths.map(([kind, d]) => svg`<path class=${kind} d=${d} .style=${styleOf(paintOfLayer(kind, size))}/>`)}
        ${levels.map(label("level"))}${savings.map(label("saving"))}${walker(scene, outline, current, rows)}${pills.map(pill)}
        ${drawing.captions.map(({ x, y, text, paint }) => svg`<text class="caption" x=${x} y=${y} .style=${styleOf(paint)}>${text}</text>`)}
      </g>${items}</svg>
    <span id="tree-help" hidden>${words.tree.help() + (outline.near ? "" : words.tree.zoomHelp())}</span>
    ${
      pointed &&
      html`<div class="preview ${pointed.x < pixels / 2 ? "right" : ""}">${thumbnailOf(scene, movesTo(pointed))}
        <p>${describe(pointed, movesTo(pointed).at(-1))}</p></div>`
    }`;
}
