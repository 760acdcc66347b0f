// The options: a few at first, and only those that apply to this figure and this way.

/** @import { Draft } from "./draft.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import FIGURE_WORDS from "#generated/words/figure.js";
import LANGUAGES from "#generated/words/language.js";
import { checkbox } from "../../figure/drawing/widgets.js";
import { LANGUAGE_NAMES, languagesOf } from "../../figure/problems/listing.js";
import { problemIn } from "../figure-link.js";
import { currentLanguage } from "../shell.js";
import { field, fieldOf, select } from "../widgets.js";
import { MOST_FRAMES } from "./pictures/frames.js";
import { sceneOf } from "./scene.js";

/** @param {Draft} draft */
function panels(draft) {
  const { say, offeredPanels: offered, panels: shown } = draft;
  if (!offered.length) return nothing;
  /** @type {Record<string, string>} */
  const labels = {
    ...FIGURE_WORDS[currentLanguage()].panels,
    board: say.board,
    controls: say.controls,
  };
  const unoffered = draft.allPanels.filter((it) => !offered.includes(it));
  const boxes = offered.map((name) => {
    const others = shown.filter((it) => it !== name);
    const turn = (/** @type {boolean} */ on) =>
      draft.choose({ panels: [...others, ...(on ? [name] : []), ...unoffered].join() });
    return checkbox(labels[name], shown.includes(name), turn, !others.length);
  });
  return html`<fieldset class="embed-ticks"><legend class="note">${say.panels}</legend>${boxes}</fieldset>`;
}

/** @type {(draft: Draft, end: number | null | undefined) => unknown} */
function steps(draft, end) {
  const { values, say, moment } = draft;
  if (draft.mode === "place") return nothing;
  /** @type {(name: "position" | "until", blank: string) => unknown} */
  const step = (name, blank) =>
    field(
      say[name],
      html`<input id="embed-${name}" inputmode="numeric" autocomplete="off" placeholder=${blank} .value=${live(values.get(name) ?? "")}
        @input=${(/** @type {Event} */ event) => draft.choose({ [name]: fieldOf(event).value || null })}>`,
    );
  const isPast = (/** @type {number | null} */ it) => Number(it) > (end ?? Infinity);
  const late = isPast(moment.position) ? "startsAtEnd" : isPast(moment.until) && "stopsAtEnd";
  return html`<div class="embed-fields">${step("position", "0")}${step("until", say.theEnd)}</div>
    ${late ? html`<p class="embed-warning" role="alert">${say[late](Number(end))}</p>` : nothing}`;
}

/** @param {Draft} draft */
function caption(draft) {
  const { say, preferences } = draft;
  const type = (/** @type {Event} */ event) => draft.prefer({ ownCaption: fieldOf(event).value });
  const own = html`<textarea class="embed-caption" rows="2" .value=${preferences.ownCaption} @input=${type}></textarea>`;
  return html`${select(say.caption, Object.entries(say.captions), preferences.caption, (it) => draft.prefer({ caption: it }))}
    ${preferences.caption === "own" ? field(say.ownCaption, own) : nothing}`;
}

/** @param {Draft} draft */
function pace(draft) {
  const { say, values } = draft;
  const paces = Object.entries(MOST_FRAMES)
    .filter(([name]) => name !== "moves" || !values.has("versus"))
    .map(([name, most]) => [name, Reflect.get(say.paces, name)(most)]);
  return select(say.pace, paces, draft.pace, (it) => draft.prefer({ pace: it }));
}

/** @param {Draft} draft */
function more(draft) {
  const { values, say, isPicture, preferences, panels, preview } = draft;
  /** @type {(name: string, label: string, choices: string[][]) => unknown} the first is the default */
  const attribute = (name, label, choices) =>
    select(label, choices, `${Reflect.get(preview.figure, name)}`, (value) =>
      draft.choose({ [name]: value === choices[0][0] && name !== "lang" ? null : value }),
    );
  const flag = (/** @type {"autoplay" | "loop"} */ name) =>
    checkbox(say[name], values.has(name), (on) => draft.choose({ [name]: on ? "" : null }));

  const { scene } = sceneOf(preview.figure);
  const program = panels.includes("code") && scene?.problem.program?.(scene);
  const written = program ? languagesOf(program).map((it) => [it, LANGUAGE_NAMES[it]]) : [];
  const spoken = Object.entries(LANGUAGES).map(([value, { name, tag }]) => [value, name, tag]);
  // A recording counts as its program does.
  const hasRows = !values.has("recording") && ["queens", "sudoku"].includes(problemIn(values));
  const ticks = isPicture
    ? panels.length > 1 &&
      checkbox(say.oneColumn, preferences.isOneColumn, (on) => draft.prefer({ isOneColumn: on }))
    : draft.mode === "watch" && [flag("autoplay"), flag("loop")];
  const toggled = (/** @type {Event} */ { target }) => {
    preferences.showsMore = /** @type {HTMLDetailsElement} */ (target).open;
  };
  return html`<details .open=${preferences.showsMore} @toggle=${toggled}><summary>${say.more}</summary>
    <div class="embed-fields">
      ${attribute("lang", say.language, spoken)}${attribute("theme", say.theme, Object.entries(say.themes))}
      ${hasRows ? attribute("base", say.base, Object.entries({ 0: "0", 1: "1" })) : nothing}
      ${written.length ? attribute("code", say.code, written) : nothing}
    </div>
    ${ticks ? html`<div class="embed-ticks">${ticks}</div>` : nothing}</details>`;
}

/**
 * @param {Draft} draft
 * @param {number | null | undefined} end the run's last step, if that is known
 */
export const options = (draft, end) =>
  html`${panels(draft)}${steps(draft, end)}${draft.isPicture ? caption(draft) : nothing}
    ${draft.isPicture && draft.mode !== "place" ? pace(draft) : nothing}${more(draft)}`;
