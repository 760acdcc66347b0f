// The programs of the lesson's exercises. `___` is a gap, and `...` stands for the pieces, which
// the reader puts in order. An answer is a list of indices, and so the same in every language.

import { inEveryLanguage } from "./languages.js";

/**
 * @typedef {object} Exercise
 * @property {Record<string, string>} frame by language
 * @property {string[][]} [gaps] the choices for each
 * @property {Record<string, string[]>} [pieces] by language, in the order that they are offered
 * @property {string} [triedIn] the exercise whose answer calls it, if it is no search itself
 * @property {string} [lists] the JavaScript that makes those it needs, besides `queens`
 * @property {number[]} answer the choice in each gap, or the pieces in their order
 */

/** @type {Record<string, Exercise>} */
export const EXERCISES = {
  safe: {
    gaps: [
      ["row", "col", "r"],
      ["row + col", "col - row", "row - col"],
      ["row + col", "col - row", "row - col"],
    ],
    answer: [1, 2, 0],
    triedIn: "recursion",
    frame: inEveryLanguage(`function is_safe(row, col) {
  for (let r = 0; r < row; r++) {
    const c = queens[r];
    if (c === ___)
      return false;
    if (r - c === ___)
      return false;
    if (r + c === ___)
      return false;
  }
  return true;
}`),
  },

  loops: {
    pieces: inEveryLanguage([
      "show();",
      "queens.push(d);",
      "queens.pop();",
      "if (!is_safe(3, d))\n  continue;",
    ]),
    answer: [3, 1, 0, 2],
    frame: inEveryLanguage(`for (let a = 0; a < 4; a++) {
  if (!is_safe(0, a))
    continue;
  queens.push(a);
  for (let b = 0; b < 4; b++) {
    if (!is_safe(1, b))
      continue;
    queens.push(b);
    for (let c = 0; c < 4; c++) {
      if (!is_safe(2, c))
        continue;
      queens.push(c);
      for (let d = 0; d < 4; d++) {
        ...
      }
      queens.pop();
    }
    queens.pop();
  }
  queens.pop();
}`),
  },

  recursion: {
    gaps: [
      ["0", "n - 1", "n"],
      ["0", "row", "row + 1"],
      ["row", "row + 1", "col + 1"],
    ],
    answer: [2, 1, 1],
    frame: inEveryLanguage(`function solve(row) {
  if (row === ___) {
    show();
    return;
  }
  for (let col = 0; col < n; col++) {
    if (!is_safe(___, col))
      continue;
    queens.push(col);
    solve(___);
    queens.pop();
  }
}`),
  },

  marks: {
    pieces: inEveryLanguage([
      "solve(row + 1);",
      "cols[col] = diag[d] = anti[a] = false;",
      "queens.push(col);",
      "if (cols[col] || diag[d] || anti[a])\n  continue;",
      "queens.pop();",
      "cols[col] = diag[d] = anti[a] = true;",
    ]),
    answer: [3, 2, 5, 0, 4, 1],
    lists: "var cols = Array(4).fill(false), diag = Array(7).fill(false), anti = [...diag];",
    frame: inEveryLanguage(`function solve(row) {
  if (row === n) {
    show();
    return;
  }
  for (let col = 0; col < n; col++) {
    const d = row - col + n - 1;
    const a = row + col;
    ...
  }
}`),
  },
};

/** What every backtracking search has in common. */
export const PATTERN = inEveryLanguage(`function solve() {
  if (is_goal()) {
    show();
    return;
  }
  for (const move of candidates()) {
    if (!is_valid(move))
      continue;
    apply(move);
    solve();
    undo(move);
  }
}`);
