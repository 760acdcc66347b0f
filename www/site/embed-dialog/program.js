// The Embed button of write.html, which offers the run that is on the page.

/** @import { Figure } from "../../figure/element/figure.js" */
/** @import { Recording } from "../../figure/engine/recording/format.js" */
import { html } from "lit-html";
import { SNAPSHOT } from "../../figure/element/hooks.js";
import { RECORDING_PANELS } from "../../figure/panels/names.js";
import { fixedText } from "../fixed-text.js";
import { currentLanguage } from "../shell.js";
import { fieldOf } from "../widgets.js";
import { openEmbedDialog } from "./dialog.js";

/** @type {(trace: Figure, opener: HTMLElement) => void} */
function embed(trace, opener) {
  trace.pause();
  const { n, search } = /** @type {Recording} */ (trace[SNAPSHOT].scene?.facts ?? {});
  const searched =
    search?.isLabelled || search?.grid ? "board,tree,controls,code" : "controls,code,variables";
  const values = new URLSearchParams({ panels: n ? "board,controls,code" : searched });
  const own = {
    ...trace.state,
    base: Reflect.get(trace, "base"),
    speed: Reflect.get(trace, "speed"),
  };
  for (const name of /** @type {const} */ (["base", "speed", "position"])) {
    if (own[name]) values.set(name, own[name]);
  }
  values.set("recording", trace.getAttribute("recording") ?? "");
  openEmbedDialog({ figure: trace, values, panels: RECORDING_PANELS }, opener);
}

/** @param {() => Figure | null} trace the page's <dfs-trace> */
export function embedButton(trace) {
  const pressed = (/** @type {Event} */ event) => {
    const figure = trace();
    if (figure) embed(figure, fieldOf(event));
  };
  return html`<button type="button" aria-haspopup="dialog" @click=${pressed}>${fixedText("site.embed", currentLanguage())}</button>`;
}
