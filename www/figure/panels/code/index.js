// The code panel: a real program, with the line of the last step marked.

/** @import { Saving } from "../../drawing/save-text.js" */
/** @import { Panel, Scene, Token } from "../../drawing/scene.js" */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { inSight } from "../../drawing/in-sight.js";
import { kept } from "../../drawing/kept.js";
import { saveText } from "../../drawing/save-text.js";
import { fieldOf, heading } from "../../drawing/widgets.js";
import { LANGUAGE_NAMES } from "../../problems/listing.js";
import { listingOf } from "./lines.js";
import styles from "./styles.css";

const savingOf = kept(() => /** @type {Saving} */ ({}));

/**
 * The indentation stands apart, so that a line which wraps on a phone keeps it.
 * @param {Token[]} tokens
 */
function coloured(tokens) {
  const indent = tokens[0]?.[0].match(/^\s*/)?.[0] ?? "";
  const pieces = tokens.map(([text, kind], index) =>
    kind ? html`<span class=${kind}>${text}</span>` : index ? text : text.trimStart(),
  );
  return html`<code class="indent">${indent}</code><code class="text">${pieces}</code>`;
}

/** @type {(scene: Scene, own: { code: Token[][], line: number, tools: unknown }) => unknown} */
function ownCode({ words, playback }, { code, line, tools }) {
  const drawLine = (/** @type {Token[]} */ tokens, /** @type {number} */ index) => {
    const isCurrent = index + 1 === line;
    return html`<div part=${isCurrent ? "current-line" : nothing} class="line ${isCurrent ? "current" : ""}" data-line=${index + 1} aria-current=${isCurrent}
      >${guard([tokens], () => coloured(tokens))}${isCurrent ? html`<span ${inSight(playback)}></span>` : nothing}</div>`;
  };
  return html`${heading(words.panels.code, tools)}
    <div class="listing own ${playback.isFast ? "fast" : ""}" role="group" aria-label=${words.panels.code} tabindex="0">${code.map(drawLine)}</div>`;
}

/** @type {Panel} */
export const code = {
  styles,
  draw(scene) {
    const { problem, words, playback, send } = scene;
    if (problem.source) return ownCode(scene, problem.source(scene));
    const { languages, language, source, values, lines, helperLines } = listingOf(scene);
    const drawLine = (/** @type {(typeof lines)[0]} */ { tokens, change, isCurrent, waiting }) =>
      html`<div part=${isCurrent ? "current-line" : nothing} class="line ${change} ${isCurrent ? "current" : ""}" aria-current=${isCurrent}
        >${change ? html`<span class="unseen">${words.mistake[change]()}: </span>` : nothing}${guard([tokens], () => coloured(tokens))}${
          isCurrent ? html`<span class="values" ${inSight(playback)}>${values}</span>` : nothing
        }${waiting ? html`<span class="waits">${waiting}</span>` : nothing}</div>`;
    const { copyButton, fallback } = saveText(scene, savingOf(scene.run), () => source);
    const choice = html`<select aria-label=${words.controls.language} @change=${(/** @type {Event} */ event) => send.change({ code: fieldOf(event).value })}
      >${languages.map((it) => html`<option value=${it} .selected=${live(it === language)}>${LANGUAGE_NAMES[it]}</option>`)}</select>`;
    // A screen shows the search alone, with its helper folded into one line.
    const folded = scene.isScreen ? helperLines : 0;
    const helper = folded
      ? html`<details><summary>${drawLine(lines[0])}</summary>${lines.slice(1, folded).map(drawLine)}</details>`
      : nothing;
    const shown = lines.slice(folded);
    const size = `--lines:${shown.length + Math.sign(folded)};--columns:${Math.max(...shown.map((it) => it.width))}`;
    const key = html`<p class="note"><span class="fault">${words.mistake.fault()}</span> <span class="fix">${words.mistake.fix()}</span></p>`;
    return html`${heading(words.panels.code, [choice, copyButton])}
      <div class="listing ${playback.isFast ? "fast" : ""}" role="group" aria-label=${LANGUAGE_NAMES[language]} tabindex="0" .style=${size}
        >${helper}${shown.map(drawLine)}</div>
      ${lines.some((line) => line.change) ? key : nothing}${fallback}`;
  },
};
