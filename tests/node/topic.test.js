// Which runs are judged as N-Queens when nobody has said that they are.

import assert from "node:assert/strict";
import { test } from "node:test";
import { run } from "./workshop/index.js";

const runOf = (source, input = "") => run({ language: "javascript", source, input });

const SAFE = "path.every((c, r) => c !== item && Math.abs(c - item) !== depth - r)";

/** A search with no telling word in it. As it stands, it counts the solutions of six queens. */
const search = ({
  n = 6,
  before = "",
  goal = "total++;",
  allows = SAFE,
  undo = "path.pop();",
  start = "go(0);",
  end = "console.log(total);",
}) => `const n = ${n}, path = [];
let total = 0;
${before}
function go(depth) {
  if (depth === n) {
    ${goal}
    return;
  }
  for (let item = 0; item < n; item++) {
    if (!(${allows})) continue;
    path.push(item);
    go(depth + 1);
    ${undo}
  }
}
${start}
${end}`;

const PERMUTATIONS = { n: 4, allows: "!path.includes(item)", goal: "console.log(path);", end: "" };

const OTHERS = {
  permutations: search(PERMUTATIONS),
  "a flood fill": `const wall = [[3, 3, 3], [3, 0, 3], [0, 3, 0]];
    function paint(y, x) {
      if (wall[y]?.[x] !== 3) return;
      wall[y][x] = 7;
      for (const [dy, dx] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) paint(y + dy, x + dx);
    }
    paint(0, 0);
    console.log(wall);`,
  "rooks on a chessboard": search({ ...PERMUTATIONS, before: "// No rook attacks another." }),
  "a sum that is the total for its N": "const n = 5;\nconsole.log((n * (n - 1)) / 2);",
};

const WORTH = "const worth = Array.from({ length: n }, (_, r) => [3, 1, r, 1, 5, 9]);";
const TURN = "board = board.map((_, r) => n - 1 - board.indexOf(r))";

const UNSURE = {
  "permutations, with a comment on queens": [search({ ...PERMUTATIONS, before: "// Like queens" })],
  "a fixed first queen": [search({ start: "path.push(1); go(1);" })],
  "a fixed first queen that leaves no solution": [search({ start: "path.push(0); go(1);" })],
  "a fixed queen further down": [search({ allows: `${SAFE} && (depth !== 3 || item === 2)` })],
  "a queen that is given in the input": [
    search({
      before: 'const [row, col] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);',
      goal: "total += path[row] === col;",
    }),
    "2 2",
  ],
  "a best score": [
    search({
      before: WORTH,
      goal: "total = Math.max(total, path.reduce((sum, c, r) => sum + worth[r][c], 0));",
    }),
  ],
  "a blocked square": [search({ allows: `${SAFE} && !(depth === 1 && item === 3)` })],
  "only the fundamental solutions": [
    search({
      n: 5,
      before: "const seen = new Set();",
      goal: `if (!seen.has(String(path))) total++;
        for (let turns = 0, board = path; turns < 4; turns++, ${TURN})
          seen.add(String(board)).add(String(board.toReversed()));`,
    }),
  ],
};

const BREAKS = {
  "one diagonal": [search({ allows: SAFE.replace("Math.abs", "") }), "attacked"],
  "no undo": [search({ undo: "" }), "leftIn"],
  "a column that is never tried": [
    search({}).replace("item < n;", "item < n - 1;"),
    "passedSquare",
  ],
  "a total that is set, not added to": [search({ goal: "total = 1;" })],
  "a total that is counted twice": [search({ goal: "total += 2;" })],
  "a return inside the loop": [search({ undo: "path.pop(); return;" }), "passedSquare"],
};

const gist = ({ verdict, facts, mayBeQueens, reading, offered, findings }) => ({
  verdict,
  fault: facts[0]?.fact.kind,
  mayBeQueens,
  speaksOfQueens: Boolean(reading || offered.length || findings.length),
});

const UNJUDGED = {
  verdict: "finished",
  fault: undefined,
  mayBeQueens: false,
  speaksOfQueens: false,
};

for (const [name, source] of Object.entries(OTHERS)) {
  test(`not about queens: ${name}`, async () => {
    assert.deepEqual(gist((await runOf(source)).review), UNJUDGED);
  });
}

test("permutations that crash are told what was left in their list, and nothing of queens", async () => {
  const { review } = await runOf(search({ ...PERMUTATIONS, undo: "", end: "path[9].length;" }));
  assert.deepEqual(gist(review), { ...UNJUDGED, verdict: "error", fault: "leftIn" });
});

for (const [name, [source, input]] of Object.entries(UNSURE)) {
  test(`asked about, and judged only after a yes: ${name}`, async () => {
    const { review, choose } = await runOf(source, input);
    assert.deepEqual(gist(review), { ...UNJUDGED, mayBeQueens: true });
    const answered = [];
    for (const isAboutQueens of [true, false]) {
      const { verdict, mayBeQueens } = (await choose({ isAboutQueens })).review;
      answered.push([verdict, mayBeQueens]);
    }
    assert.deepEqual(answered, [
      ["wrong", false],
      ["finished", false],
    ]);
  });
}

for (const [name, [source, fault]] of Object.entries(BREAKS)) {
  test(`wrong without asking: ${name}`, async () => {
    const judged = { verdict: "wrong", fault, mayBeQueens: false, speaksOfQueens: true };
    assert.deepEqual(gist((await runOf(source)).review), judged);
  });
}

test("a right search shows by itself that it is about queens", async () => {
  const { verdict, reading } = (await runOf(search({}))).review;
  assert.deepEqual([verdict, reading.variable], ["correct", "path"]);
});

test("a Sudoku's digits are not read as bits, though half of them are one", async () => {
  const source = `const n = 9;
    const rows = "530070000 600195000 098000060 800060003 400803001 700020006 060000280 000419005 000080079";
    const grid = rows.split(" ").map((row) => [...row].map(Number));
    function fits(r, c, digit) {
      const [top, left] = [r - (r % 3), c - (c % 3)];
      for (let i = 0; i < n; i++)
        if ([grid[r][i], grid[i][c], grid[top + (i % 3)][left + Math.floor(i / 3)]].includes(digit)) return false;
      return true;
    }
    function fill(r, c) {
      if (r === n) return true;
      if (c === n) return fill(r + 1, 0);
      if (grid[r][c]) return fill(r, c + 1);
      for (let digit = 1; digit <= n; digit++) {
        if (!fits(r, c, digit)) continue;
        grid[r][c] = digit;
        if (fill(r, c + 1)) return true;
      }
      grid[r][c] = 0;
      return false;
    }
    fill(0, 0);
    console.log(grid.map((row) => row.join(" ")).join("\\n"));`;
  const { review, choose } = await run({ language: "javascript", source, limits: { steps: 8000 } });
  assert.deepEqual(gist(review), UNJUDGED);
  const { offered } = (await choose({ isAboutQueens: true })).review;
  assert.ok(offered.every((it) => it.kind !== "bits"));
});
