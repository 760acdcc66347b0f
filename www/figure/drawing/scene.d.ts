// What a panel is given, and what it may send back. It never holds a run.

import type { Words } from "../../locales/en/figure.js";
import type { Complaint } from "../common/attribute-kinds.js";
import type { Format, Mistake, Strategy } from "../engine/names.js";
import type { Style } from "../engine/printing.js";
import type { Work } from "../engine/queens.js";
import type { SearchSource } from "../engine/search-source.js";
import type {
  Frame,
  Landmark,
  Moment,
  OpenCall,
  Outline,
  Size,
  Square,
  TreeView,
} from "../engine/types.js";
import type { Hand } from "../player/hand.js";
import type { Playback } from "../player/player.js";
import type { Quiz } from "../player/quiz.js";

/** The attributes that every figure has, as values. */
export interface SharedSettings {
  position: number;
  until: number | null;
  loop: boolean;
  speed: number | "max";
  base: number;
  controls: string;
  tree: "walked" | "pruned";
  code: string;
  format: Format;
  grouped: boolean;
}

export interface QueensSettings {
  n: number;
  strategy: Strategy;
  mistake: Mistake | "";
  mode: "watch" | "place" | "predict";
  versus: Strategy | "";
  queens: string;
}

/** The types of a problem's moves, picture, facts and settings. */
export interface Shapes {
  move: unknown;
  picture: unknown;
  facts: unknown;
  settings: unknown;
}

export interface Scene<S extends Shapes = Shapes> {
  frame: Frame<S["move"], S["picture"]>;
  /** What holds for the whole run. */
  facts: S["facts"];
  /** The most moves that can stand; 0 if that is unknown. */
  deepest: number;
  /** In a race, what differs for the second search. */
  rival?: Pick<Scene<S>, "frame" | "facts">;
  playback: Playback;
  /** The most solutions that have been seen in this run. */
  found: number;
  hand?: Hand["status"];
  quiz?: Quiz["status"];
  /** The square that the reader points at. */
  pointed?: Square;
  settings: SharedSettings & S["settings"];
  /** The panels that are in view. */
  shown: string[];
  /** It fills a screen, as in the playground, and so must choose what to show. */
  isScreen: boolean;
  isPresenting: boolean;
  problem: ProblemView<S>;
  words: Words;
  /** Tokens to keep a panel's own state under: for this run, or for the figure's whole life. */
  run: { zoom?: Zoom };
  figure: object;
  /** A square as the reader sees it named. */
  at(square: Square): string;
  ask: Questions<S["move"]>;
  send: Commands;
  /** Draws this panel again. */
  redraw(): void;
}

/** What the reader has made the tree show. It is kept where a picture of the figure can find it. */
export type Zoom = Pick<TreeView, "from" | "span" | "follows"> & { wantsWhole: boolean };

/** Each gives undefined, or a rough answer, until it has had time. The panel is then drawn again. */
export interface Questions<M> {
  /** Null if the end can't be known. */
  size(): Size | null | undefined;
  /** The same, until both searches of a race have ended. */
  length(): number | null | undefined;
  solution(number: number): Moment<M> | undefined;
  solutionMarks(): number[];
  groups(count: number): ReturnType<SearchSource["groups"]> | undefined;
  outline(view: TreeView, isPruned: boolean): Outline;
  /** The moves down to a node of the tree, from their codes. */
  moves(codes: number[]): M[];
  output(style: Style): ReturnType<SearchSource["output"]>;
  work(n: number, strategy: Strategy): ReturnType<Work["of"]>;
}

export interface Commands {
  step(): void;
  back(): void;
  togglePlay(): void;
  pause(): void;
  reset(): void;
  /** Pauses, and goes to a landmark or a node of the tree. */
  go(to: Landmark | { codes: number[] }): void;
  /** Places by hand, or guesses. With no square, the guess is that the search goes back. */
  choose(square?: Square): void;
  undo(): void;
  hint(): void;
  point(square?: Square): void;
  /** Sets attributes; null removes one. */
  change(attributes: Record<string, unknown>): void;
  /** Says that a slider is moving. */
  slide(): void;
  togglePresenting(): void;
  /** Shows a message until the next step. */
  complain(complaint: Complaint): void;
  /** Shows what an author's function threw while it was drawing. */
  report(error: unknown): void;
  /** Puts an author's node in their page, and so under their styles, for the slot "drawing". */
  mount(node: Node): void;
  /** The first lines of the output. It gives undefined if it is called off. */
  print(style: Style, lines: number, isWanted: () => boolean): Promise<string | undefined>;
}

/** How a problem is drawn and worded. */
export interface ProblemView<S extends Shapes = Shapes> {
  styles?: string;
  board(scene: Scene<S>): unknown;
  /** What that board shows, as plain data, where the frame alone doesn't say. */
  drawing?(scene: Scene<S>): unknown;
  /** Where the general sentence won't do. */
  sentence?(scene: Scene<S>): string | undefined;
  /** The lines of attack that it may name, besides those of the last step. */
  attacks?(scene: Scene<S>): { line: string }[];
  /** False if the board has only values, so that the tree may take its place. */
  hasPicture?(facts: S["facts"]): boolean;
  /** What goes above the board, below it, and below its sentence. */
  banner?(scene: Scene<S>): unknown;
  footer?(scene: Scene<S>): unknown;
  actions?(scene: Scene<S>): unknown;
  /** A small drawing, or a text. */
  thumbnail(scene: Scene<S>, moves: S["move"][]): unknown;
  /** A move in a few characters, for the tree, and in full. */
  label(scene: Scene<S>, move: S["move"]): string;
  name(scene: Scene<S>, move: S["move"]): string;
  rootLabel?(scene: Scene<S>): string;
  /** Given this, the tree shows only as many nodes as have room for a label. */
  widestLabel?(scene: Scene<S>): string;
  /** What the tree's nodes at a depth have in common. */
  level?(scene: Scene<S>, depth: number): string | undefined;
  /** The name of its listing. */
  program?(scene: Scene<S>): string;
  /** Or code of its own: the tokens, the line to mark, and the buttons to go with them. */
  source?(scene: Scene<S>): { code: Token[][]; line: number; tools: unknown };
  /** A call's arguments in that listing, or its whole text, and its loop's variables. */
  call(
    scene: Scene<S>,
    call: OpenCall<S["move"]>,
  ): { text?: string; given: Variables; loop: Variables };
  /** What the tree says of itself, where its nodes are not the search's calls. */
  summary?(scene: Scene<S>): string;
  /** Is nothing tested until the last move has been made? */
  isBlind?(scene: Scene<S>): boolean;
  /** Where the timeline starts, if in mid run. */
  firstPosition?(scene: Scene<S>): number;
  /** What a program of its own has printed so far, by line. */
  printed?(scene: Scene<S>): { text: string; position: number }[];
  /** The positions of the solutions that are wrong. */
  wrongAnswers?(scene: Scene<S>): number[];
  /** Its own name for the button that goes to the next solution. */
  next?(scene: Scene<S>): string;
  /** The controls, and the parts of the panels, that make no sense for it. */
  lacks?(scene: Scene<S>): string;
}

export type Token = [text: string, kind?: string];

export type Variables = Record<string, unknown>;

export interface Panel<S extends Shapes = Shapes> {
  styles: string;
  /** The problems that it is for, if not for all. */
  only?: string[];
  draw(scene: Scene<S>): unknown;
}
