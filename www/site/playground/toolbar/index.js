// The row of quiet choices above the tree. What a beginner doesn't need is in its menus.

/** @import { Words } from "../../../locales/en/figure.js" */
/** @import { PageWords } from "../../../locales/en/playground.js" */
/** @import { Playground } from "../playground.js" */
import { html, nothing, render } from "lit-html";
import FIGURE_WORDS from "#generated/words/figure.js";
import { checkbox } from "../../../figure/drawing/widgets.js";
import { CONTROLS } from "../../../figure/panels/controls/names.js";
import { panelsFor } from "../../../figure/panels/index.js";
import { isSidePanel } from "../../../figure/panels/names.js";
import { PROBLEM_NAMES, settingsOf } from "../../../figure/problems/index.js";
import { inLanguage } from "../../../locales/index.js";
import { select } from "../../widgets.js";
import { needsAttention, puzzleFields } from "./puzzle.js";
import { practice, raceButton, strategyPicker } from "./queens.js";

/** @typedef {{ playground: Playground, say: PageWords, words: Words, redraw: () => void }} Choices */

/** These stay as they are when the problem changes. */
const DISPLAY_SETTINGS = ["speed", "base", "theme", "code", "tree", "controls", "tab"];

/** @type {(label: string, isOn: boolean, turn: () => void) => unknown} */
const toggle = (label, isOn, turn) =>
  html`<button type="button" aria-pressed=${isOn} @click=${turn}>${label}</button>`;

/** @param {Choices} choices */
function view({ playground, say, words }) {
  const { panels, problem, figure } = playground;
  const panelToggle = (/** @type {string} */ name) => {
    const [isOn, others] = [panels.includes(name), panels.filter((it) => it !== name)];
    // Where there are tabs, the panel that is turned on is the one to show.
    const changes = isOn
      ? { panels: others.join() || null }
      : { panels: [...panels, name], tab: name };
    return toggle(Reflect.get(words.panels, name), isOn, () => playground.set(changes));
  };
  // A screen shows its counters only if `controls` asks for them.
  const hasCounters =
    figure.hasAttribute("controls") && playground.get("controls").includes("counts");
  const isPruned = playground.get("tree") === "pruned";
  const toggles = html`<div class="toggles" role="group" aria-label=${say.panels}>
    ${panelsFor(problem).filter(isSidePanel).map(panelToggle)}
    ${toggle(say.counters, hasCounters, () => playground.set({ controls: hasCounters ? null : CONTROLS }))}</div>
    ${panels.includes("tree") ? checkbox(words.tree.showCuts(), isPruned, (isOn) => playground.set({ tree: isOn ? "pruned" : null })) : nothing}`;
  const bases = ["0", "1"].map((it) => [it, it]);
  return html`${playground.get("mode") === "place" ? nothing : toggles}
    ${select(say.base, bases, `${playground.get("base")}`, (base) => playground.set({ base }))}`;
}

export class Toolbar {
  #playground;
  #redraw;
  #compact = matchMedia("(width < 1180px)");
  /** The menu that is open. */
  #open = "";
  /** @type {Map<string, [string, string][]>} each problem's puzzle, as it was left */
  #puzzles = new Map();

  /**
   * @param {Playground} playground
   * @param {() => void} redraw
   */
  constructor(playground, redraw) {
    this.#playground = playground;
    this.#redraw = redraw;
    this.#compact.addEventListener("change", redraw);
    addEventListener("pointerdown", ({ target }) => {
      if (!(/** @type {Element} */ (target).closest(".menu"))) this.#show("");
    });
    playground.toolbar.addEventListener("keydown", ({ key, target }) => {
      if (key !== "Escape") return;
      /** @type {Element} */ (target).closest(".menu")?.querySelector("button")?.focus();
      this.#show("");
    });
  }

  /** There is room only for Race and one menu. */
  get isCompact() {
    return this.#compact.matches;
  }

  /** @param {PageWords} say */
  problemPicker(say) {
    const titles = PROBLEM_NAMES.map((it) => [it, say.problems[it].title]);
    return select(say.problem, titles, this.#playground.problem, (it) => this.#switchTo(it));
  }

  /** @param {string} menu */
  #show(menu) {
    if (menu === this.#open) return;
    this.#open = menu;
    this.#redraw();
  }

  /** @param {string} other */
  #switchTo(other) {
    const playground = this.#playground;
    const { figure, problem } = playground;
    /** @type {(names: string[]) => [string, string][]} */
    const valuesOf = (names) =>
      names.flatMap((it) => (figure.hasAttribute(it) ? [[it, `${figure.getAttribute(it)}`]] : []));
    const panels = playground.panels.filter((name) => panelsFor(other).includes(name));
    const kept = valuesOf(DISPLAY_SETTINGS);
    this.#puzzles.set(problem, valuesOf(Object.keys(settingsOf(problem).attributes)));
    playground.open(
      new URLSearchParams([["problem", other], ...kept, ...(this.#puzzles.get(other) ?? [])]),
    );
    playground.set({ panels });
  }

  /** @param {PageWords} say */
  draw(say) {
    const playground = this.#playground;
    const choices = {
      playground,
      say,
      words: inLanguage(FIGURE_WORDS, say.lang),
      redraw: this.#redraw,
    };
    const [isQueens, isRacing] = [playground.problem === "queens", playground.get("versus")];
    /** @type {(name: keyof PageWords["menus"], content: unknown, holdsPuzzle?: boolean) => unknown} */
    const menu = (name, content, holdsPuzzle) => {
      const isOpen = this.#open === name || (!this.#open && holdsPuzzle && needsAttention(choices));
      return html`<div class="menu"><button type="button" aria-expanded=${Boolean(isOpen)}
        @click=${() => this.#show(isOpen ? "" : name)}>${say.menus[name]}</button><div ?hidden=${!isOpen}>${content}</div></div>`;
    };
    const strategy = isQueens ? strategyPicker(choices, "strategy") : nothing;
    const puzzle = isQueens ? nothing : puzzleFields(choices);
    const isInRow = !this.isCompact && !isRacing;
    const options = html`${this.isCompact ? this.problemPicker(say) : nothing}${isInRow ? nothing : [strategy, puzzle]}
      ${isRacing ? strategyPicker(choices, "versus") : nothing}${isQueens ? practice(choices) : nothing}${view(choices)}`;
    // One template for every case, so that the button which has the focus stays.
    render(
      html`${isInRow ? (isQueens ? strategy : menu("puzzle", puzzle, true)) : nothing}
        ${isQueens ? raceButton(choices) : nothing}${menu("options", options, !isInRow)}`,
      playground.toolbar,
    );
  }
}
