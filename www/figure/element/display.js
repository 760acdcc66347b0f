// What a figure shows: everything in its shadow root, drawn from a run.

/** @import { Complaint } from "../common/attribute-kinds.js" */
/** @import { Commands, Scene } from "../drawing/scene.js" */
/** @import { Arrangement } from "./arrangement.js" */
/** @import { Outcome } from "./next-run.js" */
/** @import { Run } from "./run.js" */
import { render } from "lit-html";
import { alert } from "../drawing/widgets.js";
import { VIEWS } from "../problems/views.js";
import { arrange } from "./arrangement.js";
import { runCommands } from "./commands.js";
import { PURPOSE } from "./hooks.js";
import { ColourProbe, keepOwnKeys, lendDrawing, seemsUnclosed, wordsAround } from "./host.js";
import { layout } from "./layout.js";
import { stoppedBy } from "./next-run.js";
import { PanelSet } from "./panel-set.js";
import { present } from "./presenting.js";
import { questionsFor } from "./questions.js";
import { setAttribute } from "./settings.js";
import { sharedSheet } from "./styles.js";

/** @typedef {Omit<Scene, "ask" | "redraw">} SharedScene what is the same for every panel */

/** The milliseconds of one drawing that may go to counting and looking ahead. */
const SPARE = { idle: 11, busy: 2 };
/** Slides within this many milliseconds of each other are a drag. */
const DRAG_GAP = 150;
/** The longest that an animation takes, in milliseconds. */
const LONGEST_BEAT = 380;

/** @type {Arrangement} */
const NO_PANELS = { main: [], together: [], tabs: [], tab: "", isTabbed: false, fills: false };

export class Display {
  #host;
  #figure = document.createElement("div");
  #fallback = document.createElement("slot");
  #panels;
  #colour;
  #requestDrawing;
  /** @type {Commands} */
  #send;
  /** @type {{ width: number, height: number } | undefined} kept, since asking forces a layout */
  #room;
  #sizes = new ResizeObserver(([{ contentRect }]) => this.#resized(contentRect));
  #slides = { last: -Infinity, dragEnds: 0 };
  #isNewFrame = false;
  /** @type {{ complaint: Complaint, isCurrent: () => boolean } | undefined} */
  #passing;
  /** @type {(() => void) | undefined} */
  #endPresenting;

