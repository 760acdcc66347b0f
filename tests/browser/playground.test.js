import assert from "node:assert/strict";
import { createSearch } from "../../dist/solver.js";
import {
  browserTest,
  drawnQueens,
  eventually,
  frames,
  fromDisk,
  NARROW,
  openFigure,
  overHttp,
  press,
  seek,
  stateOf,
  WIDE,
} from "./harness.js";

const slider = (page, name) => page.getByRole("slider", { name, exact: true });
const sentence = (figure) => figure.getByRole("status");

async function assertShows(figure, search) {
  const state = search.state();
  assert.deepEqual(await stateOf(figure), state);
  assert.deepEqual(await drawnQueens(figure), state.queens);
  const lines = await figure
    .locator('[part="attack"]')
    .evaluateAll((all) => all.map((it) => it.dataset.line));
  assert.deepEqual(lines, state.last?.by?.map(({ line }) => line) ?? []);
  const counters = ["place", "conflict", "backtrack", "solution"].map((kind) =>
    state.counts[kind].toLocaleString("en"),
  );
  assert.deepEqual(await figure.locator("dd").allTextContents(), counters);
}

for (const [way, address] of Object.entries({ HTTP: overHttp, "file://": fromDisk })) {
  browserTest(`the buttons draw what the solver does, over ${way}`, async (page) => {
    const figure = await openFigure(page, address("index.html#n=4"));
    const search = createSearch({ n: 4 });
    for (const [name, times] of [
      ["Step", 24],
      ["Back", 12],
    ]) {
      for (let time = 0; time < times; time++) {
        await press(figure, name);
        search[name.toLowerCase()]();
        await assertShows(figure, search);
      }
    }
    for (const [name, position] of [
      ["Next solution", 44],
      ["Next solution", 68],
      ["Next solution", 110],
      ["Reset", 0],
    ]) {
      await press(figure, name);
      search.seek(position);
      await assertShows(figure, search);
    }
  });

  browserTest(`the board follows the slider while it is dragged, over ${way}`, async (page) => {
    const figure = await openFigure(page, address("index.html#position=30"));
    const { x, y, width, height } = await slider(page, "Board size").boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    for (const [at, n] of [
      [x + width, 16],
      [x + width * 0.21, 4],
      [x, 1],
    ]) {
      await page.mouse.move(at, y + height / 2, { steps: 4 });
      await figure.getByRole("img", { name: `${n} by ${n} board` }).waitFor();
      await assertShows(figure, createSearch({ n }));
    }
    await page.mouse.up();
  });
}

browserTest("each kind of step has its sentence and its animation", async (page) => {
  const figure = await openFigure(page, overHttp("index.html#n=4"));
  const expected = [
    [6, /Nothing attacks \(1,\s2\)/, "drop"],
    [10, /Skip \(2,\s2\).*\(0,\s0\) along its diagonal and \(1,\s2\) along its column/, "run"],
    [13, /take the queen off \(1,\s2\)/, "lift"],
    [44, /Solution 1/, "settle"],
  ];
  for (const [position, words, animation] of expected) {
    const running = await figure.evaluate(async (element, to) => {
      await element.seek(to);
      return element.shadowRoot.getAnimations().map((it) => it.animationName);
    }, position);
    assert.ok(running.includes(animation), `${running}`);
    assert.match(await sentence(figure).textContent(), words);
  }
  await seek(figure, 110);
  assert.match(await sentence(figure).textContent(), /over.*2 solutions/);
  await press(page, "中文");
  assert.match(await sentence(figure).textContent(), /共找到 2 个解/);
  await page.goto(overHttp("index.html#n=3&position=35&lang=en"));
  await sentence(figure)
    .getByText(/no solution for N = 3.*can be sure/)
    .waitFor();
});

browserTest("Play runs to the end at top speed, by keyboard alone", async (page) => {
  const figure = await openFigure(page, overHttp("index.html#n=8"));
  await slider(page, "Board size").press("ArrowLeft");
  await slider(page, "Speed").press("End");
  await figure.getByRole("button", { name: "Play" }).press("Space");
  await sentence(figure).getByText("40 solutions").waitFor();
  await figure.getByRole("button", { name: "Play" }).press("ArrowLeft");
  assert.equal((await stateOf(figure)).position, createSearch({ n: 7 }).length() - 1);
  await slider(page, "Timeline").press("Home");
  assert.equal((await stateOf(figure)).position, 0);
});

browserTest(
  "touch steps, plays and pauses",
  async (page) => {
    const figure = await openFigure(page, overHttp("index.html#n=8"));
    const tap = (name) => figure.getByRole("button", { name, exact: true }).tap();
    await tap("Step");
    await tap("Play");
    await figure.locator('[part="queen"]').first().waitFor();
    await tap("Pause");
    const paused = await stateOf(figure);
    await frames(page, 45);
    assert.deepEqual(await stateOf(figure), paused);
    await slider(page, "Board size").tap({ position: { x: 2, y: 20 } });
    await figure.getByRole("img", { name: "1 by 1 board" }).waitFor();
  },
  { viewport: NARROW, hasTouch: true, isMobile: true },
);

