// The choices that only N-Queens has: its strategy, a race, practice and mistakes.

/** @import { Strategy } from "../../../figure/engine/names.js" */
/** @import { Choices } from "./index.js" */
import { html } from "lit-html";
import { DESTINATION } from "../../../figure/element/hooks.js";
import { MAX_MISTAKE_N, MISTAKES, STRATEGIES } from "../../../figure/engine/names.js";
import { Work } from "../../../figure/engine/queens.js";
import { mistakeSentence } from "../../../figure/problems/queens/sentences.js";
import { queensIn } from "../../figure-link.js";
import { select } from "../../widgets.js";
import { USUAL_PANELS } from "../playground.js";

/** Past this size, brute force would not finish while anyone watched. */
const LARGEST_RACE = 8;
const RACE_PANELS = "board,controls,tree";
const SECONDS_OF_RACE = 25;
/** What a race may change, besides the step and the panels. */
const SET_BY_RACE = ["n", "strategy", "speed", "mode", "mistake", "until"];
const USUAL = {
  brute: /** @type {Strategy} */ ("rows"),
  pruning: /** @type {Strategy} */ ("marks"),
};

const isBruteForce = (/** @type {Strategy} */ it) =>
  STRATEGIES.indexOf(it) < STRATEGIES.indexOf("scan");

/** @type {(choices: Choices, attribute: "strategy" | "versus") => unknown} */
export function strategyPicker({ playground, say, words }, attribute) {
  const nameOf = (/** @type {Strategy} */ it) =>
    isBruteForce(it) ? say.bruteForce(words.strategies[it]) : words.strategies[it];
  const options = STRATEGIES.map((it) => [it, nameOf(it)]);
  const choose = (/** @type {string} */ it) =>
    playground.restartWith({ [attribute]: it, mistake: null });
  return select(say[attribute], options, playground.get(attribute), choose);
}

/** @param {Choices} choices */
export function raceButton({ playground, say }) {
  const own = playground.get("strategy");
  const versus = isBruteForce(own) ? USUAL.pruning : USUAL.brute;
  /** @type {(from: string, to: string) => unknown} the reader's own choice of panels stays */
  const swapPanels = (from, to) =>
    playground.panels.join() === from && playground.set({ panels: to });
  const start = async () => {
    const { figure } = playground;
    await figure.ready;
    playground.beforeRace = {
      ...Object.fromEntries(SET_BY_RACE.map((it) => [it, figure.getAttribute(it)])),
      position: figure[DESTINATION],
      queens: playground.get("mode") === "place" ? queensIn(figure) : null,
    };
    const [n, work] = [Math.min(playground.get("n"), LARGEST_RACE), new Work()];
    const steps = work.of(n, isBruteForce(own) ? own : versus, 0)?.steps ?? 0;
    work.free();
    const speed = Math.max(2, Number((steps / SECONDS_OF_RACE).toPrecision(1)));
    playground.restartWith({ n, versus, speed, mode: null, mistake: null });
    swapPanels(USUAL_PANELS, RACE_PANELS);
    figure.play();
  };
  const end = () => {
    playground.figure.pause();
    playground.restartWith({ versus: null, speed: null });
    playground.set(playground.beforeRace ?? {});
    swapPanels(RACE_PANELS, USUAL_PANELS);
  };
  const isRacing = playground.get("versus");
  const [label, short] = say.race[isRacing ? "end" : isBruteForce(own) ? "pruning" : "brute"];
  return html`<button type="button" class="race" aria-label=${label} @click=${isRacing ? end : start}>
    <span class="wide-only">${label}</span><span class="narrow-only">${short}</span></button>`;
}

/** @type {(playground: Choices["playground"], say: Choices["say"]) => string} why N has changed, if it has */
export function raceNotice(playground, say) {
  const [asked, n] = [Number(playground.beforeRace?.n), playground.get("n")];
  return playground.get("versus") && n === LARGEST_RACE && asked > n
    ? say.smallerRace(asked, n)
    : "";
}

/** @param {Choices} choices */
export function practice({ playground, say, words }) {
  const showMistake = (/** @type {string} */ mistake) => {
    const n = Math.min(playground.get("n"), MAX_MISTAKE_N);
    const panels = playground.panels.includes("code")
      ? {}
      : { panels: [...playground.panels, "code"] };
    playground.restartWith(
      mistake
        ? { mistake, strategy: null, mode: null, versus: null, n, ...panels }
        : { mistake: null },
    );
  };
  const setMode = (/** @type {string} */ mode) =>
    playground.restartWith({ mode, mistake: null, versus: null });
  const named = MISTAKES.map((it) => [it, mistakeSentence(words, it, playground.get("base"))]);
  const mistakes = [["", say.noMistake], ...named];
  return [
    select(say.mode, Object.entries(say.modes), playground.get("mode"), setMode),
    select(say.mistake, mistakes, playground.get("mistake"), showMistake),
  ];
}
