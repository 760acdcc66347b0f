// The tree panel. To a screen reader and the keyboard it is a tree of named items.

/** @import { Scene } from "../element/scene.js" */
/** @import { TreeNode } from "./tree-nodes.js" */
import { html, nothing, svg } from "lit-html";
import { isBruteForce } from "../problems/queens-sentence.js";
import { treeNodes } from "./tree-nodes.js";

const CIRCLE = "M-8 0a8 8 0 0 1 16 0A8 8 0 0 1-8 0";
const BOX = "M-7-7H7V7H-7z";
/** Each fate has a shape of its own, so colour never tells them apart alone. */
const SHAPES = {
  open: CIRCLE,
  explored: CIRCLE,
  folded: `${CIRCLE}M0 8l7 9H-7z`,
  pruned: "m-2.5-2.5 5 5m0-5-5 5",
  deadEnd: BOX,
  rejected: BOX,
  solution: "M0-11 11 0 0 11-11 0z",
  waiting: "",
};

/** @type {Record<string, number>} */
const MOVES = {
  ArrowDown: 1,
  ArrowRight: 1,
  ArrowUp: -1,
  ArrowLeft: -1,
  Home: -Infinity,
  End: Infinity,
};

const idOf = (/** @type {TreeNode} */ { path }) =>
  `node-${path.length}-${path.slice(-12).join("-")}`;

/** @type {(scene: Scene, node: TreeNode) => string} */
function describe(scene, { path, move, fate }) {
  const name = path.length ? scene.presenter.name(scene, move) : scene.words.panel.root();
  return `${name}: ${scene.words.fates[fate]}`;
}

/** @type {(scene: Scene, node: TreeNode) => unknown} */
function label(scene, { path, move, fate }) {
  if (!path.length || fate === "pruned" || fate === "waiting") return nothing;
  const text = scene.presenter.label(scene, move);
  return svg`<text aria-hidden="true" class=${text.length > 2 ? "long" : ""}>${text.length > 3 ? `${text.slice(0, 2)}…` : text}</text>`;
}

/** @type {(nodes: TreeNode[]) => string} */
const edgesTo = (nodes) =>
  nodes.map(({ x, y, parent }) => (parent ? `M${parent.x} ${parent.y}L${x} ${y}` : "")).join("");

/** @type {(scene: Scene, isFolded: boolean) => unknown} */
function legend(scene, isFolded) {
  const failures = /** @type {("rejected" | "pruned" | "deadEnd")[]} */ (
    isBruteForce(scene) ? ["rejected"] : ["pruned", "deadEnd"]
  );
  const fates = /** @type {const} */ ([
    "open",
    ...failures,
    "solution",
    isFolded ? "folded" : "explored",
  ]);
  return html`<p class="legend">${fates.map(
    (fate) =>
      html`<span><svg viewBox="-12 -12 24 30" class=${fate} aria-hidden="true"><path d=${SHAPES[fate]}/></svg>${scene.words.fates[fate]}</span>`,
  )}</p>`;
}

/** @param {Scene} scene */
export function tree(scene) {
  const { words, player, presenter, setting } = scene;
  const { nodes, width, height, folded, isWhole } = treeNodes(scene);
  const reader = scene.remember(() => ({ pointedId: "" }), tree);
  const reached = nodes.filter((node) => node.fate !== "waiting");
  const current = reached.findLast((node) => node.isOnPath) ?? reached[0];
  const pointed = reached.find((node) => idOf(node) === reader.pointedId);
  const pointAt = (/** @type {TreeNode | undefined} */ node) =>
    setting(reader, { pointedId: node ? idOf(node) : "" });
  const visit = (/** @type {TreeNode} */ { path }) => {
    player.pause();
    return path.length ? player.visitBranch(path) : player.seek(1);
  };
  const pressed = (/** @type {KeyboardEvent} */ event) => {
    const move = MOVES[event.key];
    const index = reached.indexOf(pointed ?? current) + move;
    if (move) pointAt(reached[Math.max(0, Math.min(reached.length - 1, index))])();
    else if (event.key === "Enter" || event.key === " ") visit(pointed ?? current);
    else return;
    event.preventDefault();
  };
  const item = (
    /** @type {TreeNode} */ node,
  ) => svg`<g class="node ${node.fate}" transform="translate(${node.x} ${node.y})"
    @mouseenter=${pointAt(node)} @click=${() => visit(node)}>
    <g id=${idOf(node)} role="treeitem" aria-level=${node.path.length + 1} aria-label=${describe(scene, node)}
      aria-selected=${node === pointed} aria-current=${node === current}>
      <ellipse rx=${node.fate === "pruned" && isWhole ? 4.5 : 11} ry="14"/><path d=${SHAPES[node.fate]}/>
    </g>${label(scene, node)}</g>`;
  const dots = (/** @type {TreeNode} */ { x, y, moreBefore, moreAfter }) =>
    moreBefore || moreAfter ? `M${x + (moreBefore ? -22 : 14)} ${y}h.1m4 0h.1m4 0h.1` : "";
  const waiting = nodes.filter((node) => node.fate === "waiting");
  return html`
    <svg class="nodes" viewBox="0 0 ${width} ${height}" role="tree" tabindex="0" aria-label=${words.panels.tree}
      aria-activedescendant=${pointed ? idOf(pointed) : nothing}
      @keydown=${pressed} @focus=${pointAt(pointed ?? current)} @blur=${pointAt(undefined)} @mouseleave=${pointAt(undefined)}>
      <path class="edge" d=${edgesTo(reached)}/>
      <path class="edge path" d=${edgesTo(reached.filter((node) => node.isOnPath))}/>
      <path class="ahead" d=${waiting.map(({ x, y }) => `M${x} ${y}h.1`).join("")}/>
      <path class="more" d=${nodes.map(dots).join("")}/>
      ${reached.map(item)}
    </svg>
    <div class="preview">${presenter.thumbnail(scene, (pointed ?? current).moves())}<div>
      ${legend(scene, !isWhole)}
      <p class="note">${pointed ? describe(scene, pointed) : words.panel.treeHelp()}</p>
      ${folded ? html`<p class="note">${words.panel.folded(folded)}</p>` : nothing}
    </div></div>`;
}
