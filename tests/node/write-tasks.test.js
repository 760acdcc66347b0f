// Set tasks: what a plausible wrong program is told.

import assert from "node:assert/strict";
import { test } from "node:test";
import { changed } from "../browser/write-samples.js";
import { readData } from "../fixtures.js";
import { goldenTest } from "./workshop/golden.js";
import { run } from "./workshop/index.js";

const NEARLY = "^Nearly: a judge would refuse it.*";
const printsSample = 'print("2 4 6 1 3 5\\n3 6 2 5 1 4\\n4 1 5 2 6 3\\n4")';

/** A program, what it is told, and the line that is blamed. */
const WRONG = [
  [changed("luogu-p1219", "python", ["col + 1 for", "col for"]), `${NEARLY}count from 0`],
  [changed("luogu-p1219", "python", ["count <= 3", "True"]), `${NEARLY}only the first three`],
  [changed("luogu-p1219", "python", ["input()", 'input("Enter N: ")']), `${NEARLY}prompt Enter N:`],
  [{ task: "luogu-p1219", language: "python", source: printsSample }, "input: 7.*sample's answer"],
  [changed("leetcode-51", "python", ['"".join(', "list("]), `${NEARLY}list of characters`],
  [changed("leetcode-51", "python", ["return boards", "print(boards)"]), `${NEARLY}is returned`],
  [changed("leetcode-52", "python", ["totalNQueens", "total"]), "No result came from totalNQ"],
  [
    changed("hdu-2553", "python", ["        count = 0\n", ""], ["known = {}", "$&; count = 0"]),
    `${NEARLY}Set the counter back to 0`,
  ],
  [
    changed("all-solutions", "python", ["        queens.pop()\n", ""]),
    "^Wrong.*still there",
    "queens.append(col)",
  ],
  [changed("subsets", "python", ["item > n", "item == n"]), "2 of the 4 answers", "if item == n:"],
  [
    changed("brackets", "python", ["closed < opened", "closed < n"]),
    "not one of the answers",
    'print("".join(chosen))',
  ],
  [
    changed("blocked-squares", "python", ["continue", "break"]),
    "is 0, and should be 1\\. \\(0, 2\\) is safe[^(]*$",
    "break",
  ],
  [
    changed("leetcode-52", "c", [/ *total = 0;\n(?= )/, ""]),
    `${NEARLY}it gave 14, which is the right 4 plus`,
  ],
];

goldenTest("wrong-answers", "a plausible wrong program is told just what is amiss", async (run) => {
  for (const [program, pattern, blamed] of WRONG) {
    const { verdict, said, line } = await run(program, program.task);
    assert.equal(verdict, "wrong", said);
    assert.match(said, new RegExp(pattern));
    assert.equal(program.source.split("\n")[line - 1]?.trim(), blamed, said);
  }
});

test("a function is judged by its results, whatever else its program does", async () => {
  for (const [language, atHome] of Object.entries({
    javascript: "console.log(totalNQueens(5));",
    python: "print(Solution().totalNQueens(5))",
    cpp: "int main() { cout << Solution().totalNQueens(5); }",
  })) {
    const { verdict, said } = await run(changed("leetcode-52", language, [/$/, atHome]));
    assert.equal(verdict, "correct", said);
  }
});

test("a right program that searches again for every N is warned", async () => {
  const program = changed("hdu-2553", "javascript", [/if \(!.*{/, "{"]);
  const takes = ({ source }) => (source === program.source ? 2000 : 100);
  const { verdict, said } = await run({ ...program, limits: { takes } });
  assert.equal(verdict, "correct");
  assert.match(said, /20 times as long as our answer.*only once for each N/);
});

test("a fault that only the recorded run shows is not called correct", async () => {
  const source = readData("inputs/negative-index.c");
  const { verdict, line, said } = await run({ language: "c", task: "all-solutions", source });
  assert.deepEqual([verdict, line], ["error", 11]);
  assert.match(said, /the page saw a fault.*down\[-1]/);
});

test("a set task wants the status 0, and passes no arguments", async () => {
  const failing = await run(changed("subsets", "javascript", [/$/, "process.exit(3);"]));
  assert.equal(failing.verdict, "error");
  assert.match(failing.said, /Test 1 of 5.*ended with the status 3/);
  const byArgument = changed("subsets", "javascript", [
    /const n = .*/,
    "const n = process.argv[2] ?? 0;",
  ]);
  assert.equal((await run(byArgument)).verdict, "wrong");
});

test("a judge's task says what that judge would refuse", async () => {
  const plain = await run(changed("hdu-2553", "c"));
  assert.match(plain.said, /^Passed our tests ?It passed/);
  const spaced = await run(changed("hdu-2553", "c", ["%d\\n", "%d \\n"]));
  assert.equal(spaced.verdict, "correct");
  assert.match(spaced.said, /^Passed our tests, but.*Presentation Error/);
  assert.match((await run(changed("hdu-2553", "javascript"))).said, /doesn't take JavaScript/);
});

test("the reader's own input is one more test, if it fits the task", async () => {
  const program = changed("subsets", "javascript", ["solve(1);", "if (n !== 5) solve(1);"]);
  assert.match((await run({ ...program, input: "５" })).said, /Test 6 of 6 has this input: 5/);
  assert.match((await run({ ...program, input: "50" })).said, /all 5 tests.*from 1 to 10/);
});
