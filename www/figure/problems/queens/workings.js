// The line under the board that shows how a strategy tests a square.

/** @import { QueensScene } from "./types.js" */
import { html, nothing } from "lit-html";
import { range } from "../../common/squares.js";
import { ARRAYS, firstIndex } from "./markers.js";

const SHIFTS = { column: "", diagonal: "→", antidiagonal: "←" };

/** @typedef {{ line?: string, code?: string, text?: string, isHit?: boolean }} Working */

/** @type {(scene: QueensScene) => Working[]} */
function piecesOf(scene) {
  const { settings, frame, words, playback } = scene;
  const [{ test }, say] = [frame.picture, words.queens];
  if (test?.by === "fewest") return [{ text: say.safeCounts() }];
  if (test?.by === "bits") {
    const mask = test.masks[test.masks.length - 1];
    const bits = (/** @type {number} */ it) =>
      range(settings.n)
        .map((col) => (it >>> col) & 1)
        .join("");
    return [
      ...ARRAYS.map(([line, name]) => ({
        line,
        code: `${name}${SHIFTS[line]} ${bits(mask[line])}`,
      })),
      { text: say.bitOrder() },
    ];
  }
  if (!test || playback.isFast) return [];
  if (test.by === "scan") return [{ text: say.walked(test.walked.length) }];
  return test.lookups.map(({ line, index, marked }, array) => ({
    line,
    code: `${ARRAYS[array][1]}[${index + firstIndex(scene, array)}]`,
    text: marked ? say.marked() : say.free(),
    isHit: marked,
  }));
}

/**
 * There are none where a search tests nothing. And an array's indices mean nothing to a reader
 * who can't see the array. A screen doesn't count the squares that its board shows being tested.
 * @param {QueensScene} scene
 */
export function workingsOf(scene) {
  const { settings, facts, shown, isScreen } = scene;
  const isUnseen =
    settings.strategy === "marks" && !shown.includes("marks") && !shown.includes("code");
  const isOnBoard = isScreen && settings.strategy === "scan";
  return facts.isBlind || isUnseen || isOnBoard ? undefined : piecesOf(scene);
}

/** @param {QueensScene} scene */
export function workings(scene) {
  const pieces = workingsOf(scene)?.map(
    ({ line, code, text, isHit }) =>
      html`<span class="${line} ${isHit ? "hit" : ""}"><code>${code}</code>${code && text && " "}${text}</span>`,
  );
  return pieces
    ? html`<p class="workings ${scene.settings.strategy === "marks" ? "indices" : ""}">${pieces}</p>`
    : nothing;
}
