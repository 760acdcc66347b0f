// An unseen grid over a board, for choosing a square by pointer or keyboard. Real elements
// need no pixel arithmetic, so they work in a scaled slide.

/** @import { Square } from "#generated/search.js" */
/** @import { Scene } from "../element/scene.js" */
import { html } from "lit-html";
import { range } from "./widgets.js";

/** @type {Record<string, number[]>} */
const MOVES = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/**
 * @param {Scene} scene
 * @param {Square[]} queens
 * @param {{ choose: (square: Square) => void, point?: (square?: Square) => void }} actions
 */
export function squarePicker(
  { settings: { n, base }, words, remember, redraw },
  queens,
  { choose, point },
) {
  const cursor = remember(() => ({ row: 0, col: 0 }), squarePicker);
  const taken = new Set(queens.map(({ row, col }) => row * n + col));
  const gridOf = (/** @type {Event} */ event) => /** @type {Element} */ (event.currentTarget);
  const squareOf = (/** @type {Event} */ event) => {
    const { row, col } = /** @type {HTMLElement} */ (event.target).dataset;
    return { row: Number(row ?? cursor.row), col: Number(col ?? cursor.col) };
  };
  const focused = (/** @type {Event} */ event) => {
    Object.assign(cursor, squareOf(event));
    point?.(squareOf(event));
    redraw();
  };
  const pressed = (/** @type {KeyboardEvent} */ event) => {
    const { row, col } = squareOf(event);
    const move = MOVES[event.key];
    const within = (/** @type {number} */ index) => Math.max(0, Math.min(n - 1, index));
    if (move) {
      const next = gridOf(event).children[within(row + move[0])].children[within(col + move[1])];
      /** @type {HTMLElement} */ (next).focus();
    } else if (event.key === "Enter" || event.key === " ") choose({ row, col });
    else return;
    event.preventDefault();
  };
  /** @type {(row: number, col: number) => unknown} */
  const cell = (row, col) => {
    const label =
      words.queens.square(row + base, col + base) +
      (taken.has(row * n + col) ? `, ${words.queens.queen()}` : "");
    const isCursor = row === cursor.row && col === cursor.col;
    return html`<div role="gridcell" aria-label=${label} data-row=${row} data-col=${col} tabindex=${isCursor ? 0 : -1}></div>`;
  };
  return html`<div class="picker" role="grid" aria-label=${words.queens.squares()}
    @focusin=${focused} @keydown=${pressed}
    @click=${(/** @type {Event} */ event) => choose(squareOf(event))}
    @mouseover=${(/** @type {Event} */ event) => point?.(squareOf(event))}
    @mouseleave=${() => point?.()} @focusout=${() => point?.()}
  >${range(n).map((row) => html`<div role="row">${range(n).map((col) => cell(row, col))}</div>`)}</div>`;
}
