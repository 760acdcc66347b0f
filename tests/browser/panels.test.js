// What each panel does on its own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createSearch, transcript } from "../../dist/solver.js";
import { allSteps } from "../fixtures.js";
import {
  browserTest,
  eventually,
  openFigure,
  openQueens,
  part,
  press,
  seek,
  stateOf,
  tutorial,
} from "./harness.js";

browserTest("each strategy shows its own work on the board", async (page) => {
  const figure = await openQueens(page, `n="4" strategy="rows" position="9" panels="board code"`);
  assert.equal(await part(figure, "attack").count(), 0);
  await seek(figure, 10);
  assert.equal(await part(figure, "attack").count(), 6);
  const cases = [
    ["scan", 11, "The test looked at 3 squares."],
    ["marks", 10, "cols[2] markeddiag[3] markedanti[4] free"],
    ["bits", 4, "cols 1010diag→ 0011anti← 0100(lowest bit on the left)"],
  ];
  for (const [strategy, position, workings] of cases) {
    await figure.evaluate((it, values) => Object.assign(it, values), { strategy, position });
    assert.equal(await figure.locator(".workings").textContent(), workings);
  }
  await figure.evaluate((it) => Object.assign(it, { strategy: "fewest", position: 4 }));
  assert.deepEqual(await figure.locator(".counts text").allTextContents(), ["0", "1"]);
  await figure.evaluate((it) => Object.assign(it, { strategy: "marks", panels: "board tree" }));
  assert.equal(await figure.locator(".workings").count(), 0);
});

browserTest("Step over and Step out stop where a debugger would", async (page) => {
  const figure = await openQueens(page, `n="6" panels="stack"`);
  const steps = allSteps(createSearch({ n: 6 }));
  const nextAt = (from, depth) =>
    steps.findIndex(
      (step, index) => index >= from && step.depth <= depth && step.kind !== "place",
    ) + 1 || steps.length;
  for (const from of [3, 5, 6, 12, 200, 254]) {
    const { depth } = steps[from - 1];
    for (const [name, stop] of [
      ["Step over", nextAt(from, depth)],
      ["Step out", nextAt(from, depth - 1)],
    ]) {
      await seek(figure, from);
      await press(figure, name);
      assert.equal((await stateOf(figure)).position, stop, `${name} from ${from}`);
    }
  }
  await seek(figure, 6);
  assert.match(await part(figure, "frame").nth(1).textContent(), /solve\(1\)\s+col = 2/);
});

browserTest(
  "the code shows live values, and Copy gives the whole program",
  async (page) => {
    const figure = await openQueens(page, `n="4" position="10" panels="code"`);
    assert.match(
      await part(figure, "current-line").textContent(),
      /row = 2, col = 2, d = 3, a = 4/,
    );
    assert.match(
      await figure.locator(".line", { hasText: "solve(row + 1)" }).textContent(),
      /2 calls wait/,
    );
    await figure.getByRole("combobox", { name: "Programming language" }).selectOption("cpp");
    assert.equal(await figure.getAttribute("code"), "cpp");
    await press(figure, "Copy");
    await figure.getByText("Copied").waitFor();
    assert.match(
      await page.evaluate(() => navigator.clipboard.readText()),
      /#include[\s\S]+int main/,
    );
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

browserTest("a square's three indices are worked out, by pointer or keyboard", async (page) => {
  const figure = await openQueens(page, `n="6" panels="marks"`);
  const square = figure.getByRole("gridcell", { name: "Row 1, column 4" });
  await square.hover();
  assert.deepEqual(await figure.locator(".worked").allTextContents(), [
    "4",
    "1 − 4 + 6 − 1 = 2",
    "1 + 4 = 5",
  ]);
  await square.press("ArrowDown");
  assert.deepEqual(await figure.locator(".lit").allTextContents(), ["4", "3", "6"]);
  const lit = await figure
    .locator(".unit")
    .evaluateAll((all) => all.map((it) => it.getAttribute("d").split("M").length - 1));
  assert.deepEqual(lit, [6, 4, 5]);
});

browserTest(
  "the console downloads what was printed, and refuses too much at once",
  async (page) => {
    const figure = await openQueens(page, `n="6" position="1352" panels="console"`);
    for (const [tab, format] of [
      ["Solutions", "solutions"],
      ["Boards", "boards"],
      ["Calls", "calls"],
    ]) {
      await press(figure, tab);
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        press(figure, "Download"),
      ]);
      assert.equal(
        readFileSync(await download.path(), "utf8"),
        `${[...transcript({ n: 6, format })].join("\n")}\n`,
      );
    }
    await figure.evaluate((it) => Object.assign(it, { n: 12, position: 5e6 }));
    await press(figure, "Download");
    assert.match(await figure.getByRole("alert").textContent(), /limit is 100,000/);
  },
);

browserTest("solutions are paged and grouped, and choosing one goes to it", async (page) => {
  const figure = await openQueens(page, `n="8" position="21890" panels="solutions"`);
  await figure.getByRole("checkbox").check();
  await figure.getByText("92 solutions in 12 groups").waitFor();
  await figure.getByRole("checkbox").uncheck();
  await press(figure, "Earlier");
  await figure.getByRole("button", { name: "Solution 81:" }).click();
  const { last, counts } = await stateOf(figure);
  assert.deepEqual([last.kind, counts.solution], ["solution", 81]);
  await press(figure, "Later");
  await figure.getByRole("button", { name: "Solution 92:" }).waitFor();
});

browserTest("the work of each strategy is exact, or said to be out of reach", async (page) => {
  const figure = await openQueens(page, `n="4" panels="stats"`);
  const column = async (index) =>
    (await figure.locator(`td:nth-child(${index})`).allTextContents()).map((it) =>
      it.trim().replaceAll("\u00a0", " "),
    );
  await eventually(page, async () =>
    assert.deepEqual(await column(2), ["10,066", "1,362", "258", "110", "110", "66", "66"]),
  );
  assert.match(
    await figure.getByRole("row", { name: "One per row" }).textContent(),
    /12 times as many steps/,
  );
  assert.deepEqual((await column(3)).slice(0, 3), ["1,820", "256", "24"]);
  await figure.evaluate((it) => Object.assign(it, { n: 32 }));
  assert.deepEqual((await column(3)).slice(0, 3), ["≈ 5.0 × 10⁶⁰", "≈ 1.5 × 10⁴⁸", "≈ 2.6 × 10³⁵"]);
  assert.equal((await column(2))[4], "too slow to count");
});

browserTest(
  "the timeline marks the solutions found, and the end of a run shows them",
  async (page) => {
    const figure = await openQueens(page, `n="6" position="700"`);
    const marks = async () =>
      (await figure.locator(".timeline path:not(.wrong)").getAttribute("d")).split("M").length - 1;
    await eventually(page, async () =>
      assert.equal(await marks(), (await stateOf(figure)).counts.solution),
    );
    await seek(figure, 1352);
    await eventually(page, async () => assert.equal(await marks(), 4));
    assert.equal(
      await figure.getByRole("img", { name: "4 solutions" }).locator(".piece").count(),
      4 * 6,
    );

    const sudoku = await openFigure(page, tutorial(`<dfs-search position="9999"></dfs-search>`));
    assert.equal(await sudoku.getByRole("img", { name: "1 solution" }).locator("text").count(), 81);
  },
);