  /**
   * @param {HTMLElement} host
   * @param {() => Run | undefined} current
   * @param {() => void} requestDrawing
   */
  constructor(host, current, requestDrawing) {
    const root = host.attachShadow({ mode: "open" });
    keepOwnKeys(root);
    this.#host = host;
    this.#requestDrawing = requestDrawing;
    this.#panels = new PanelSet(requestDrawing);
    this.#colour = new ColourProbe(root, () => this.outdate());
    root.append(this.#figure);
    this.#send = {
      ...runCommands(current, () => this.outdate()),
      change(attributes) {
        for (const [name, value] of Object.entries(attributes)) setAttribute(host, name, value);
      },
      slide: () => {
        const now = performance.now();
        this.#slides = {
          last: now,
          dragEnds: now - this.#slides.last < DRAG_GAP ? now + DRAG_GAP : 0,
        };
      },
      togglePresenting: () => this.#togglePresenting(current()),
      complain: (complaint) => {
        const [run, position] = [current(), current()?.source.timeline.position];
        this.#passing = {
          complaint,
          isCurrent: () => current() === run && run?.source.timeline.position === position,
        };
        this.outdate();
      },
      report: (error) => this.#panels.report(error),
      mount: (node) => lendDrawing(host, node, this.#figure.classList.contains("boxed")),
    };
  }

  /** Some panel has yet to catch up, or to have its questions answered. */
  get needsFrame() {
    return this.#panels.needsFrame;
  }

  get hasBlankPanel() {
    return this.#panels.hasBlank;
  }

  adoptStyles() {
    /** @type {ShadowRoot} */ (this.#host.shadowRoot).adoptedStyleSheets = [sharedSheet()];
  }

  outdate() {
    this.#panels.outdate();
    this.#requestDrawing();
  }

  beginFrame() {
    this.#isNewFrame = true;
    this.#panels.beginFrame();
    if (this.needsFrame) this.#requestDrawing();
  }

  /** Looks at the page around it again. */
  followHost() {
    this.#colour.look();
  }

  enterHost() {
    this.#panels.setConnected(true);
    this.outdate();
  }

  leaveHost() {
    this.#panels.setConnected(false);
    this.#endPresenting?.();
    this.#colour.forget();
    this.#sizes.disconnect();
    this.#room = undefined;
  }

  /** @param {{ width: number, height: number }} size */
  #resized({ width, height }) {
    if (!width) return;
    this.#room = { width, height };
    // A change of arrangement resizes the figure, which an observer's callback must not do.
    requestAnimationFrame(() => this.outdate());
  }

  #measure() {
    if (!this.#room && this.#host.isConnected) {
      this.#room = { width: this.#figure.clientWidth, height: this.#figure.clientHeight };
      this.#sizes.observe(this.#figure);
    }
    return this.#room ?? { width: 0, height: 0 };
  }

  /** @param {Run | undefined} run */
  #togglePresenting(run) {
    if (this.#endPresenting) return this.#endPresenting();
    // An audience should see a race from its start, unless it was stopped to show a moment.
    if (run?.rival && (run.player.isPlaying || run.player.playback.isFinished)) run.player.reset();
    this.#room = undefined;
    this.#endPresenting = present(this.#figure, this.#send, () => {
      this.#endPresenting = this.#room = undefined;
      this.outdate();
      queueMicrotask(() =>
        /** @type {HTMLElement | null} */ (this.#figure.querySelector(".present"))?.focus(),
      );
    });
    this.outdate();
  }

  /** @returns {string} "screen", "workbench", or "" in an article */
  get #purpose() {
    return this.#endPresenting ? "screen" : (Reflect.get(this.#host, PURPOSE) ?? "");
  }

  /** @type {(theme: string, lang: string) => void} */
  #dress(theme, lang) {
    const hostTheme = this.#colour.isDark ? "dark" : "light";
    const own = theme === "auto" ? hostTheme : theme;
    const purpose = this.#endPresenting ? "screen presenting" : this.#purpose;
    const className = `figure ${own}-theme ${own === hostTheme ? "" : "boxed"} ${purpose}`;
    if (this.#figure.className !== className) this.#figure.className = className;
    if (this.#figure.lang !== lang) this.#figure.lang = lang;
  }

  /** @param {boolean} isShown whether to show what the author has put between the tags */
  #showFallback(isShown) {
    if (!isShown) this.#fallback.remove();
    else if (!this.#fallback.parentNode) this.#host.shadowRoot?.append(this.#fallback);
  }

  /** Where the solver can't run: the cause, the fix, and the author's own content. */
  drawUnavailable() {
    const { errors, lang } = wordsAround(this.#host);
    this.#dress("auto", lang);
    this.#panels.clear();
    render(alert(globalThis.WebAssembly ? errors.blocked() : errors.noWasm()), this.#figure);
    this.#showFallback(true);
  }

  /**
   * @param {Outcome} outcome
   * @param {boolean} isStarting then it draws only one blank panel
   */
  draw({ run, complaints }, isStarting) {
    const [host, words] = [this.#host, wordsAround(this.#host)];
    const isBare = run
      ? VIEWS[run.problem].hasPicture?.(run.source.constants.facts) === false
      : false;
    this.#dress(Reflect.get(host, "theme"), words.lang);
    const arrangement = run
      ? arrange(run.settings, { purpose: this.#purpose, isBare }, () => this.#measure())
      : { ...NO_PANELS, fills: Boolean(this.#purpose) };
    const shown = [...arrangement.main, ...arrangement.together, arrangement.tab].filter(Boolean);
    const scene = this.#drawPanels(run, shown, isStarting);
    if (run?.problem !== "authored") lendDrawing(host, undefined);

    const isUnclosed = seemsUnclosed(host);
    const thrown = [...(run?.player.thrown ?? []), ...this.#panels.thrown.values()].slice(0, 1);
    const all = [
      ...complaints,
      ...thrown.map(stoppedBy),
      this.#passing?.isCurrent() ? this.#passing.complaint : undefined,
    ];
    const messages = [
      isUnclosed && words.errors.unclosed(host.localName),
      run && isEmpty(run, arrangement) && words.errors.nothingToDraw(run.settings.panels),
      ...all.map((complaint) => complaint?.(words)),
    ].flatMap((message) => message || []);
    const box = (/** @type {string} */ name) => this.#panels.box(name);
    const hasAside = Boolean(host.querySelector("[slot=aside]"));
    render(layout({ scene, arrangement, messages, hasAside, box }), this.#figure);
    this.#showFallback(isUnclosed);
  }

  /**
   * The present as plain data, and what is wrong with the settings. Its questions have one
   * drawing's time, and those of a later snapshot go on where they stopped.
   * @param {Outcome} outcome
   */
  snapshot({ run, complaints }) {
    const words = wordsAround(this.#host);
    return {
      faults: complaints.map((complaint) => complaint(words)),
      scene: run && this.#sceneOf(run, []),
      questions: run && questionsFor(run, SPARE.idle),
    };
  }

  /** @type {(run: Run, shown: string[]) => SharedScene} */
  #sceneOf(run, shown) {
    const { source, rival, settings } = run;
    const frame = source.frame();
    run.found = Math.max(run.found, frame.counts.solution);
    return {
      words: wordsAround(this.#host),
      shown,
      isScreen: this.#purpose === "screen",
      isPresenting: Boolean(this.#endPresenting),
      figure: this.#panels,
      send: this.#send,
      frame,
      facts: source.constants.facts,
      deepest: source.constants.deepest,
      rival: rival && { frame: rival.frame(), facts: rival.constants.facts },
      playback: run.player.playback,
      found: run.found,
      hand: run.hand?.status,
      quiz: run.quiz?.status,
      pointed: run.pointed,
      settings,
      problem: VIEWS[run.problem],
      run: run.token,
      at: ({ row, col }) => `(${row + settings.base},\u00a0${col + settings.base})`,
    };
  }

  /** @type {(run: Run | undefined, shown: string[], isStarting: boolean) => SharedScene | undefined} */
  #drawPanels(run, shown, isStarting) {
    if (!run) return this.#panels.clear();
    const scene = this.#sceneOf(run, shown);
    const { isFast, isPlaying } = scene.playback;
    const beat = `${Math.min(LONGEST_BEAT, (isPlaying && 800 / Number(run.settings.speed)) || Infinity)}ms`;
    this.#figure.style.setProperty("--beat", isFast ? "0s" : beat);
    // No one can read a panel while a run races or a slider is dragged. So then the side panels
    // take turns, one in each frame, and the board keeps the frame rate.
    const isHurried = isFast || performance.now() < this.#slides.dragEnds;
    const turns = isHurried ? Number(this.#isNewFrame) : Infinity;
    const spare = SPARE[isHurried ? "busy" : "idle"];
    this.#isNewFrame = false;
    this.#panels.draw(scene, run.problem, questionsFor(run, spare), { turns, isStarting });
    return scene;
  }
}

/** @type {(run: Run, arrangement: Arrangement) => boolean} */
function isEmpty({ isWatched, settings }, { main, together, tabs }) {
  const controls = settings.controls
    .split(" ")
    .filter((it) => (it === "size" ? settings.n : isWatched));
  return (
    !together.length && !tabs.length && !main.includes("board") && !(main.length && controls.length)
  );
}
