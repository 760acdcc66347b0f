import { quote } from "../../figure/common/arguments.js";

/** @typedef {(found: string, allowed: readonly string[]) => string} LinkFault */

const words = {
  lang: "en",
  problems: {
    queens: {
      title: "N-Queens",
      puzzle: "Place N queens so that none attacks another.",
    },
    sudoku: {
      title: "Sudoku",
      puzzle: "Fill the grid so that no row, column or 3×3 box has the same digit twice.",
    },
    "subset-sum": {
      title: "Subset sum",
      puzzle: "Pick some of the numbers so that they add up to the target.",
    },
    permutations: { title: "Permutations", puzzle: "List every order of the items." },
    subsets: {
      title: "Subsets",
      puzzle: "List every way to take some of the items, from all to none.",
    },
  },
  problem: "Problem",
  strategy: "Strategy",
  strategies: {
    squares: "Try every way to pick N squares, and look for attacks only on the full board.",
    rows: "Put one queen in each row, and look for attacks only on the full board.",
    permutations: "Use each row and column once, and look for attacks only on the full board.",
    marks: "Test each square at once, with three lookups in arrays that mark the lines in use.",
    bits: "Keep the attacked squares of the next row as bits, and try only the safe ones.",
    fewest: "Always fill the row that has the fewest safe squares.",
  },
  versus: "Against",
  howQueensAttack: "A queen attacks along her row, her column and both diagonals.",
  bruteForce: (/** @type {string} */ name) => `${name} (brute force)`,
  race: {
    brute: ["Race brute force", "Race"],
    pruning: ["Race pruning", "Race"],
    end: ["End the race", "End"],
  },
  smallerRace: (/** @type {number} */ n, /** @type {number} */ most) =>
    `Brute force can’t finish N\u00a0=\u00a0${n}, so this race is at N\u00a0=\u00a0${most}.`,
  menus: {
    options: "Options",
    puzzle: "Change the puzzle",
  },
  fields: {
    puzzle: "Puzzle",
    numbers: "Numbers, up to 30",
    target: "Target",
    items: "Items, up to 12",
  },
  whichCommas: "These commas can be read in two ways. Which did you mean?",
  reading: (/** @type {string[]} */ parts) => `${parts.length} in all: ${parts.join(" · ")}`,
  close: "Close",
  mode: "Mode",
  modes: {
    watch: "Watch the search",
    place: "Place queens by hand",
    predict: "Predict the next step",
  },
  base: "Count rows and columns from",
  mistake: "Watch a mistake",
  noMistake: "None",
  puzzles: {
    few: "A few dead ends",
    some: "About a hundred dead ends",
    many: "Thousands of dead ends",
  },
  ownPuzzle: "Your own",
  puzzleHelp: "Or type or paste one: 81 cells, with . or 0 for a blank",
  usePuzzle: "Use this puzzle",
  panels: "Panels",
  counters: "Counters",
  keyTitle: "Reading the board",
  key: {
    attacked: "Attacked by a queen",
    skipped: "Tested and skipped",
    tried: "Had a queen, then the search went back",
    column: "Attack along a column",
    diagonal: "Attack along a diagonal",
    antidiagonal: "Attack along an antidiagonal",
  },
  /** @type {LinkFault} */
  strayName: (name, allowed) =>
    `This link has ${quote(name)} in it, which means nothing here. It may have ${allowed.join(", ")}.`,
  /** @type {LinkFault} */
  strayProblem: (name, allowed) =>
    `There is no problem called ${quote(name)}. It must be one of ${allowed.join(", ")}.`,
};

/** @typedef {typeof words} PageWords */

export default words;
