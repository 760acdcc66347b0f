// The playground on a small screen.

import assert from "node:assert/strict";
import {
  assertAccessible,
  assertInViewApart,
  browserTest,
  NARROW,
  openFigure,
  overHttp,
  part,
  press,
  stateOf,
} from "./harness.js";

const PHONE = { viewport: NARROW, hasTouch: true };

browserTest(
  "the board, its sentence, one panel and the buttons are in view together, and tabs choose the panel",
  async (page) => {
    const figure = await openFigure(page, overHttp("index.html#n=6&position=755"));
    for (const [tab, panel] of [
      ["Code", "code"],
      ["Stack", "stack"],
      ["Tree", "tree"],
    ]) {
      await figure.getByRole("tab", { name: tab }).tap();
      assert.equal(await figure.locator(".panel").count(), 1);
      await assertInViewApart(page, [
        figure.getByRole("slider", { name: "Board size" }),
        figure.getByRole("img", { name: "6 by 6 board" }),
        figure.getByRole("status"),
        part(figure, panel),
        figure.getByRole("button", { name: "Next solution" }),
      ]);
    }
    await figure.getByRole("tab", { name: "Tree" }).press("ArrowRight");
    await assertInViewApart(page, [
      part(figure, "current-line"),
      figure.getByRole("slider", { name: "Timeline" }),
    ]);
    await assertAccessible(page);
  },
  PHONE,
);

browserTest(
  "a panel that is turned on is the one shown",
  async (page) => {
    const figure = await openFigure(page, overHttp("index.html#n=4"));
    await press(page, "Options");
    await press(page, "Marks");
    await figure.getByRole("tab", { name: "Marks", selected: true }).waitFor();
  },
  PHONE,
);

browserTest(
  "a refused puzzle has its error by its field, and nothing runs",
  async (page) => {
    const figure = await openFigure(page, overHttp("index.html#problem=sudoku&puzzle=123"));
    await assertInViewApart(page, [page.getByRole("textbox"), page.getByRole("alert")]);
    assert.equal(await stateOf(figure), null);
  },
  PHONE,
);

browserTest(
  "the table of counts fits the width",
  async (page) => {
    await openFigure(page, overHttp("index.html#n=14"));
    await press(page, "Count");
    await page.getByRole("cell", { name: "459,977,056" }).waitFor();
    const table = page.locator("#count .figures");
    assert.equal(await table.evaluate((it) => it.scrollWidth - it.clientWidth), 0);
  },
  PHONE,
);

browserTest(
  "thirty long numbers leave Step on the first screen",
  async (page) => {
    const numbers = Array.from({ length: 30 }, (_, index) => 100_003 + index * 7919);
    const link = `index.html#problem=subset-sum&target=2000000&numbers=${numbers}`;
    const figure = await openFigure(page, overHttp(link));
    const step = await figure.getByRole("button", { name: "Step", exact: true }).boundingBox();
    assert.ok(step.y + step.height <= NARROW.height, `it ends at ${step.y + step.height}`);
  },
  PHONE,
);

for (const width of [280, 360]) {
  for (const [lang, rules] of [
    ["en", "none attacks another"],
    ["zh", "互不攻击"],
  ]) {
    browserTest(
      `at ${width} px in ${lang} the rules are in view, nothing collides, and the slider has room`,
      async (page) => {
        const figure = await openFigure(page, overHttp(`index.html#n=4&position=9&lang=${lang}`));
        const slider = figure.locator(".size").getByRole("slider");
        await assertInViewApart(page, [
          ...(await page.locator("header :is(a, button):visible").all()),
          page.locator("header").getByText(rules),
          ...(await page.locator(".toolbar button:visible").all()),
          slider,
          figure.locator(".play"),
        ]);
        assert.ok((await slider.boundingBox()).width > 80);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      },
      { ...PHONE, viewport: { width, height: 600 } },
    );
  }
}

browserTest(
  "a link and a reload keep the chosen tab",
  async (page) => {
    const figure = await openFigure(page, overHttp("index.html#n=4"));
    await figure.getByRole("tab", { name: "Stack" }).tap();
    await page.waitForURL(/tab=stack/);
    await page.reload();
    await figure.getByRole("tab", { name: "Stack", selected: true }).waitFor();
  },
  PHONE,
);
