// The first visit, the layouts and Present.

import assert from "node:assert/strict";
import { createSearch } from "../../dist/solver.js";
import { allSteps } from "../fixtures.js";
import {
  assertAccessible,
  assertInViewApart,
  browserTest,
  eventually,
  frames,
  openFigure,
  overHttp,
  part,
  press,
  stateOf,
  tutorial,
  WIDE,
} from "./harness.js";

const isPlaying = async (figure) =>
  (await figure.getByRole("button", { name: /^(Pause|暂停)$/ }).count()) === 1;

browserTest("a first visit plays, at a speed that soon shows each kind of step", async (page) => {
  for (const link of ["index.html#lang=zh&theme=dark", "index.html"]) {
    await page.goto("about:blank");
    const figure = await openFigure(page, overHttp(link));
    await eventually(page, async () => assert.ok((await stateOf(figure)).position > 1));
    assert.ok((await isPlaying(figure)) && page.url() === overHttp(link));
  }
  const figure = page.locator("n-queens");
  const { n, speed } = await figure.evaluate(({ n, speed }) => ({ n, speed }));
  const kinds = allSteps(createSearch({ n })).map((step) => step.kind);
  const secondsTo = (kind) => (kinds.indexOf(kind) + 1) / speed;
  assert.ok(
    ["place", "conflict", "backtrack"].every((it) => secondsTo(it) < 10) &&
      secondsTo("solution") < 30,
  );
  await page.getByRole("link", { name: "Start the lesson" }).waitFor();

  await figure.getByRole("slider", { name: "Board size" }).press("ArrowRight");
  await figure.getByText("of 54 calls").waitFor();
  assert.ok(await isPlaying(figure));
  await page.waitForURL(/n=5/);
});

browserTest(
  "under reduced motion, a first visit is still, on a conflict with dead ends behind it",
  async (page) => {
    const figure = await openFigure(page, overHttp("index.html"));
    const { last, counts } = await stateOf(figure);
    assert.ok(last.kind === "conflict" && counts.backtrack > 0 && !(await isPlaying(figure)));
  },
  { reducedMotion: "reduce" },
);

browserTest("a link that names any other attribute opens paused, at N = 8", async (page) => {
  for (const link of ["speed=5", "base=1", "tree=pruned", "problem=queens"]) {
    await page.goto("about:blank");
    const figure = await openFigure(page, overHttp(`index.html#${link}`));
    assert.deepEqual(
      [await figure.evaluate((it) => it.n), await isPlaying(figure)],
      [8, false],
      link,
    );
  }
});

for (const [viewport, leastBoard] of [
  [WIDE, 420],
  [{ width: 1920, height: 1080 }, 650],
]) {
  browserTest(
    `at ${viewport.width} px, board, tree, code, stack and buttons are all in view`,
    async (page) => {
      const figure = await openFigure(page, overHttp("index.html#n=8&position=9000"));
      const board = figure.getByRole("img", { name: "8 by 8 board" });
      const panels = ["tree", "code", "stack", "controls"].map((name) => part(figure, name));
      await assertInViewApart(page, [board, figure.getByRole("status"), ...panels]);
      assert.ok((await board.boundingBox()).width > leastBoard);
      assert.ok((await panels[0].boundingBox()).width > viewport.width / 2);
      assert.equal(
        await figure.locator(".listing").evaluate((it) => it.scrollHeight - it.clientHeight),
        0,
      );
    },
    { viewport },
  );
}

browserTest(
  "an embedded figure keeps every panel in view, unless it asks for tabs",
  async (page) => {
    const markup = `<n-queens n="4" panels="board controls tree code stack" style="width: 360px"></n-queens>`;
    const figure = await openFigure(page, tutorial(markup));
    const counts = async () => [
      await figure.locator(".panel").count(),
      await figure.getByRole("tab").count(),
    ];
    assert.deepEqual(await counts(), [3, 0]);
    await figure.evaluate((it) => it.setAttribute("layout", "tabs"));
    assert.deepEqual(await counts(), [1, 3]);
    await figure.evaluate((it) => it.style.setProperty("width", "1200px"));
    await eventually(page, async () => assert.deepEqual(await counts(), [3, 0]));
  },
);

browserTest("Present fills the screen with large type, and a clicker drives it", async (page) => {
  const slide = `<div style="transform: scale(0.8)"><n-queens n="4" panels="board controls tree"></n-queens></div>`;
  const figure = await openFigure(page, tutorial(slide));
  await page.evaluate(() =>
    document.addEventListener("keydown", () => Object.assign(window, { isTurned: true })),
  );
  const typeSize = () =>
    figure.getByRole("status").evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize));
  await figure.getByRole("button", { name: "Present" }).scrollIntoViewIfNeeded();
  const [usual, room] = [await typeSize(), await figure.boundingBox()];
  await press(figure, "Present");
  await eventually(page, async () => assert.ok((await typeSize()) > 1.5 * usual));
  await assertInViewApart(
    page,
    ["board", "tree", "controls"].map((name) => part(figure, name)),
  );
  assert.deepEqual(await figure.boundingBox(), room);
  await assertAccessible(page);

  for (const key of ["PageDown", "ArrowRight", "ArrowDown", "PageDown", "PageUp", "ArrowLeft"])
    await page.keyboard.press(key);
  assert.equal((await stateOf(figure)).position, 2);
  await page.keyboard.press("Space");
  assert.ok(await isPlaying(figure));
  await figure.getByRole("slider", { name: "Speed" }).press("Space");
  assert.ok(!(await isPlaying(figure)) && !(await page.evaluate(() => window.isTurned)));

  await press(figure, "Exit");
  await eventually(page, async () => assert.equal(await typeSize(), usual));
  await frames(page, 2);
  await figure.getByRole("button", { name: "Present" }).and(page.locator(":focus")).waitFor();
});

