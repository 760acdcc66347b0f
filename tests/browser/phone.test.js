// The playground on a small screen.

import assert from "node:assert/strict";
import {
  assertAccessible,
  browserTest,
  eventually,
  frames,
  NARROW,
  openFigure,
  overHttp,
  press,
  stateOf,
} from "./harness.js";

const PHONE = { viewport: NARROW, hasTouch: true };

const bar = (page) => page.locator("#step-bar div");
const scrollTo = (locator) => locator.evaluate((element) => element.scrollIntoView());

async function assertNoBar(page) {
  // Whatever watches the scrolling hears of it within two frames.
  await frames(page, 3);
  assert.equal(await bar(page).count(), 0);
}

browserTest(
  "a panel that has pushed the buttons off the screen can still be stepped",
  async (page) => {
    const link = "index.html#n=4&position=19&panels=board,controls,code,stack";
    const figure = await openFigure(page, overHttp(link));
    const repeatsTheSentence = () =>
      eventually(page, async () =>
        assert.equal(
          await bar(page).locator("p").innerText(),
          await figure.locator("[part=board] [role=status]").innerText(),
        ),
      );
    await assertNoBar(page);
    await scrollTo(figure.locator("[part=code]"));
    for (const [label, position] of [
      ["Step", 20],
      ["Step", 21],
      ["Back", 20],
    ]) {
      await bar(page).locator("button", { hasText: label }).tap();
      assert.equal((await stateOf(figure)).position, position);
      await repeatsTheSentence();
    }
    const [code, foot] = [figure.locator("[part=code]"), bar(page)];
    const { y, height } = await code.boundingBox();
    assert.ok(y > -1 && y + height <= (await foot.boundingBox()).y);
    await assertAccessible(page);

    await page.getByRole("button", { name: "中文" }).dispatchEvent("click");
    await bar(page).getByText("皇后").waitFor();
    await repeatsTheSentence();
    await scrollTo(figure.locator("[part=board]"));
    await bar(page).waitFor({ state: "detached" });
  },
  PHONE,
);

browserTest(
  "the bar comes after a jump past buttons that were never on the screen",
  async (page) => {
    const figure = await openFigure(page, overHttp("index.html#n=4&panels=board,controls,code"));
    await assertNoBar(page);
    await scrollTo(figure.locator("[part=code]"));
    await bar(page).waitFor();
  },
  { viewport: { ...NARROW, height: 400 } },
);

browserTest(
  "there is no bar without a panel to watch, or where the reader predicts",
  async (page) => {
    for (const link of ["n=4", "n=4&mode=predict&panels=board,controls,code,stack"]) {
      await page.goto("about:blank");
      await openFigure(page, overHttp(`index.html#${link}`));
      await scrollTo(page.locator(".toggles"));
      await assertNoBar(page);
    }
  },
  { viewport: { ...NARROW, height: 400 } },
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
