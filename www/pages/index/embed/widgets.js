// Small pieces that the parts of the dialog share.

import { html, nothing } from "lit-html";

export const fieldOf = (/** @type {Event} */ event) =>
  /** @type {HTMLInputElement} */ (event.target);

/** @type {(label: string, action: () => unknown, kind?: string) => unknown} */
export const button = (label, action, kind = "") =>
  html`<button type="button" class=${kind} @click=${action}>${label}</button>`;

/**
 * Text to copy. It is selected as soon as it has the focus.
 * @type {(label: string, text: string, id?: string) => unknown}
 */
export const textBox = (label, text, id) =>
  html`<textarea id=${id ?? nothing} aria-label=${label} readonly rows="4" spellcheck="false"
    .value=${text} @focus=${(/** @type {Event} */ event) => fieldOf(event).select()}></textarea>`;
