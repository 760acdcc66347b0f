// What an author sets up in a figure: its queens, its moment, its numbering and its styles.

import assert from "node:assert/strict";
import {
  browserTest,
  drawnQueens,
  eventually,
  hostPage,
  openFigure,
  openQueens,
  overHttp,
  part,
  press,
  seek,
  stateOf,
} from "./harness.js";

const squares = (...pairs) => pairs.map(([row, col]) => ({ row, col }));
const textOf = async (figure, name) =>
  (await part(figure, name).textContent()).replace(/\s+/g, " ");

browserTest(
  "queens stand at the start with their attacks, and Reset brings them back",
  async (page) => {
    const figure = await openQueens(page, 'n="4" mode="place" base="1" queens="0,0 0,1"');
    const start = squares([0, 0], [0, 1]);
    assert.deepEqual((await stateOf(figure)).queens, start);
    assert.equal(await part(figure, "attack").getAttribute("data-line"), "row");
    await figure.getByRole("gridcell").first().click();
    assert.deepEqual(await drawnQueens(figure), squares([0, 1]));
    assert.equal(await figure.evaluate((it) => it.queens), "0,0 0,1");
    await press(figure, "Reset");
    assert.deepEqual(await drawnQueens(figure), start);
    await figure.evaluate((it) => Object.assign(it, { queens: "3,2" }));
    assert.deepEqual(await drawnQueens(figure), squares([3, 2]));
  },
);

browserTest("queens are read as people write them, and a bad square is named", async (page) => {
  const figure = await openQueens(page, 'n="4" mode="place"');
  const give = (queens) => figure.evaluate((it, text) => it.setAttribute("queens", text), queens);
  for (const text of [
    "(0, 1), (1, 3)",
    "[[0,1],[1,3]]",
    " 0,1;\n1,3; ",
    "（０，１）、（１，３）",
  ]) {
    await give(text);
    assert.deepEqual(await drawnQueens(figure), squares([0, 1], [1, 3]), text);
    assert.equal(await figure.getByRole("alert").count(), 0, text);
  }
  for (const [text, bad] of [
    ["0,1 b3", "b3"],
    ["0,1 2", "2"],
    ["0,1 -1,2", "-1,2"],
    ["0,1 1,4", "1,4"],
    ["0,1 2,2 0,1", "0,1"],
    ["0,0 0,1 0,2 0,3 1,0", "1,0"],
    ["0,1,2 3", "2"],
  ]) {
    await give(text);
    assert.ok(
      (await figure.getByRole("alert").textContent()).includes(`queens can't be "${bad}"`),
      text,
    );
    assert.deepEqual(await drawnQueens(figure), []);
  }
  await figure.evaluate((it) => Object.assign(it, { queens: "0,1", mode: "watch" }));
  assert.match(await figure.getByRole("alert").textContent(), /unless mode is place/);
});

browserTest("the playground's link has the queens that are placed by hand", async (page) => {
  const figure = await openFigure(page, overHttp("index.html#n=4&mode=place"));
  for (const cell of [0, 10]) await figure.getByRole("gridcell").nth(cell).click();
  await page.waitForURL(/queens=0,0\+2,2/);
  await page.reload();
  await eventually(page, async () =>
    assert.deepEqual(await drawnQueens(figure), squares([0, 0], [2, 2])),
  );
  await press(page, "Options");
  await page.getByLabel("Mode").selectOption("watch");
  await page.waitForURL((url) => !url.hash.includes("queens"));
  assert.equal(await figure.getByRole("alert").count(), 0);
});

browserTest("the size slider gives back the author's moment and queens", async (page) => {
  for (const attributes of ['position="7" until="13"', 'mode="place" queens="3,3"']) {
    const figure = await openQueens(page, `n="4" ${attributes}`);
    const read = () => figure.evaluate((it) => [it.position, it.until, it.queens, it.state]);
    const authors = await read();
    const slider = figure.getByRole("slider", { name: "Board size" });
    for (const key of ["ArrowLeft", "ArrowLeft", "ArrowRight"]) await slider.press(key);
    assert.deepEqual((await read()).slice(0, 3), [0, null, ""]);
    assert.equal(await figure.getByRole("alert").count(), 0);
    await slider.press("ArrowRight");
    assert.deepEqual(await read(), authors);
  }
});

