import assert from "node:assert/strict";
import { createSearch } from "../../dist/solver.js";
import { PUZZLES } from "../../www/pages/index/puzzles.js";
import {
  assertAccessible,
  browserTest,
  openFigure,
  overHttp,
  press,
  seek,
  stateOf,
  tutorial,
} from "./harness.js";

const PANELS = `panels="board controls tree stack code solutions"`;
const sentence = (figure) => figure.getByRole("status").textContent();

const SET_UPS = [
  [
    { problem: "sudoku", puzzle: PUZZLES.some },
    /Skip 1 at \(0,\s2\): there is one in its row and column already/,
    4,
  ],
  [
    { problem: "subset-sum", numbers: [3, 5, 8, 2, 6], target: 10 },
    /Skip 8: it makes 16, past 10/,
    6,
  ],
];

for (const [options, conflict, conflictAt] of SET_UPS) {
  for (const theme of ["light", "dark"]) {
    browserTest(
      `${options.problem} runs on the same controls and panels, ${theme}`,
      async (page) => {
        const attributes = Object.entries({ ...options, theme })
          .map(([name, value]) => `${name}="${value}"`)
          .join(" ");
        const figure = await openFigure(
          page,
          tutorial(`<dfs-search ${attributes} ${PANELS}></dfs-search>`),
        );
        const search = createSearch(options);
        await press(figure, "Next solution");
        while (search.step().kind !== "solution");
        await press(figure, "Back");
        search.back();
        assert.deepEqual(await stateOf(figure), search.state());
        assert.equal(
          await figure.locator('[part="frame"]').count(),
          search.state().moves.length + 1,
        );
        await press(figure, "Step");
        await assertAccessible(page);
        await seek(figure, conflictAt);
        assert.match(await sentence(figure), conflict);
        assert.match(await figure.locator('[part="current-line"]').textContent(), /if /);
        await assertAccessible(page);
      },
    );
  }
}

browserTest("the playground keeps the problem and a pasted puzzle in its URL", async (page) => {
  const figure = await openFigure(page, overHttp("index.html"));
  await page.getByRole("combobox", { name: "Problem" }).selectOption("sudoku");
  await page.getByText("Type or paste a puzzle").click();
  const paste = async (text) => {
    await page.getByRole("textbox").fill(text);
    await press(page, "Use this puzzle");
  };
  await paste("123");
  await figure.getByRole("alert").getByText("81 cells, but this one has 3").waitFor();
  assert.equal(await page.getByRole("textbox").inputValue(), "123");
  await paste("11".padEnd(81, "."));
  await figure.getByRole("alert").getByText("(0, 0) and (0, 1) clash").waitFor();
  await paste(`No way\n12345678.\n........9\n${".........\n".repeat(7)}`);
  await press(figure, "Next solution");
  await page.waitForURL(/problem=sudoku.*position=11/);
  assert.match(
    await sentence(await openFigure(await page.context().newPage(), page.url())),
    /no solution/,
  );
});

const giveProblem = (figure) =>
  figure.evaluate((element) => {
    element.problem = {
      state: [],
      isGoal: (state) => state.length === 2,
      candidates: () => ["<b>a</b>", "<img src=x>"],
      isValid(state, move) {
        if (window.isBroken && state.length) throw new Error("<i>my bug</i>");
        return !state.includes(move);
      },
      apply: (state, move) => state.push(move),
      undo: (state) => state.pop(),
      draw: (state) => state.join("+"),
    };
  });

browserTest("an author's problem is drawn, and its moves stay text", async (page) => {
  const figure = await openFigure(page, tutorial(`<dfs-search ${PANELS}></dfs-search>`));
  await giveProblem(figure);
  await press(figure, "Next solution");
  assert.equal(await figure.locator(".drawn").textContent(), "<b>a</b>+<img src=x>");
  await press(figure, "Step");
  assert.match(await sentence(figure), /undo <img src=x>/);
  assert.equal(await figure.locator("img").count(), 0);
  await assertAccessible(page);
});

browserTest("an author's error shows in the element, and other figures go on", async (page) => {
  const figure = await openFigure(
    page,
    tutorial(`<dfs-search ${PANELS}></dfs-search><n-queens n="4"></n-queens>`),
  );
  await page.evaluate(() => Object.assign(window, { isBroken: true }).isBroken);
  await giveProblem(figure);
  for (let step = 0; step < 4; step++) await press(figure, "Step");
  assert.match(await figure.getByRole("alert").textContent(), /<i>my bug<\/i>/);
  await press(figure, "Back");
  assert.equal((await stateOf(figure)).position, 2);
  await press(page.locator("n-queens"), "Next solution");
  assert.equal((await stateOf(page.locator("n-queens"))).position, 44);
  await figure.evaluate((it) => Object.assign(it, { problem: { ...it.problem, undo: 1 } }).n);
  assert.match(await figure.getByRole("alert").textContent(), /problem.undo must be a function/);
  assert.equal(await figure.locator('[part="board"]').count(), 0);
});