browserTest(
  "where the full screen is refused, Present fills the window until Escape",
  async (page) => {
    await page.addInitScript(() => delete Element.prototype.requestFullscreen);
    const figure = await openFigure(page, overHttp("index.html#n=4"));
    await press(figure, "Present");
    assert.deepEqual(await figure.getByRole("dialog").boundingBox(), { x: 0, y: 0, ...WIDE });
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "Race brute force" }).click();
  },
);

/** The text of each line of code that can be seen, and whether any takes two rows. */
const visibleCode = (figure) =>
  figure.locator(".listing").evaluate((listing) => {
    const lines = [...listing.querySelectorAll(".line")].filter((it) => it.checkVisibility());
    const heights = lines.map((it) => it.querySelector(".text").offsetHeight).filter(Boolean);
    return {
      text: lines.map((it) => it.querySelector(".text").textContent).join("\n"),
      wraps: Math.max(...heights) > 1.5 * Math.min(...heights),
    };
  });

browserTest(
  "a first visit shows solve alone, calling is_safe, under one row of choices",
  async (page) => {
    const figure = await openFigure(page, overHttp("index.html"));
    assert.match((await visibleCode(figure)).text, /^def is_safe.*\ndef solve.*not is_safe/s);
    assert.doesNotMatch((await visibleCode(figure)).text, /for side|diag/);
    await figure.locator("summary").click();
    assert.match((await visibleCode(figure)).text, /for side/);

    const row = [figure.getByText("8 of 17 calls"), page.getByRole("button", { name: "Options" })];
    await assertInViewApart(page, [...row, page.getByRole("combobox", { name: "Strategy" })]);
    const boxes = await Promise.all(row.map((it) => it.boundingBox()));
    const [summary, options] = boxes.map(({ y, height }) => y + height / 2);
    assert.ok(Math.abs(summary - options) < 4);

    await page.goto(overHttp("index.html#n=4"));
    await figure.getByText("d = row - col").waitFor();
  },
  { reducedMotion: "reduce" },
);

browserTest(
  "more panels than fit take turns, in two rows, and the present line shows",
  async (page) => {
    for (const more of ["marks", "console,solutions,stats"]) {
      await page.goto("about:blank");
      const link = `index.html#n=6&position=755&panels=board,controls,tree,code,stack,${more}`;
      const figure = await openFigure(page, overHttp(link));
      const [code, tabs, line] = await Promise.all(
        [part(figure, "code"), figure.getByRole("tablist"), part(figure, "current-line")].map(
          (it) => it.boundingBox(),
        ),
      );
      assert.ok(Math.abs(code.y - tabs.y) < 4 && code.height > 240, JSON.stringify(code));
      assert.ok(line.y + line.height < code.y + code.height);
    }
  },
);

browserTest("in Present at 720p, no line of code wraps", async (page) => {
  for (const link of [
    "n=6&position=755",
    "n=6&position=755&strategy=scan&code=cpp",
    "problem=sudoku&position=20",
  ]) {
    await page.goto("about:blank");
    const figure = await openFigure(page, overHttp(`index.html#${link}`));
    await press(figure, "Present");
    await figure.getByRole("button", { name: "Exit" }).waitFor();
    await frames(page, 3);
    assert.equal((await visibleCode(figure)).wraps, false, link);
  }
});

browserTest("a drag lands where it ends, however wide the counters grow", async (page) => {
  const figure = await openFigure(page, overHttp("index.html#n=14"));
  await press(page, "Options");
  await press(page, "Counters");
  await page.keyboard.press("Escape");
  await figure.getByText("Backtracks").waitFor();
  await figure.getByText("of 459,977,056").waitFor();
  const timeline = figure.getByRole("slider", { name: "Timeline" });
  const box = await timeline.boundingBox();
  await page.mouse.move(box.x + 8, box.y + 22);
  await page.mouse.down();
  await page.mouse.move(box.x + 8 + 0.8 * (box.width - 16), box.y + 22, { steps: 20 });
  await page.mouse.up();
  await eventually(page, async () =>
    assert.ok(Math.abs((await stateOf(figure)).position / 459_977_056 - 0.8) < 0.01),
  );
  assert.deepEqual(await timeline.boundingBox(), box);
});
