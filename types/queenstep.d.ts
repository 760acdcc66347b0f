// The types of the elements that importing "queenstep" registers.

import type {
  Mistake,
  OtherState,
  Problem,
  QueensState,
  Square,
  Step,
  Strategy,
} from "./solver.js";

/** What the elements share. Each setting reflects the attribute of the same name. */
export interface FigureElement<State, Taken = Step> extends HTMLElement {
  /** The step to start at. Playing never changes it: read `state.position`. */
  position: number;
  /** The step where playing stops; null for the end of the run. */
  until: number | null;
  loop: boolean;
  autoplay: boolean;
  /** Steps a second, from 0.5 up. */
  speed: number | "max";
  /** Names, split by spaces or commas. */
  panels: string;
  /** Which controls the `controls` panel has, split in the same way. */
  controls: string;
  /** With "tabs", panels that don't fit together are shown one at a time. */
  layout: "all" | "tabs";
  /** The panel whose tab is open, or "" for the first. */
  tab: string;
  tree: "walked" | "pruned";
  code: "python" | "cpp" | "javascript" | "rust";
  format: "solutions" | "boards" | "calls";
  /** Whether solutions of N-Queens are grouped by symmetry. */
  grouped: boolean;
  theme: "auto" | "light" | "dark";
  /** The number of the first row and column, as shown. */
  base: 0 | 1;

  /** Settles once the figure is drawn, or has said why it can't be. */
  readonly ready: Promise<void>;
  /** Null until the solver has loaded, and while a problem of your own is refused. */
  readonly state: State | null;
  /** Takes the next step and returns it; null at the end. */
  step(): Taken | null;
  /** Undoes the last step and returns it; null at the start. */
  back(): Taken | null;
  seek(position: number): Promise<void>;
  play(): void;
  pause(): void;
}

interface Listens<Events> {
  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (event: CustomEvent<Events[Type]>) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof Events>(
    type: Type,
    listener: (event: CustomEvent<Events[Type]>) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
}

/** The `detail` of each event of `<n-queens>`. */
export interface NQueensEvents {
  step: QueensState;
  /** With `mode="place"`: the reader's queens solve the puzzle. */
  solved: { queens: Square[] };
  /** With `mode="predict"`: the reader has guessed. */
  answer: { correct: boolean; done: boolean; right: number; asked: number };
}

export type NQueensElement = Listens<NQueensEvents> &
  FigureElement<QueensState> & {
    /** From 1 to 32. */
    n: number;
    strategy: Strategy;
    mistake: Mistake | "";
    mode: "watch" | "place" | "predict";
    /** A second strategy, run beside the first by the same clock. */
    versus: Strategy | "";
    /** With `mode="place"`, the queens that stand at the start, from 0: "0,1 1,3". */
    queens: string;
  };

export type DfsSearchElement = Listens<{ step: OtherState }> &
  FigureElement<OtherState> & {
    problem: "sudoku" | "subset-sum" | "permutations" | "subsets" | Problem;
    puzzle: string;
    numbers: number[];
    target: number;
    items: (number | string)[];
  };

export interface TraceState {
  position: number;
  /** From 1. At the start, the line that will run first. */
  line: number;
  /** From 0, whatever the program counts from. Null if no board is known. */
  queens: Square[] | null;
  /** The labels of the tree's nodes, from below the root down to the present one. */
  path: string[];
  /** How many the search has found so far. */
  answers: number;
}

export interface TraceStep {
  kind: "line" | "call" | "return";
  line: number;
}

export type DfsTraceElement = Listens<{ step: TraceState }> &
  FigureElement<TraceState, TraceStep> & {
    /** A run, as packed text. After setting it, wait for `ready` again. */
    recording: string;
  };

declare global {
  interface HTMLElementTagNameMap {
    "n-queens": NQueensElement;
    "dfs-search": DfsSearchElement;
    "dfs-trace": DfsTraceElement;
  }
}
