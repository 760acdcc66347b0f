// The Embed dialog: the four ways to take a figure away, their options, and a preview.

/** @import { Scene } from "../../figure/drawing/scene.js" */
/** @import { Subject, Way } from "./draft.js" */
import { html, nothing, render } from "lit-html";
import { currentLanguage } from "../shell.js";
import { alert, button } from "../widgets.js";
import { Draft } from "./draft.js";
import { isOffline } from "./home.js";
import { options } from "./options.js";
import { pictureView } from "./picture-view.js";
import { pictureOf } from "./pictures/index.js";
import { sceneOf } from "./scene.js";
import { snippetView } from "./snippet-view.js";

/** @type {Way[]} A frame needs embed.html, which the one-file playground doesn't come with. */
const WAYS = isOffline ? ["script", "link", "picture"] : ["script", "iframe", "link", "picture"];
const LONGEST_CAPTION = 500;

/** @type {{ key: string, draft: Draft } | undefined} kept, so that closing the dialog loses nothing */
let latest;
/** @type {HTMLDialogElement | undefined} */
let dialog;
let nextFrame = 0;

/** @param {Draft} draft */
function captionRefusal({ isPicture, design, say }) {
  const { length } = [...(design.caption ?? "")];
  return isPicture && length > LONGEST_CAPTION ? say.longCaption(length, LONGEST_CAPTION) : "";
}

/** @type {(draft: Draft, faults: string[]) => unknown} */
function result(draft, faults) {
  // The preview then shows a default, which is not what the author means to take away.
  if (faults.length) return alert(draft.say.mendFirst);
  const refusal = draft.moment.refusal?.message ?? captionRefusal(draft);
  if (refusal) return alert(refusal);
  const { way } = draft.preferences;
  return way === "picture" ? pictureView(draft) : snippetView(draft, way);
}

/** @type {(draft: Draft, scene: Scene | undefined) => unknown} */
function preview(draft, scene) {
  const { say, isPicture, design, mode } = draft;
  const hint = mode !== "place" ? say.stepToChoose : isPicture ? "" : say.placeToChoose;
  const picture = isPicture && scene && !captionRefusal(draft) && pictureOf(scene, design);
  return html`<div class="embed-preview" role="group" aria-labelledby="embed-preview-title">
    <p class="note"><strong id="embed-preview-title">${say.preview}</strong> ${hint}</p>
    ${isPicture ? html`<div class="embed-picture">${picture || nothing}</div>` : nothing}
    <div ?hidden=${isPicture && mode === "place"}>${draft.preview.figure}</div></div>`;
}

function draw() {
  cancelAnimationFrame(nextFrame);
  if (!dialog || !latest) return;
  const { draft } = latest;
  const { say, preferences, values } = draft;
  let needsTime = false;
  const { scene, faults } = sceneOf(draft.preview.figure, () => {
    needsTime = true;
  });
  // The end matters only once a step has been given. Where it is too far to find, it may be met.
  const hasSteps = values.has("position") || values.has("until");
  const end = scene?.playback.isFinished
    ? scene.playback.position
    : hasSteps
      ? scene?.ask.length()
      : null;
  const wayButton = (/** @type {Way} */ way) =>
    html`<button aria-pressed=${way === preferences.way} @click=${() => draft.prefer({ way })}>${say.ways[way]}</button>`;
  const use =
    preferences.way === "link" && values.has("recording") ? "programLink" : preferences.way;
  const view = html`<div class="embed-top side-by-side">
      <h2 id="embed-title">${say.title}</h2>${button(say.close, () => dialog?.close())}
    </div>
    <div class="embed-columns ${draft.isPicture ? "for-picture" : ""}">
      <div class="embed-choices">
        <div class="embed-ways" role="group" aria-label=${say.way}>${WAYS.map(wayButton)}</div>
        <p class="note">${say.uses[use]}</p>
        ${options(draft, end)}<div class="embed-result">${result(draft, faults)}</div>
      </div>
      ${preview(draft, faults.length ? undefined : scene)}
    </div>`;
  render(view, dialog);
  if (needsTime) nextFrame = requestAnimationFrame(draw);
}

/**
 * Opens it as it was left, unless the page's figure has changed since.
 * @param {Subject} subject
 * @param {HTMLElement} opener
 */
export function openEmbedDialog(subject, opener) {
  const key = `${currentLanguage()} ${subject.values}`;
  if (latest?.key !== key) latest = { key, draft: new Draft(subject, draw) };
  const draft = Object.assign(latest.draft, { subject });
  const opened = Object.assign(document.createElement("dialog"), { className: "embed" });
  opened.setAttribute("aria-labelledby", "embed-title");
  opened.addEventListener("close", () => {
    draft.discardPicture();
    opened.remove();
    if (dialog === opened) dialog = undefined;
    opener.focus();
  });
  dialog = opened;
  draw();
  document.body.append(opened);
  opened.showModal();
}
