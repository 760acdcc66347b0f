// What changes in these programs when rows and columns count from 1. Each rewrite is tried on
// each line, in this order, in every language. The tests run every program that comes of it.

/** @import { Rewrite } from "../../listing.js" */

/** @type {Rewrite[]} */
const EVERY_STRATEGY = [
  ["solve(0", "solve(1"],
  [/row ===? ((self\.)?n)(?! -)/, "row > $1"],
  ["col + 1", "col"],
  ["col in range(1, n)", "col in range(2, n + 1)"],
  ["col in range(n - 1)", "col in range(1, n)"],
  ["col in range(n):", "col in range(1, n + 1):"],
  ["col = 1; col <", "col = 2; col <="],
  ["col = 0; col <", "col = 1; col <="],
  ["col in 0..", "col in 1..="],

  // The marker arrays
  ["col + n - 1", "col + n"],
  ["n - 1 - col", "n - col"],
  ["2 * n - 1", "2 * n + 1"],
  ["cols = [False] * n", "cols = [False] * (n + 1)"],
  [/(Array\(|vec!\[\w+; |assign\()n/, "$1n + 1"],
  ["[32]", "[33]"],
  [/\[63]/g, "[65]"],

  // The mistakes
  ["row == n - 1", "row == n"],
  ["row > 0", "row > 1"],
  ["line[queens[row]]", "line[queens[row] - 1]"],

  // The test of a square
  ["range(1, row + 1)", "range(1, row)"],
  [/(up <|1\.\.)=( ?row)/, "$1$2"],
  ["row - up", "row - 1 - up"],

  // Bit masks
  ["bit_length() - 1", "bit_length()"],
  [/log2\(bit\)|as usize/, "$& + 1"],
  ["31 -", "32 -"],
  ["1 << col", "1 << (col - 1)"],

  // Any squares: the squares count from 1 too, and the list keeps what suits its arithmetic.
  ["n * n)", "n * n + 1)"],
  [/square <|start\.\./, "$&="],
  ["(square)", "(square - 1)"],
];

/** @type {Rewrite[]} It keeps a column for each row, where the others keep a stack. */
const FEWEST = [
  ["col) for col", "c) for c"],
  ["range(n)", "range(1, n + 1)"],
  ["i = 0; i <", "i = 1; i <="],
  ["0..", "1..="],
  ["[-1] * n", "[-1] * (n + 1)"],
  ["in queens:", "in queens[1:]:"],
  ["of queens", "of queens.slice(1)"],
  ["col : queens) std::cout << col", "i = 1; i <= n; i++) std::cout << queens[i]"],
];

export default { queens: EVERY_STRATEGY, "queens/fewest": [...EVERY_STRATEGY, ...FEWEST] };