browserTest("with base 1, every panel names a square alike", async (page) => {
  const panels = "board code marks stack tree console";
  const figure = await openQueens(
    page,
    `n="4" base="1" position="8" format="calls" panels="${panels}"`,
  );
  const says = {
    board: /Skip \(3, 1\).*cols\[1] marked ?diag\[6] free ?anti\[4] free/,
    code: /row > n.*range\(1, n \+ 1\).*d = row - col \+ n a .*row = 3, col = 1, d = 6, a = 4/,
    marks: /cols\[col] 1 1234 .*N] 3 − 1 \+ 4 = 6 1234567 .*3 \+ 1 = 4 2345678/,
    stack:
      /solve\(1\) col = 1, waiting ?solve\(2\) col = 3, waiting ?solve\(3\) col = 1, d = 6, a = 4/,
    tree: /row 1.*row 4/,
    console: /depth 1 Place \(1, 1\) Call at depth 2 Place \(2, 3\)/,
  };
  for (const [name, pattern] of Object.entries(says))
    await eventually(page, async () => assert.match(await textOf(figure, name), pattern));
  for (const name of ["cols: marked at 1, 3", "diag: marked at 3, 4", "anti: marked at 2, 5"])
    assert.equal(await figure.getByRole("img", { name }).count(), 1, name);

  for (const [attributes, position, values] of [
    [{ strategy: "squares" }, 4, /start = 2, square = 2/],
    [{ strategy: "fewest" }, 2, /row = 1, col = 1/],
    [{ strategy: "bits" }, 2, /row = 1, cols = 0, diag = 0, anti = 0, col = 1/],
    [{ strategy: "marks", mistake: "abs-index" }, 2, /row = 1, col = 1, d = 0, a = 2/],
    [{ mistake: "skips-first-column" }, 2, /range\(2, n \+ 1\).*row = 1, col = 2/],
  ]) {
    await figure.evaluate((it, all) => Object.assign(it, all), attributes);
    await seek(figure, position);
    assert.match(await textOf(figure, "code"), values);
  }
  assert.match(await textOf(figure, "board"), /starts at 2, though columns count from 1/);
});

browserTest("Sudoku's code counts as its sentence does", async (page) => {
  const figure = await openFigure(
    page,
    overHttp("embed.html#problem=sudoku&base=1&position=2&panels=board,code"),
  );
  assert.match(await textOf(figure, "board"), /1 at \(1, 6\)/);
  assert.match(await textOf(figure, "code"), /cell % 9 \+ 1.*row = 1, col = 6/);
});

browserTest("where a numbering must differ, its panel says so", async (page) => {
  const figure = await openQueens(
    page,
    'n="4" strategy="bits" position="30" panels="board console"',
  );
  assert.match(await textOf(figure, "board"), /lowest bit on the left/);
  assert.match(await textOf(figure, "console"), /Printed columns count from 1/);
  await figure.evaluate((it) => Object.assign(it, { base: 1 }));
  assert.doesNotMatch(await textOf(figure, "console"), /count from/);
});

browserTest("a queen takes a host's colour, or its fill", async (page) => {
  for (const property of ["color", "fill"]) {
    const figure = await openQueens(page, 'n="4" position="2"');
    await page.addStyleTag({ content: `n-queens::part(queen) { ${property}: rgb(1, 2, 3) }` });
    const fill = await part(figure, "queen")
      .locator("path")
      .evaluate((it) => getComputedStyle(it).fill);
    assert.equal(fill, "rgb(1, 2, 3)");
  }
});

browserTest("an unclosed tag is told by the paragraphs that it swallows", async (page) => {
  for (const [markup, isUnclosed] of [
    ['<n-queens n="4" />\n<p>The rest</p>\n', true],
    ['<article><n-queens n="4" /><p>The rest</p><p>The end</p></article>', true],
    ['<n-queens n="4">\n<p>Without scripts</p>\n<p>And more</p>\n</n-queens>\n', false],
    ['<article><n-queens n="4"><p>Without scripts</p></n-queens></article>', false],
    ['<article><n-queens n="4">\n<p slot="aside">Mine</p></n-queens></article>', false],
  ]) {
    const figure = await openFigure(
      page,
      hostPage(`<!doctype html><script src="queenstep.js"></script>${markup}`),
    );
    assert.equal(
      await figure.getByText("lack its closing tag").count(),
      Number(isUnclosed),
      markup,
    );
    if (isUnclosed) assert.ok(await page.getByText("The rest").isVisible());
  }
});

browserTest("a link turns a flag off by its value", async (page) => {
  for (const file of ["embed.html", "index.html"]) {
    for (const [value, isOn] of [
      ["false", false],
      ["0", false],
      ["Off", false],
      ["true", true],
      ["", true],
    ]) {
      await page.goto("about:blank");
      const figure = await openFigure(
        page,
        overHttp(`${file}#n=8&autoplay=${value}&loop=${value}`),
      );
      assert.deepEqual(await figure.evaluate((it) => [it.autoplay, it.loop]), [isOn, isOn]);
      assert.equal(await figure.getByRole("button", { name: "Pause" }).count(), Number(isOn));
    }
  }
});
