// `versus`: two strategies by one clock.

import assert from "node:assert/strict";
import { createSearch } from "../../dist/solver.js";
import {
  browserTest,
  drawnQueens,
  frames,
  openFigure,
  openQueens,
  overHttp,
  part,
  press,
  seek,
  stateOf,
} from "./harness.js";

const stateAt = (options, position) => {
  const search = createSearch(options);
  search.seek(position);
  return search.state();
};

browserTest("both boards keep to one clock, and the state stays the first's", async (page) => {
  const figure = await openQueens(page, `n="4" versus="rows"`);
  const rival = part(figure, "rival");
  for (const position of [44, 700, 9]) {
    await seek(figure, position);
    await press(figure, "Back");
    assert.deepEqual(await stateOf(figure), stateAt({ n: 4 }, position - 1));
    assert.deepEqual(await drawnQueens(figure), (await stateOf(figure)).queens);
    const squares = stateAt({ n: 4, strategy: "rows" }, position - 1).queens.map(
      ({ row, col }) => `(${row},\u00a0${col})`,
    );
    assert.equal(
      await rival.getByRole("img").getAttribute("aria-label"),
      `4 by 4 board. Queens on ${squares.join(", ")}.`,
    );
    await rival.getByText(`${position - 1} steps`).waitFor();
    await figure.getByText(`Step ${position - 1} of 1,362`).waitFor();
  }
});

browserTest("the events stop at the first's end, while the clock runs on", async (page) => {
  const figure = await openQueens(page, `n="4" versus="rows" position="109"`);
  await figure.evaluate((it) => {
    window.heard = [];
    it.addEventListener("step", ({ detail }) => heard.push(detail.position));
  });
  for (let step = 0; step < 3; step++) {
    await press(figure, "Step");
    await frames(page, 2);
  }
  await figure.getByText("Step 112 of 1,362").waitFor();
  assert.deepEqual(await page.evaluate(() => heard), [110]);
  assert.match(await figure.getByRole("status").textContent(), /Pruning” has finished/);
});

browserTest(
  "one click from the first screen, it runs to its end and says the ratio",
  async (page) => {
    const figure = await openFigure(page, overHttp("index.html"));
    await press(page, "Race brute force");
    await part(figure, "rival").waitFor();
    await figure.getByRole("slider", { name: "Speed" }).press("End");
    await figure
      .getByRole("status")
      .getByText("“Brute force” took 12 times as many steps as “Pruning”")
      .waitFor();
    await page.waitForURL(/versus=rows.*position=1362/);
    await press(page, "End the race");
    await part(figure, "code").waitFor();
  },
);

browserTest("the longer may be the first, and equals tie", async (page) => {
  const figure = await openQueens(
    page,
    `n="4" strategy="permutations" versus="rows" position="2000"`,
  );
  assert.match(await figure.getByRole("status").textContent(), /“One per row” took 5.3 times/);
  await figure.evaluate((it) => Object.assign(it, { strategy: "rows", versus: "bits" }));
  assert.equal((await stateOf(figure)).position, 1362);
  await figure.evaluate((it) => Object.assign(it, { strategy: "scan", versus: "marks" }));
  assert.match(await figure.getByRole("status").textContent(), /tie: each took 110 steps/);
});

browserTest(
  "a race says that it made N smaller, keeps the focus, and gives all back",
  async (page) => {
    const figure = await openFigure(page, overHttp("index.html#n=14&speed=5&position=700"));
    await press(figure, "Step");
    const before = await stateOf(figure);
    await page.getByRole("button", { name: "Race brute force" }).press("Enter");
    await page.getByText(/N\s=\s14.*N\s=\s8/).waitFor();
    await part(figure, "rival").waitFor();
    await page.keyboard.press("Enter");
    await part(figure, "code").waitFor();
    assert.deepEqual(await stateOf(figure), before);
    assert.deepEqual(await figure.evaluate((it) => [it.n, it.speed]), [14, 5]);
    assert.equal(await page.getByText("this race is at").count(), 0);
  },
);

browserTest("a race gives back the queens that were placed by hand", async (page) => {
  const figure = await openFigure(page, overHttp("index.html#n=4&mode=place"));
  await figure.getByRole("gridcell").nth(1).click();
  await press(page, "Race brute force");
  await press(page, "End the race");
  assert.deepEqual((await stateOf(figure)).queens, [{ row: 0, col: 1 }]);
});

browserTest("Present shows a race from its start, unless it was stopped half way", async (page) => {
  for (const [position, shown] of [
    [1362, 0],
    [700, 700],
  ]) {
    const figure = await openQueens(page, `n="4" versus="rows" position="${position}"`);
    await press(figure, "Present");
    await figure.getByRole("button", { name: "Exit" }).waitFor();
    await figure.getByText(`Step ${shown} of 1,362`).waitFor();
  }
});
