// The playground's figure, kept in step with the URL.

/** @import { Figure } from "../../figure/element/figure.js" */
/** @import { PageWords } from "../../locales/en/playground.js" */
/** @import { ProblemName } from "../../figure/problems/index.js" */
import { ON_MOVE, PURPOSE } from "../../figure/element/hooks.js";
import { setAttribute } from "../../figure/element/settings.js";
import { PROBLEM_NAMES } from "../../figure/problems/index.js";
import { readAddress, setValues, writeAddress } from "../address.js";
import { applyValues, linkNames, problemIn, tagOfProblem, valuesOf } from "../figure-link.js";
import { rateLimited } from "./rate-limited.js";

export const USUAL_PANELS = "board,controls,tree,code,stack";
/** The still step has a conflict on the board, and dead ends behind it in the tree. */
const STILL_STEP = "40";
/** Its code is `solve` and a plain `is_safe`, where the element's own default has marker arrays. */
const FIRST_VISIT = { n: "4", strategy: "scan" };

export class Playground {
  /** @type {Figure} */
  figure;
  toolbar = Object.assign(document.createElement("div"), { slot: "aside", className: "toolbar" });
  /**
   * What is wrong with the link, apart from what the figure reports itself.
   * @type {((say: PageWords) => string)[]}
   */
  linkFaults = [];
  /** @type {Record<string, unknown> | undefined} the attributes that a race took the place of */
  beforeRace;
  /** While a first visit plays by itself its URL stays bare, so that a reload is one too. */
  #isUntouched = false;
  #record = rateLimited(() =>
    writeAddress(setValues(this.values, { lang: readAddress().get("lang") || null })),
  );
  #home;
  #onChange;
  #observer;

  /**
   * @param {HTMLElement} home
   * @param {() => void} onChange
   */
  constructor(home, onChange) {
    this.#home = home;
    this.#onChange = onChange;
    this.figure = this.#make("n-queens");
    this.#observer = new MutationObserver(() => {
      this.linkFaults = [];
      this.#isUntouched = false;
      onChange();
      this.#record();
    });
    const touched = () => {
      if (!this.#isUntouched) return;
      this.#isUntouched = false;
      this.#record();
    };
    for (const type of ["click", "input", "keydown"]) home.addEventListener(type, touched, true);
  }

  /** @returns {ProblemName} */
  get problem() {
    return this.get("problem") ?? "queens";
  }

  /** @returns {string[]} */
  get panels() {
    return this.get("panels").split(" ");
  }

  /**
   * One of the figure's properties.
   * @param {string} name
   */
  get(name) {
    return Reflect.get(this.figure, name);
  }

  /** @param {Record<string, unknown>} attributes null removes one */
  set(attributes) {
    for (const [name, value] of Object.entries(attributes)) setAttribute(this.figure, name, value);
  }

  /**
   * Changes what is searched, and starts from the first step.
   * @param {Record<string, unknown>} attributes
   */
  restartWith(attributes) {
    this.set({ ...attributes, position: 0, until: null, queens: null });
  }

  /** @param {URLSearchParams} values */
  open(values) {
    this.linkFaults = [];
    this.beforeRace = undefined;
    const problem = problemIn(values);
    if (!PROBLEM_NAMES.some((it) => it === problem)) {
      this.linkFaults.push((say) => say.strayProblem(problem, PROBLEM_NAMES));
      values.set("problem", "queens");
    }
    const tag = tagOfProblem(problemIn(values));
    if (tag !== this.figure.localName) this.figure = this.#make(tag);
    const names = linkNames(this.figure);
    const stray = [...values.keys()].find((name) => !names.includes(name));
    if (stray !== undefined) this.linkFaults.push((say) => say.strayName(stray, names));

    this.#isUntouched = !names.some(
      (name) => values.has(name) && name !== "lang" && name !== "theme",
    );
    const plays = this.#isUntouched && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (this.#isUntouched) setValues(values, FIRST_VISIT);
    if (this.#isUntouched && !plays) values.set("position", STILL_STEP);
    if (!values.has("panels")) values.set("panels", USUAL_PANELS);
    if (this.figure.state) this.figure.pause();
    // What the link says is already in the link, bad values too, so this is no change.
    this.#observer.disconnect();
    applyValues(this.figure, values);
    this.#observer.observe(this.figure, { attributes: true });
    if (plays) this.figure.play();
    if (!this.figure.isConnected) this.#attach();
  }

  /** @param {string} tag */
  #make(tag) {
    const hooks = { [PURPOSE]: "screen", [ON_MOVE]: () => this.#isUntouched || this.#record() };
    return Object.assign(/** @type {Figure} */ (document.createElement(tag)), hooks);
  }

  async #attach() {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    this.figure.append(this.toolbar);
    this.#home.replaceChildren(this.figure);
    await this.figure.ready;
    this.#onChange();
    // The picker that was just used has moved to a figure that wasn't drawn yet.
    if (this.toolbar.contains(focused)) focused.focus();
  }

  /** What opens the figure as it is now. Panels that nobody has chosen are left unsaid. */
  get values() {
    const values = valuesOf(this.figure);
    if (values.get("panels") === USUAL_PANELS) values.delete("panels");
    return values;
  }
}
