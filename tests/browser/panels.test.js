import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createSearch, transcript } from "../../dist/solver.js";
import { ALL_PANELS, allSteps, STRATEGIES, seededRandom } from "../fixtures.js";
import {
  browserTest,
  drawnQueens,
  eventually,
  openFigure,
  press,
  seek,
  stateOf,
  tutorial,
} from "./harness.js";

const open = (page, attributes) =>
  openFigure(page, tutorial(`<n-queens ${attributes}></n-queens>`));
const part = (figure, name) => figure.locator(`[part="${name}"]`);

/** Everything that the panels show, read in one go. */
const readPanels = (figure) =>
  figure.evaluate(({ shadowRoot }) => {
    const all = (selector) => [...shadowRoot.querySelectorAll(selector)];
    const texts = (selector) => all(selector).map((it) => it.textContent.trim());
    return {
      frames: all('[part="frame"]').length,
      line: texts('[part="current-line"]').join(),
      marks: ["column", "diagonal", "antidiagonal"].map((line) =>
        texts(`.array.${line} .set`).map(Number),
      ),
      printed: texts('[part="console"] pre').join().split("\n").at(-1).trim(),
      solutions: texts('[part="solutions"] > .note')[0],
      calls: all(".node:not(.pruned)").length,
      folded: Number(texts('[part="tree"] .note')[1]?.replace(/\D/g, "") ?? 0),
      level: Number(all('.node [aria-current="true"]')[0].ariaLevel),
    };
  });

const LINES = {
  enter: /def solve/,
  conflict: /if /,
  place: /append|= col/,
  backtrack: /pop|= -1/,
  solution: /show/,
  reject: /peaceful/,
  exhausted: /for |while /,
};

for (const [strategy, n] of [...STRATEGIES.map((it) => [it, 4]), ["marks", 7], ["fewest", 8]]) {
  browserTest(
    `every panel agrees with ${strategy} at N = ${n}, forward, back and after seeks`,
    async (page) => {
      const figure = await open(page, `n="${n}" strategy="${strategy}" panels="${ALL_PANELS}"`);
      await press(figure, "Calls");
      const search = createSearch({ n, strategy });
      const printed = [...transcript({ n, strategy, format: "calls" })];
      const random = seededRandom(n);
      for (let round = 0; round < 45; round++) {
        const [command, target] = [
          ["seek", "step", "back", "back"][round && random(4)],
          50 + random(search.length() - 50),
        ];
        search[command](target);
        await figure.evaluate((it, [name, to]) => it[name](to), [command, target]);
        const { queens, counts, last, position } = search.state();
        const { line, solutions, calls, folded, ...shown } = await readPanels(figure);
        const indices = (of) => [...new Set(queens.map(of))].sort((a, b) => a - b);
        assert.deepEqual(shown, {
          frames: counts.enter - counts.solution - counts.reject - counts.exhausted,
          marks: [
            indices(({ col }) => col),
            indices(({ row, col }) => row - col + n - 1),
            indices(({ row, col }) => row + col),
          ],
          printed: printed[position - counts.conflict - 1].trim(),
          level: queens.length + 1,
        });
        assert.equal(calls + folded, counts.place + 1);
        assert.match(line, LINES[last.kind]);
        assert.equal(Number.parseInt(solutions, 10) || 0, counts.solution);
        assert.deepEqual(await drawnQueens(figure), queens);
      }
    },
  );
}

browserTest("each panel works alone", async (page) => {
  const figure = await open(page, `n="4" position="50"`);
  for (const name of ALL_PANELS.split(" ")) {
    await figure.evaluate((it, panels) => Object.assign(it, { panels }), name);
    assert.ok((await part(figure, name).boundingBox()).height > 100, name);
    assert.equal(await figure.locator(".panel, .board, .controls").count(), 1);
  }
});

browserTest("each strategy shows its own work on the board", async (page) => {
  const figure = await open(page, `n="4" strategy="rows" position="9"`);
  assert.equal(await part(figure, "attack").count(), 0);
  await seek(figure, 10);
  assert.equal(await part(figure, "attack").count(), 6);
  const cases = [
    ["scan", 11, "The test looked at 3 squares."],
    ["marks", 10, "cols[2] markeddiag[3] markedanti[4] free"],
    ["bits", 4, "cols 1010diag→ 0011anti← 0100"],
  ];
  for (const [strategy, position, workings] of cases) {
    await figure.evaluate((it, values) => Object.assign(it, values), { strategy, position });
    assert.equal(await figure.locator(".workings").textContent(), workings);
  }
  await figure.evaluate((it) => Object.assign(it, { strategy: "fewest", position: 4 }));
  assert.deepEqual(await figure.locator(".counts text").allTextContents(), ["0", "1"]);
});

