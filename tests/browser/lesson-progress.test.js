import assert from "node:assert/strict";
import { assertStayPut, browserTest, drawnQueens, NARROW, press } from "./harness.js";
import {
  answer,
  feedback,
  KEY,
  open,
  openContents,
  openWithStored,
  says,
  section,
  stored,
  summarySays,
  ticks,
} from "./lesson-page.js";

browserTest("the languages and other tabs share progress, and Clear removes it", async (page) => {
  const other = await page.context().newPage();
  await open(other);
  await open(page);
  await answer(page, "rows", "3125");
  await press(page, "中文");
  await summarySays(page, /已完成 1 \//);
  await answer(page, "prune", "１，２９６");
  await says(feedback(page, "prune"), /^答对了/);
  await summarySays(other, /2 of /);

  await openContents(page);
  await press(page, "清除进度");
  assert.equal(await stored(page), null);
  await summarySays(other, /0 of /);
  await press(page, "English");
  assert.equal(await ticks(page), 0);
  assert.equal(await feedback(page, "rows").innerText(), "");
});

browserTest("Clear progress resets a solved figure, and can be undone", async (page) => {
  await openWithStored(page, '{"version":1,"done":["rows","unknown"]}');
  const figure = section(page, "puzzle").locator("n-queens");
  for (const [row, col] of [1, 3, 0, 2].entries()) {
    await figure.getByRole("gridcell", { name: `Row ${row}, column ${col}` }).click();
  }
  await figure.getByText("Solved!").waitFor();
  await summarySays(page, /2 of /);
  const before = await stored(page);

  await page.getByRole("button", { name: "Clear progress" }).dblclick();
  await summarySays(page, /0 of /);
  await figure.getByText("Solved!").waitFor({ state: "detached" });
  assert.deepEqual(await drawnQueens(figure), []);

  await press(page, "Bring it back");
  await summarySays(page, /2 of /);
  assert.equal(await stored(page), before);
  assert.equal(await page.locator(":focus").innerText(), "Clear progress");
});

browserTest(
  "no message moves the buttons that brought it",
  async (page) => {
    await openWithStored(page, '{"version":1,"done":["recursion","marks"]}');
    const clear = page.getByRole("button", { name: "Clear progress" });
    await assertStayPut([clear], () => clear.click());
    await assertStayPut([clear], () => press(page, "Bring it back"));
    const check = section(page, "rows").getByRole("button", { name: "Check" });
    for (const text of ["many", "25", "3125"]) {
      await section(page, "rows").locator("form input").fill(text);
      await assertStayPut([check], () => check.click());
    }
    const choices = await section(page, "depth").locator(".choices button").all();
    for (const choice of choices) await assertStayPut([choice, ...choices], () => choice.click());
    const program = page.locator(".whole-program:visible");
    await program.locator("summary").click();
    const copy = program.getByRole("button");
    await page.evaluate(() => delete Navigator.prototype.clipboard);
    await assertStayPut([copy], async () => {
      await copy.click();
      await program.getByText("copy it by hand").waitFor();
    });
  },
  { viewport: NARROW },
);

browserTest("the answer is offered after a wrong one, and earns no tick", async (page) => {
  await open(page);
  const offer = section(page, "rows").getByText("Show the answer");
  assert.equal(await offer.isVisible(), false);
  await answer(page, "rows", "120");
  await offer.click();
  await says(section(page, "rows").locator(".feedback"), /3,125/);
  assert.equal(await ticks(page), 0);
});

browserTest("damaged progress counts as none, and the next answer replaces it", async (page) => {
  const damaged = ['{"version":1,"done":["ro', "null", "[]", '{"version":1,"done":"rows"}'];
  for (const text of [...damaged, '{"done":["prune"]}', '{"version":1,"done":[7,null]}']) {
    await openWithStored(page, text);
    await summarySays(page, /0 of /);
    await answer(page, "rows", "3125");
    assert.deepEqual(JSON.parse(await stored(page)), { version: 1, done: ["rows"] }, text);
  }
});

browserTest("progress in a newer format is left untouched", async (page) => {
  const newer = '{ "version": 2, "done": ["prune"], "stars": 3 }';
  const answerAndClear = async () => {
    await answer(page, "rows", "3125");
    await summarySays(page, /1 of .*newer version/);
    assert.equal(await stored(page), newer);
    await openContents(page);
    await press(page, "Clear progress");
    await summarySays(page, /0 of /);
    assert.equal(await stored(page), newer);
  };
  await openWithStored(page, newer);
  await answerAndClear();

  // It may also arrive while the page is open.
  await openWithStored(page, "");
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, newer]);
  await answerAndClear();
});

const REFUSALS = {
  "is denied": () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  "is full": () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
};
for (const [fault, refuse] of Object.entries(REFUSALS)) {
  browserTest(`the lesson goes on, and says so, when storage ${fault}`, async (page) => {
    await page.addInitScript(refuse);
    await open(page);
    await answer(page, "rows", "3125");
    await answer(page, "prune", "1296");
    await summarySays(page, /2 of .*won’t save/);
    await openContents(page);
    await press(page, "Clear progress");
    await summarySays(page, /0 of /);
  });
}