browserTest("a copied link opens on the same step", async (page) => {
  const figure = await openFigure(page, overHttp("index.html#n=6"));
  await page.getByRole("combobox", { name: "Strategy" }).selectOption("bits");
  await press(page, "Options");
  await press(page, "Console");
  await page.keyboard.press("Escape");
  await press(figure, "Boards");
  await figure.getByRole("combobox", { name: "Programming language" }).selectOption("rust");
  await press(figure, "Next solution");
  await page.waitForURL(/position=114/);
  const copy = await openFigure(await page.context().newPage(), page.url());
  assert.deepEqual(await stateOf(copy), await stateOf(figure));
  assert.deepEqual(await copy.evaluate((it) => [it.panels, it.format, it.code]), [
    "board controls tree code stack console",
    "boards",
    "rust",
  ]);
});

browserTest("bad values are named, as text, with what is allowed", async (page) => {
  const figure = await openFigure(page, overHttp("index.html"));
  const cases = [
    ...["0", "33", "4.5", "4294967300", "<img src=x>"].map((n) => [
      `n=${encodeURIComponent(n)}`,
      n,
      "1 to 32",
    ]),
    ["position=-1", "-1", "whole number"],
    ["strategy=guess", "guess", "squares, rows"],
    ["panels=board,map", "map", "controls, tree"],
    ["problem=chess", "chess", "queens, sudoku, subset-sum"],
    ["problem=sudoku&mode=place", '"mode"', "puzzle"],
    ["n=8&nn%E0=4", "nn", "strategy"],
  ];
  for (const [fragment, value, allowed] of cases) {
    await page.goto(overHttp(`index.html#${fragment}`));
    await page.getByRole("alert").filter({ hasText: value }).filter({ hasText: allowed }).waitFor();
  }
  await page.goto(overHttp("index.html#n=8"));
  await press(figure, "Step");
  await figure.getByRole("spinbutton").fill("33");
  await page.keyboard.press("Enter");
  await figure.getByRole("alert").getByText('"33"').waitFor();
  assert.equal((await stateOf(figure)).position, 1);
  await figure.getByRole("spinbutton").fill("32");
  await page.keyboard.press("Enter");
  await figure.getByRole("img", { name: "32 by 32 board" }).waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);
});

browserTest("long work shows progress, and can be cancelled or awaited", async (page) => {
  const figure = await openFigure(page, overHttp("index.html#n=32&position=9000000000000000"));
  await figure.getByRole("progressbar").waitFor();
  assert.match(page.url(), /position=9000000000000000/);
  await press(figure, "Cancel");
  const cancelled = await stateOf(figure);
  await page.waitForURL(new RegExp(`position=${cancelled.position}$`));
  await frames(page, 5);
  assert.deepEqual(await stateOf(figure), cancelled);
  assert.deepEqual(await drawnQueens(figure), cancelled.queens);
  await figure.getByText("end unknown").waitFor();
  await press(figure, "Reset");
  await press(figure, "Next solution");
  await eventually(page, async () => assert.equal((await stateOf(figure)).counts.solution, 1));
  assert.equal((await stateOf(figure)).counts.place, 87_491_425);
});

browserTest("a solution that no step count can reach is said to be out of reach", async (page) => {
  const figure = await openFigure(page, overHttp("index.html#n=32&strategy=squares"));
  await press(figure, "Next solution");
  await sentence(figure).getByText("not over, but its steps can be counted no further").waitFor();
});

browserTest("the timeline of N = 14 scrubs to the solver's state", async (page) => {
  const figure = await openFigure(page, overHttp("index.html#n=14"));
  await figure.getByText("of 459,977,056").waitFor();
  const search = createSearch({ n: 14 });
  for (const x of [150, 40, 220]) {
    await slider(page, "Timeline").click({ position: { x, y: 22 } });
    search.seek(Number(await slider(page, "Timeline").inputValue()));
    assert.ok(search.state().position > 1e7);
    await eventually(page, () => assertShows(figure, search));
  }
  await slider(page, "Board size").press("ArrowRight");
  await figure.getByText(`of 3,046,135,535`).waitFor();
});

browserTest("a change in the middle of an animation leaves nothing behind", async (page) => {
  const figure = await openFigure(page, overHttp("index.html#n=4"));
  const leftovers = await figure.evaluate(async (element) => {
    const counts = [];
    for (const position of [6, 10, 13, 44]) {
      for (const interrupt of [() => element.seek(0), () => element.n++]) {
        element.n = 4;
        await element.seek(position);
        await interrupt();
        counts.push(element.shadowRoot.querySelectorAll(".piece, .attack").length);
      }
    }
    return counts;
  });
  assert.deepEqual(leftovers, Array(8).fill(0));
});

for (const viewport of [WIDE, NARROW]) {
  for (const lang of ["en", "zh"]) {
    browserTest(
      `the first screen at ${viewport.width} px in ${lang} has what matters, and holds still`,
      async (page) => {
        const figure = await openFigure(page, overHttp(`index.html#n=8&lang=${lang}`));
        const bottoms = await figure.evaluate(async (element) => {
          const seen = new Set();
          for (const position of [...Array(150).keys(), 1201, 21890]) {
            await element.seek(position);
            seen.add(element.shadowRoot.querySelector(".play").getBoundingClientRect().bottom);
          }
          return [...seen];
        });
        assert.equal(bottoms.length, 1, `${bottoms}`);
        assert.ok(bottoms[0] <= viewport.height);
        assert.equal(
          await page.evaluate(() => document.documentElement.scrollWidth),
          viewport.width,
        );
      },
      { viewport },
    );
  }
}
