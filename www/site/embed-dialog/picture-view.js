// The buttons that make pictures, their progress, and the picture that was made.

/** @import { Figure } from "../../figure/element/figure.js" */
/** @import { Draft, Picture } from "./draft.js" */
/** @import { Format, Job } from "./pictures/index.js" */
import { html, nothing } from "lit-html";
import { applyValues, problemIn, tagFor } from "../figure-link.js";
import { byId } from "../shell.js";
import { button, copyButton, download, field } from "../widgets.js";
import { Refusal } from "./moment.js";
import { makeGif, makeStill } from "./pictures/index.js";
import { offerAsText, refusalView, textBox } from "./result-parts.js";
import { markdownOf } from "./snippets.js";

/** @param {URLSearchParams} values */
function nameOf(values) {
  if (values.has("recording")) return "program";
  return problemIn(values) === "queens" ? `queens-${values.get("n")}` : problemIn(values);
}

/** @type {(draft: Draft, format: Format, job: Job) => Promise<Blob>} */
function make(draft, format, job) {
  if (format !== "gif") return makeStill(format, draft.preview.figure, job);
  const values = draft.pictureAttributes;
  const figure = /** @type {Figure} */ (document.createElement(tagFor(values)));
  figure.lang = values.get("lang") ?? "";
  applyValues(figure, values);
  return makeGif(figure, draft.moment, job);
}

/** @type {(draft: Draft, format: Format) => Promise<void>} */
async function save(draft, format) {
  // A still is of the step that the preview has played to. A GIF starts where the field says.
  if (format !== "gif") draft.preview.pause();
  draft.discardPicture();
  const { values, design, pace, say } = draft;
  const stopper = new AbortController();
  const { signal } = stopper;
  /** @type {Job["onProgress"]} */
  const onProgress = (done, total) =>
    draft.update({ job: { done, total, cancel: () => stopper.abort() } });
  onProgress(0, 0);
  try {
    const file = await make(draft, format, { design, pace, signal, onProgress, say });
    signal.throwIfAborted();
    const [name, url] = [`${nameOf(values)}.${format}`, URL.createObjectURL(file)];
    draft.update({ job: undefined, picture: { name, file, url, title: design.caption ?? "" } });
    download(file, name);
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    const failure = error instanceof Refusal ? error : new Refusal(say.failed(message));
    if (!signal.aborted) draft.update({ job: undefined, failure });
  }
}

/** @param {Draft} draft */
function progress(draft) {
  if (!draft.job) return nothing;
  const { say } = draft;
  const { done, total } = draft.job;
  const cancel = () => {
    draft.discardPicture();
    draft.update({});
    byId("embed-png").focus();
  };
  const bar = html`<progress max=${total || nothing} value=${total ? done : nothing}></progress>`;
  return html`<div class="side-by-side">
    ${field(total ? say.frame(done, total) : say.preparing, bar)}${button(say.cancel, cancel)}</div>`;
}

/**
 * A refused download gives no sign, so the picture is always shown too.
 * @type {(draft: Draft, picture: Picture) => unknown}
 */
function made(draft, picture) {
  const { name, file, url } = picture;
  const markdown = markdownOf(draft, picture);
  return html`<img src=${url} alt=${draft.say.madePicture}>
    ${name.endsWith(".svg") ? offerAsText(draft, name, () => file.text()) : nothing}
    ${field(draft.say.markdown, textBox(draft.say.markdown, markdown, "embed-snippet"))}
    ${copyButton(markdown, () => byId("embed-snippet").focus())}`;
}

/** @param {Draft} draft */
export function pictureView(draft) {
  const { picture, failure, say } = draft;
  const hasSteps = draft.mode !== "place";
  const saver = (/** @type {Format} */ format) =>
    html`<button id="embed-${format}" @click=${() => save(draft, format)}>${say.save(format.toUpperCase())}</button>`;
  return html`<div class="side-by-side">${saver("png")}${saver("svg")}${hasSteps ? saver("gif") : nothing}</div>
    ${hasSteps ? html`<p class="note">${say.pictures}</p>` : nothing}
    ${progress(draft)}${failure ? refusalView(draft, failure) : nothing}
    <p class="note" aria-live="polite">${picture && say.saved(picture.name, Math.ceil(picture.file.size / 1000))}</p>
    ${picture && made(draft, picture)}`;
}
