// Sets out the panels' boxes, with the tabs, the messages and the author's own content.

/** @import { Scene } from "../drawing/scene.js" */
/** @import { Arrangement } from "./arrangement.js" */
import { html, nothing } from "lit-html";
import { grouped } from "../common/format.js";
import { alert, button } from "../drawing/widgets.js";
import { hasControl, playButton } from "../panels/controls/index.js";

/** @typedef {Omit<Scene, "ask" | "redraw">} Moment */

/** A journey that takes no more slices than this is over before a notice could be read. */
const SLICES_UNNOTICED = 10;

/** @type {Record<string, number>} */
const TAB_KEYS = { ArrowLeft: -1, ArrowRight: 1 };

/** @param {Moment} scene */
function journeyNotice({ playback: { journey, position }, words, send }) {
  if (!journey || journey.slices <= SLICES_UNNOTICED) return nothing;
  return html`<div class="journey">
    <label>${words.controls.searching} ${grouped(position)}
      <progress max=${journey.target || nothing} value=${journey.target ? position : nothing}></progress></label>
    ${button(words.controls.cancel, send.pause)}</div>`;
}

/**
 * Whatever moves by itself can be stopped, and a moment can be played again.
 * @type {(scene: Moment, arrangement: Arrangement) => unknown}
 */
function lonePlayButton(scene, { main }) {
  const { settings, playback, hand, quiz } = scene;
  const isMoment = settings.loop || settings.until !== null;
  const hasOwn = main.includes("controls") && hasControl(scene, "play");
  const isNeeded = playback.hasPlayed || (isMoment && !main.includes("controls"));
  return hand || quiz || hasOwn || !isNeeded
    ? nothing
    : html`<div class="buttons alone">${playButton(scene)}</div>`;
}

/** @type {(scene: Moment, arrangement: Arrangement, box: (name: string) => unknown) => unknown} */
function deck({ words, send }, { tabs: names, tab: open, bench }, box) {
  const select = (/** @type {string} */ name) =>
    send.change({ tab: name === open && bench === "wide" ? null : name });
  const chosen = Math.max(names.indexOf(open), 0);
  const pressed = (/** @type {KeyboardEvent} */ event) => {
    if (!(event.key in TAB_KEYS)) return;
    const index = (chosen + TAB_KEYS[event.key] + names.length) % names.length;
    /** @type {Element} */ (event.currentTarget).querySelectorAll("button")[index].focus();
    select(names[index]);
    event.preventDefault();
  };
  const tab = (/** @type {string} */ name, /** @type {number} */ index) =>
    html`<button role="tab" id="tab-${name}" aria-selected=${name === open} tabindex=${index === chosen ? 0 : -1}
      @click=${() => select(name)}>${Reflect.get(words.tabs, name)}</button>`;
  return html`<div class="deck"><div role="tablist" aria-label=${words.controls.panels} @keydown=${pressed}>${names.map(tab)}</div>
    ${open ? html`<div role="tabpanel" aria-labelledby="tab-${open}">${box(open)}</div>` : nothing}</div>`;
}

/**
 * @param {object} figure
 * @param {Moment} [figure.scene] none if nothing runs
 * @param {Arrangement} figure.arrangement
 * @param {string[]} figure.messages
 * @param {boolean} figure.hasAside
 * @param {(name: string) => unknown} figure.box
 */
export function layout({ scene, arrangement, messages, hasAside, box }) {
  const { main, together, tabs, tab, isTabbed, fills, isBare, bench } = arrangement;
  const aside = scene?.isPresenting ? nothing : html`<slot name="aside"></slot>`;
  const shape = {
    "has-board": main.includes("board") && (!isBare || main.includes("tree")),
    bare: isBare && main.includes("board"),
    bench,
    narrow: bench === "narrow",
    "has-size":
      scene && "n" in scene.settings && main.includes("controls") && hasControl(scene, "size"),
    "has-side": together.length || tabs.length || (hasAside && !fills),
    "has-tree": together.includes("tree") && !isTabbed,
    "has-open-tab": tab,
    racing: scene?.rival,
    "has-mistake": scene && "mistake" in scene.settings && scene.settings.mistake,
    tabbed: isTabbed,
    "fixed-height": fills || tabs.length,
    [fills ? "fills" : "flows"]: true,
  };
  const classes = Object.entries(shape).flatMap(([name, holds]) => (holds ? name : []));
  const mainBox = (/** @type {string} */ name) =>
    main.includes(name) && name !== tab ? box(name) : nothing;
  const picture = main.includes("tree")
    ? html`<div class="picture">${box("tree")}${box("board")}</div>`
    : mainBox("board");
  return html`<div class="layout ${classes.join(" ")}">${fills ? aside : nothing}
    <div class="main">${scene && journeyNotice(scene)}${picture}${mainBox("controls")}
      ${scene && lonePlayButton(scene, arrangement)}<div class="messages">${messages.map(alert)}</div></div>
    <div class="side">${fills ? nothing : aside}${together.map(box)}${scene && tabs.length ? deck(scene, arrangement, box) : nothing}</div>
  </div>`;
}
