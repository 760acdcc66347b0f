/** @import { Guess } from "#generated/search.js" */
/** @import { Scene } from "../element/scene.js" */
import { html, svg } from "lit-html";
import { boardFrame, flash } from "../views/board-frame.js";
import { range } from "../views/widgets.js";

/** @type {(scene: Scene) => string} */
const digitsOf = (scene) => scene.picture;

/** The givens: the grid without the guesses that stand. */
function givensOf(/** @type {Scene} */ scene) {
  const digits = [...digitsOf(scene)].map(Number);
  for (const { row, col } of scene.moves) digits[row * 9 + col] = 0;
  return digits.flatMap((digit, index) =>
    digit ? [{ row: Math.floor(index / 9), col: index % 9, digit }] : [],
  );
}

/** @type {(guess: Guess, kind: string) => unknown} */
const digitAt = ({ row, col, digit }, kind) =>
  svg`<text class="digit ${kind}" x=${col + 0.5} y=${row + 0.72}>${digit}</text>`;

const rules = (/** @type {number} */ gap) =>
  range(9 / gap + 1)
    .map((index) => `M${index * gap} 0v9M0 ${index * gap}h9`)
    .join("");

/**
 * @param {Scene} scene
 * @param {Guess[]} guesses
 */
const grid = (scene, guesses, between = svg``) => svg`
  <path class="light" d="M0 0h9v9H0z"/>${between}
  <path class="rule" d=${rules(1)}/><path class="rule box" d=${rules(3)}/>
  ${givensOf(scene).map((given) => digitAt(given, "given"))}
  ${guesses.map((guess) => digitAt(guess, "guess"))}`;

/** @type {(cell: { row: number, col: number, line: string }) => string} */
const unitOf = ({ row, col, line }) =>
  ({ row: `M0 ${row}h9v1H0z`, column: `M${col} 0h1v9h-1z` })[line] ??
  `M${col - (col % 3)} ${row - (row % 3)}h3v3h-3z`;

/** @type {(scene: Scene) => { row: number, col: number } | undefined} */
const cellAtWork = ({ run }) => run.calls(1, 1)[0]?.branches[0]?.move;

/** @type {import("./index.js").Presenter} */
export const sudoku = {
  board(scene) {
    const {
      state: { last, position },
      move,
      moves,
      player,
      words,
      run,
    } = scene;
    const event = player.isFast ? undefined : last?.kind;
    const clashes = (event && last?.by) || [];
    const cell = event && !run.isFinished() && cellAtWork(scene);
    const highlights = svg`${clashes.map((it) => svg`<path class="unit ${it.line}" d=${unitOf(it)}/>`)}`;
    const label = words.sudoku.board(
      digitsOf(scene).replace(/.{9}/g, (row) => `${[...row].join(" ")}; `),
    );
    const content = svg`${grid(scene, moves, highlights)}
      ${clashes.map(({ row, col, line }) => svg`<circle part="attack" class="attack ${line}" cx=${col + 0.5} cy=${row + 0.5} r=".43"/>`)}
      ${flash(position, 9, event, cell, move && event !== "place" && digitAt(move, "ghost"))}`;
    return boardFrame(scene, { n: 9, label, content });
  },
  sentence(scene) {
    const {
      words,
      state: { last },
      move,
      at,
    } = scene;
    const cell = last?.kind === "enter" && cellAtWork(scene);
    if (cell) return words.sudoku.enter(at(cell));
    if (last?.by) {
      const units = new Set(last.by.map(({ line }) => words.lines[line]));
      return words.sudoku.conflict(move.digit, at(move), words.list([...units]));
    }
    if (move)
      return words.sudoku[last?.kind === "place" ? "place" : "backtrack"](move.digit, at(move));
  },
  thumbnail: (scene, moves) =>
    html`<svg class="small-board" viewBox="0 0 9 9" aria-hidden="true">${grid(scene, moves)}</svg>`,
  label: (_, { digit }) => `${digit}`,
  name: (scene, guess) => `${scene.at(guess)} = ${guess.digit}`,
  callName: ({ at, words }, { branches: [first], depth }) =>
    first ? at(first.move) : words.search.call(depth),
  nameInCall: (_, { digit }) => `${digit}`,
  program: () => "sudoku",
  values: (scene) => ({ ...cellAtWork(scene), digit: scene.move?.digit }),
  deepest: (scene) => 81 - givensOf(scene).length,
};
