// What write.html says of a run.

import assert from "node:assert/strict";
import { test } from "node:test";
import { JAVASCRIPT, javascript, PYTHON, python } from "../browser/write-samples.js";
import { goldenTest } from "./workshop/golden.js";
import { run } from "./workshop/index.js";

/** A change to the right program, the line to mark, and what to say. */
const BREAKS = [
  [
    " || down[row - col + n]) c",
    ") c",
    11,
    /a queen on \(1, 1\)\. The queen on \(0, 0\) attacks her along a diagonal/,
  ],
  ["|| down[row - col + n]) c", "|| down[col + n - 1]) c", 11, /test on line 11/],
  [
    "col < n; col++",
    "col < n - 1; col++",
    10,
    /\(1, 3\) is safe.*The loop on line 10 ended without/,
  ],
  ["[...board]", "board", 7, /Line 7 stored the list itself.* Line 15 changed it/],
  ["row === n", "row === n - 1", 6, /line 6, the call returned without trying/],
  ["solve(row + 1)", "solve(row + 2)", 11, /row = 2/],
  ["    board.pop();\n", "\n", 12, /Line 12 added \d to board/],
];

goldenTest(
  "queens-facts",
  "each fact about queens is said in the program's own names",
  async (run) => {
    for (const [from, to, marked, sentence] of BREAKS) {
      const { verdict, line, said } = await run(
        javascript(JAVASCRIPT.replace(from, to)),
        `"${to}" for "${from}"`,
      );
      assert.notEqual(verdict, "correct");
      assert.equal(line, marked, said);
      assert.match(said, sentence);
    }
    const preset = JAVASCRIPT.replace("solve(0);", "down[n - 1] = true; solve(0);");
    const { said } = await run(javascript(preset), "a diagonal marked beforehand");
    assert.match(said, /\(0, 1\) is safe.*line 11 turned it away.*col = 1/);
  },
);

test("where there is no fact, only the output is faulted", async () => {
  const misprinted = JAVASCRIPT.replace("log(queens)", "log(queens.toSorted())");
  const { verdict, line, said, review } = await run(javascript(misprinted));
  assert.deepEqual([verdict, line], ["wrong", undefined]);
  assert.match(said, /attack each other/);
  assert.ok(review.openAt > 0);
});

test("right programs that do less than a full search get no fact", async () => {
  const firstTwo = JAVASCRIPT.replace("const queens of found", "const queens of found.slice(0, 2)");
  const half = JAVASCRIPT.replace("col < n;", "col < (row ? n : n / 2);");
  const stopping = JAVASCRIPT.replace(
    "    board.pop();",
    "    if (found.length > 1) return;\n    board.pop();",
  );
  for (const source of [firstTwo, half, stopping]) {
    const { verdict, line } = await run(javascript(source.replace(/.*Total.*/, ""), "6"));
    assert.deepEqual([verdict, line], ["partial", undefined]);
  }
});

goldenTest("crashes", "a crash is told at its line, with what may have caused it", async (run) => {
  for (const [program, line, sentence] of [
    [python("x = 1\nif x\n    pass"), 2, /SyntaxError/],
    [python(PYTHON, ""), 1, /EOFError.*wanted more input/],
    [javascript(JAVASCRIPT, ""), 1, /wanted more input/],
    [javascript("let a = 1;\nsetTimeout(() => {\n  a.b.c;\n});"), 3, /TypeError/],
    [python("class Solution:\n  def totalNQueens(self, n): return 2", ""), undefined, /type N/],
    [python(JAVASCRIPT), 1, /If this is JavaScript/],
    [python("public class A {\n}"), 1, /paste the output into the checker/],
  ]) {
    const outcome = await run(program);
    assert.deepEqual([outcome.verdict, outcome.line], ["error", line], outcome.said);
    assert.match(outcome.said, sentence);
  }
});

test("a program that never stores a queen is told what it chose, and of no queen", async () => {
  const source = `n = 4
board = [[0] * n for _ in range(n)]

def is_safe(row, col):
    return not any(board[above][col] for above in range(row))

def solve_queens(row):
    if row == n:
        return True
    for col in range(n):
        if is_safe(row, col):
            board[row][col] == 1
            if solve_queens(row + 1):
                return True
    return False

solve_queens(0)
for row in board:
    print(*row)
`;
  const { said } = await run(python(source, ""));
  assert.match(said, /chose \(1, \d\)\. It had already chosen \(0, \d\), on the same column/);
  assert.doesNotMatch(said, /queen on/);
});