browserTest(
  "the whole tree of N = 4 is drawn, and a node previews and goes to its board",
  async (page) => {
    const figure = await open(page, `n="4" position="110" panels="board tree"`);
    const items = (fate) => figure.getByRole("treeitem", { name: fate });
    assert.deepEqual(
      await Promise.all(["pruned", "dead end", "solution", ":"].map((it) => items(it).count())),
      [44, 4, 2, 61],
    );
    await items("solution").first().hover();
    assert.equal(await figure.locator(".preview .piece").count(), 4);
    await items("solution").first().click();
    assert.equal((await stateOf(figure)).position, 42);
    await page.mouse.move(0, 0);
    for (const key of ["Home", "ArrowDown", "ArrowDown"]) await figure.getByRole("tree").press(key);
    assert.equal(await figure.locator(".preview .piece").count(), 2);
    await page.keyboard.press("Enter");
    assert.equal((await stateOf(figure)).position, 4);
  },
);

browserTest("in a folded tree, choosing a node goes to its step", async (page) => {
  const figure = await open(page, `n="10" position="400000" panels="board tree"`);
  await figure.getByRole("treeitem", { name: /^\(0,\s5\): folded/ }).click();
  await eventually(page, async () =>
    assert.deepEqual((await stateOf(figure)).last, { kind: "place", depth: 0, row: 0, col: 5 }),
  );
});

browserTest("Step over and Step out stop where a debugger would", async (page) => {
  const figure = await open(page, `n="6" panels="stack"`);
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
  assert.match(
    await part(figure, "frame").nth(1).textContent(),
    /row 1\s+column 2\s+next: column 3/,
  );
});

browserTest(
  "the code shows live values, and Copy gives the whole program",
  async (page) => {
    const figure = await open(page, `n="4" position="10" panels="code"`);
    assert.match(
      await part(figure, "current-line").textContent(),
      /row = 2, col = 2, d = 3, a = 4/,
    );
    await press(figure, "C++");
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
  const figure = await open(page, `n="6" panels="marks"`);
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
    const figure = await open(page, `n="6" position="1352" panels="console"`);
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
  const figure = await open(page, `n="8" position="21890" panels="solutions"`);
  await figure.getByRole("checkbox").check();
  await figure.getByText("92 solutions in 12 groups").waitFor();
  await figure.getByRole("checkbox").uncheck();
  await press(figure, "Earlier");
  await figure.getByRole("button", { name: "Solution 81:" }).click();
  const { last, counts } = await stateOf(figure);
  assert.deepEqual([last.kind, counts.solution], ["solution", 81]);
});

browserTest("the work of each strategy is exact, or said to be out of reach", async (page) => {
  const figure = await open(page, `n="4" panels="stats"`);
  const column = async (index) =>
    (await figure.locator(`td:nth-child(${index})`).allTextContents()).map((it) => it.trim());
  await eventually(page, async () =>
    assert.deepEqual(await column(2), ["10,066", "1,362", "258", "110", "110", "66", "66"]),
  );
  assert.deepEqual((await column(3)).slice(0, 3), ["1,820", "256", "24"]);
  await figure.evaluate((it) => Object.assign(it, { n: 32 }));
  assert.deepEqual((await column(3)).slice(0, 3), ["≈ 5.0 × 1060", "≈ 1.5 × 1048", "≈ 2.6 × 1035"]);
  assert.equal((await column(2))[4], "too slow to count");
});

browserTest("every panel, millions of steps in, stays under 6,000 nodes", async (page) => {
  const figure = await open(page, `panels="${ALL_PANELS}"`);
  for (const [n, strategy, position] of [
    [32, "squares", 5_000_002],
    [32, "rows", 66],
    [32, "fewest", 5e6],
    [12, "marks", 9e6],
  ]) {
    await figure.evaluate((it, values) => Object.assign(it, values).seek(values.position), {
      n,
      strategy,
      position,
    });
    await eventually(page, async () =>
      assert.ok(!(await part(figure, "solutions").textContent()).includes("…")),
    );
    const nodes = await figure.evaluate(({ shadowRoot }) => {
      let count = 0;
      for (const walker = document.createTreeWalker(shadowRoot); walker.nextNode(); ) count++;
      return count;
    });
    assert.ok(nodes < 6000, `${strategy}: ${nodes}`);
  }
});

browserTest(
  "when a drag ends, every panel catches up, and squares can be pointed at",
  async (page) => {
    const attributes = `panels="${ALL_PANELS}"`;
    const textsOf = (figure) =>
      Promise.all(
        ["board", "tree", "stack", "marks"].map((name) => part(figure, name).innerText()),
      );
    const expected = await textsOf(await open(page, `n="6" ${attributes}`));
    const figure = await open(page, `n="4" ${attributes}`);
    await figure.getByRole("slider", { name: "Board size" }).evaluate(async (slider) => {
      slider.dispatchEvent(new Event("pointerdown"));
      for (const n of [5, 9, 12, 7, 6]) {
        slider.value = n;
        slider.dispatchEvent(new Event("input"));
        await new Promise(requestAnimationFrame);
      }
    });
    await eventually(page, async () => {
      assert.equal(await figure.getByRole("gridcell").count(), 2 * 6 * 6);
      assert.deepEqual(await textsOf(figure), expected);
    });
  },
);
