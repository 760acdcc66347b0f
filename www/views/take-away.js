// Copying and downloading text. A sandbox can refuse both, so the text can be shown instead.

/** @import { Scene } from "../element/scene.js" */
import { html, nothing } from "lit-html";
import { button } from "./widgets.js";

/** @typedef {() => string | undefined | Promise<string | undefined>} Source gives undefined to refuse */

/**
 * @param {Blob} content
 * @param {string} name
 */
export function download(content, name) {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(content),
    download: name,
  });
  link.click();
  URL.revokeObjectURL(link.href);
}

/**
 * @param {Scene} scene
 * @param {unknown} panel whose text this is
 */
export function takeAway({ remember, setting, words: { controls } }, panel) {
  const status = remember(() => ({ isCopied: false, saved: "", shown: "" }), panel);

  const copy = async (/** @type {Source} */ source) => {
    const text = await source();
    if (text === undefined) return;
    try {
      await navigator.clipboard.writeText(text);
      setting(status, { isCopied: true, shown: "" })();
    } catch {
      setting(status, { shown: text })();
    }
  };
  const save = async (/** @type {Source} */ source, /** @type {string} */ name) => {
    const text = await source();
    if (text === undefined) return;
    download(new Blob([text], { type: "text/plain;charset=utf-8" }), name);
    // A refused download gives no sign, so the other way is always offered.
    setting(status, { saved: text, shown: "" })();
  };
  const forget = setting(status, { isCopied: false });

  return {
    copyButton: (/** @type {Source} */ source) =>
      html`<button aria-live="polite" @click=${() => copy(source)} @blur=${forget} @mouseleave=${forget}
        >${status.isCopied ? controls.copied : controls.copy}</button>`,
    downloadButton: (/** @type {Source} */ source, /** @type {string} */ name) =>
      button(controls.download, () => save(source, name)),
    fallback: html`${status.saved ? button(controls.asText, setting(status, { shown: status.saved })) : nothing}
      ${status.shown ? html`<label class="note">${controls.copyByHand}<textarea readonly rows="6" .value=${status.shown}></textarea></label>` : nothing}`,
  };
}
