// What the Node and browser tests share: known figures, and seeded chance.

import { readFileSync } from "node:fs";

export const readData = (name) => readFileSync(new URL(`data/${name}`, import.meta.url), "utf8");

export function readTable(name) {
  const [head, ...rows] = readData(name)
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));
  return rows.map((cells) =>
    Object.fromEntries(head.map((column, index) => [column.split(" ")[0], cells[index]])),
  );
}

/** Gives a function that gives whole numbers below its argument, the same in every run. */
export function seededRandom(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

export const STRATEGIES = ["squares", "rows", "permutations", "scan", "marks", "bits", "fewest"];
export const ALL_PANELS = "board controls tree stack code marks console solutions stats";

/** How many boards each mistake reports at N = 4, 5, 6 and 8. */
export const MISTAKES = {
  "no-undo": [0, 1, 0, 0],
  "undo-column-only": [0, 1, 0, 0],
  "column-kept": [0, 1, 0, 0],
  "diagonal-kept": [0, 1, 0, 0],
  "antidiagonal-kept": [0, 1, 0, 0],
  "no-column": [24, 125, 796, 48042],
  "no-diagonal": [7, 23, 83, 2113],
  "no-antidiagonal": [7, 23, 83, 2113],
  "no-diagonals": [24, 120, 720, 40320],
  "previous-row-only": [2, 14, 90, 5242],
  "abs-index": [0, 4, 0, 0],
  "wrapped-index": [0, 10, 0, 0],
  "skips-first-column": [0, 0, 0, 0],
  "skips-last-column": [0, 0, 0, 0],
  "goal-too-early": [4, 12, 40, 312],
  "stops-at-first": [1, 1, 1, 1],
  "returns-in-loop": [0, 1, 0, 0],
  "shared-board": [2, 10, 4, 92],
};

export const attack = (a, b) =>
  a.row === b.row || a.col === b.col || Math.abs(a.row - b.row) === Math.abs(a.col - b.col);

export function allSteps(search) {
  const steps = [];
  for (let step = search.step(); step; step = search.step()) steps.push(step);
  return steps;
}

/**
 * A flag for V8. By default it spends seconds optimising Clang and Python, which a test has finished
 * with by then. What runs for long is still optimised.
 */
export const OPTIMISE_LATE = "--wasm-tiering-budget=100000000";
