// What the signs on the chessboard mean.

/** @import { PageWords } from "../../locales/en/playground.js" */
import { html } from "lit-html";
import { pen, ROUND, styleOf } from "../../figure/drawing/paint.js";
import { SIGN_PENS, SIGNS } from "../../figure/drawing/pieces.js";

const LINES = { column: "m.5 .1v.8", diagonal: "m.15 .15.7.7", antidiagonal: "m.85 .15-.7.7" };

/** @param {PageWords} say */
export function boardKey(say) {
  const shapes = { ...Object.fromEntries(Object.values(SIGNS)), ...LINES };
  const entries = Object.entries(say.key).map(
    ([name, meaning]) => html`<li><svg viewBox="0 0 1 1" aria-hidden="true">
      <path d="M0 0${shapes[name]}" .style=${styleOf(SIGN_PENS[name] ?? pen(name, 0.07, ROUND))}/></svg>${meaning}</li>`,
  );
  return html`<p>${say.howQueensAttack}</p><ul class="board-key" aria-label=${say.keyTitle}>${entries}</ul>`;
}
