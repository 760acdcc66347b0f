// What an author has chosen in the dialog, and what has been made of it so far.

/** @import { Figure } from "../../figure/element/figure.js" */
/** @import { Pace } from "./pictures/frames.js" */
/** @import { Refusal } from "./moment.js" */
/** @import { Design } from "./pictures/sheet.js" */
/** @import { Changes } from "../address.js" */
import EMBED_WORDS from "#generated/words/embed.js";
import { partsOf, tidy } from "../../figure/common/attribute-kinds.js";
import { SNAPSHOT } from "../../figure/element/hooks.js";
import { setValues } from "../address.js";
import { tagFor } from "../figure-link.js";
import { currentLanguage } from "../shell.js";
import { Excerpts } from "./excerpts.js";
import { momentOf } from "./moment.js";
import { PICTURE_PANELS } from "./pictures/sheet.js";
import { Preview } from "./preview.js";

/** @typedef {"script" | "iframe" | "link" | "picture"} Way */
/** @typedef {{ name: string, file: Blob, url: string, title: string }} Picture */

/**
 * What a page offers to embed.
 * @typedef {object} Subject
 * @property {Figure} figure
 * @property {URLSearchParams} values the attributes that open that figure as it is now
 * @property {string[]} panels all that it can have
 * @property {string} [linkPanels] those that a link opens with, if it names none
 */

const USUAL_PANELS = "board,controls";
const PICTURE_CONTROLS = "reset back play step next timeline speed";
/** An author's choice of these holds for their next figure too. */
const LASTING = ["lang", "theme"];

/** What an author has chosen that is no attribute. It lasts as long as the page. */
const preferences = {
  /** @type {Way} */
  way: "script",
  /** Where the author will keep the files, as typed. */
  home: "",
  /** @type {"ours" | "own" | "none"} */
  caption: "ours",
  ownCaption: "",
  isOneColumn: false,
  /** @type {Pace} */
  pace: "auto",
  showsMore: false,
};
/** @type {Map<string, string | null>} */
const lasting = new Map();

export class Draft {
  preferences = preferences;
  /** @type {"" | "asked" | "missing"} */
  scriptDownload = "";
  /** The text of a file, shown because downloads may be refused. */
  shownText = "";
  /** @type {{ done: number, total: number, cancel: () => void } | undefined} */
  job;
  /** @type {Picture | undefined} */
  picture;
  /** @type {Refusal | undefined} why there is no picture */
  failure;
  #changed;

  /**
   * @param {Subject} subject
   * @param {() => void} changed
   */
  constructor(subject, changed) {
    this.#changed = changed;
    this.subject = subject;
    this.say = EMBED_WORDS[currentLanguage()];
    /** With `position` and `until` as they were typed. */
    this.values = new URLSearchParams(subject.values);
    setValues(this.values, { lang: currentLanguage(), ...Object.fromEntries(lasting) });
    const recording = this.values.get("recording");
    this.excerpts = recording === null ? undefined : new Excerpts(recording, this.say, changed);
    this.preview = new Preview(tagFor(this.values), (it) => this.choose(it), changed);
    this.#showPreview();
    this.preview.figure.ready.then(changed);
  }

  get isPicture() {
    return preferences.way === "picture";
  }

  get mode() {
    return tidy(this.values.get("mode") ?? "watch");
  }

  /** A race has two searches, and so no one series of moves. @returns {Pace} */
  get pace() {
    return preferences.pace === "moves" && this.values.has("versus") ? "auto" : preferences.pace;
  }

  get moment() {
    return momentOf(this.values, this.say);
  }

  /** @returns {string[]} the panels that are chosen, whether or not a picture can have them */
  get allPanels() {
    const usual = (preferences.way === "link" && this.subject.linkPanels) || USUAL_PANELS;
    return partsOf(tidy(this.values.get("panels") ?? usual));
  }

  /** Those that this way of embedding can have. */
  get offeredPanels() {
    if (this.mode === "place") return [];
    return this.subject.panels.filter((it) => !this.isPicture || PICTURE_PANELS.includes(it));
  }

  get panels() {
    const panels = this.allPanels.filter((it) => this.offeredPanels.includes(it));
    return panels.length ? panels : ["board"];
  }

  /** The figure's attributes. */
  get attributes() {
    const { position, until } = this.moment;
    const steps = { position: position ? `${position}` : null, until: until?.toString() ?? null };
    const values = setValues(new URLSearchParams(this.values), steps);
    if (preferences.way !== "link" && !values.has("layout")) values.delete("tab");
    return values;
  }

  /** Those of a figure that pictures are drawn from. It shows only the buttons that step it. */
  get pictureAttributes() {
    const values = this.attributes;
    for (const name of ["autoplay", "loop", "layout"]) values.delete(name);
    if (this.mode === "place") return values;
    return setValues(values, { mode: null, panels: "controls", controls: PICTURE_CONTROLS });
  }

  /** How the author has zoomed the tree: in the preview, or else on the page if it is the same tree. */
  get zoom() {
    // The design is read at every step of the preview, and a snapshot is a whole frame.
    if (!this.isPicture || !this.panels.includes("tree")) return undefined;
    const [own, page] = [this.preview, this.subject].map(
      (it) => it.figure[SNAPSHOT].scene?.run.zoom,
    );
    const isSame = ["n", "tree"].every((it) => this.values.get(it) === this.subject.values.get(it));
    return (own && (own.span < Infinity || own.wantsWhole)) || !isSame ? own : page;
  }

  /** @returns {Design} */
  get design() {
    const { caption, ownCaption, isOneColumn } = preferences;
    const theme = tidy(this.values.get("theme") ?? "");
    const isPageDark = document.documentElement.classList.contains("dark-theme");
    return {
      panels: this.panels,
      caption: { ours: undefined, own: ownCaption.trim(), none: "" }[caption],
      isOneColumn,
      zoom: this.zoom,
      theme: theme === "dark" || (theme !== "light" && isPageDark) ? "dark" : "light",
    };
  }

  /** @param {Partial<Draft>} changes */
  update(changes) {
    Object.assign(this, changes);
    this.#changed();
  }

  /** @param {Partial<typeof preferences>} changes */
  prefer(changes) {
    Object.assign(preferences, changes);
    this.choose({});
  }

  /** @param {Changes} attributes */
  choose(attributes) {
    setValues(this.values, attributes);
    for (const name of LASTING) if (name in attributes) lasting.set(name, attributes[name]);
    this.#showPreview();
    this.discardPicture();
    this.#changed();
  }

  #showPreview() {
    const values = this.isPicture ? this.pictureAttributes : this.attributes;
    if (!values.has("panels")) values.set("panels", this.allPanels.join());
    this.preview.show(values);
  }

  /** Forgets the picture, and gives up any that is being made. */
  discardPicture() {
    this.job?.cancel();
    if (this.picture) URL.revokeObjectURL(this.picture.url);
    Object.assign(this, { job: undefined, picture: undefined, failure: undefined, shownText: "" });
  }
}
