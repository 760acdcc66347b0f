// Small pieces that several panels and pages use.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";

export const fieldOf = (/** @type {Event} */ event) =>
  /** @type {HTMLInputElement} */ (event.target);

/** @type {(label: unknown, action: (event: MouseEvent) => unknown, kind?: string) => unknown} */
export const button = (label, action, kind = "") =>
  html`<button type="button" class=${kind} @click=${action}>${label}</button>`;

/**
 * A row of buttons of which one is pressed.
 * @template {string} T
 * @param {readonly T[]} options
 * @param {Record<string, string>} labels
 * @param {T} chosen
 * @param {(option: T) => void} choose
 */
export const switcher = (options, labels, chosen, choose) =>
  html`<div class="switcher">${options.map(
    (option) =>
      html`<button type="button" aria-pressed=${option === chosen} @click=${() => choose(option)}>${labels[option]}</button>`,
  )}</div>`;

/** @type {(label: string, isOn: boolean, turn: (isOn: boolean) => void, isFixed?: boolean) => unknown} */
export const checkbox = (label, isOn, turn, isFixed = false) =>
  html`<label class="check"><input type="checkbox" .checked=${live(isOn)} ?disabled=${isFixed}
    @change=${(/** @type {Event} */ event) => turn(fieldOf(event).checked)}>${label}</label>`;

/**
 * A panel's title, and its tools beside it.
 * @type {(title: string, tools?: unknown) => unknown}
 */
export const heading = (title, tools) =>
  html`<div class="heading"><b class="title" aria-hidden="true">${title}</b>${tools}</div>`;

/**
 * A box that scrolls, and starts at its end.
 * @type {(label: string, content: unknown, lines: number) => unknown}
 */
export const tailBox = (label, content, lines) =>
  html`<div class="tail" role="group" aria-label=${label} tabindex="0" .style=${`--lines:${lines}`}>${content}</div>`;

export const alert = (/** @type {string} */ message) =>
  html`<p class="alert" role="alert">${message}</p>`;

export const note = (/** @type {unknown} */ text) => html`<p class="note">${text}</p>`;

/**
 * Some moves, drawn small or else written out. If that is too long, an ellipsis says so.
 * @type {(scene: import("./scene.js").Scene, moves: unknown[]) => unknown}
 */
export function thumbnailOf(scene, moves) {
  const small = scene.problem.thumbnail(scene, moves);
  return typeof small === "string"
    ? html`<span class="moves" title=${small}><span>${small}</span></span>`
    : small;
}

/** @param {import("./scene.js").Variables} variables */
export const assignments = (variables) =>
  Object.entries(variables)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name} = ${value}`)
    .join(", ");
