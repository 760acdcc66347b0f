// What the signs on the chessboard mean.

/** @import { PageWords } from "../../locales/en/playground.js" */
import { html } from "lit-html";
import { SIGNS } from "../../figure/drawing/pieces.js";

const LINES = { column: "m.5 .1v.8", diagonal: "m.15 .15.7.7", antidiagonal: "m.85 .15-.7.7" };

/** @param {PageWords} say */
export function boardKey(say) {
  const entries = [
    ...Object.values(SIGNS).map(([name, shape]) => [name, `sign ${name}`, shape]),
    ...Object.entries(LINES).map(([name, shape]) => [name, `attack ${name}`, shape]),
  ];
  return html`<p>${say.howQueensAttack}</p><ul class="board-key" aria-label=${say.keyTitle}>${entries
    .filter(([name]) => name in say.key)
    .map(
      ([name, kind, shape]) =>
        html`<li><svg viewBox="0 0 1 1" aria-hidden="true"><path class=${kind} d="M0 0${shape}"/></svg>${Reflect.get(say.key, name)}</li>`,
    )}</ul>`;
}
