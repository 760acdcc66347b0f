import assert from "node:assert/strict";
import { ALL_PANELS } from "../fixtures.js";
import {
  assertAccessible,
  browserTest,
  NARROW,
  openFigure,
  overHttp,
  tutorial,
  WIDE,
} from "./harness.js";

const EVERY_PANEL = `panels=${ALL_PANELS.replaceAll(" ", ",")}`;
const SCENES = [
  "n=8",
  `n=4&position=66&${EVERY_PANEL}`,
  `n=8&strategy=bits&position=900&lang=zh&${EVERY_PANEL}`,
  "n=4&mistake=no-undo&position=17&panels=board,code,marks",
  "n=4&versus=rows&position=300",
  "n=5&tree=pruned&position=90",
  "n=11&position=90000",
  "problem=sudoku&puzzle=123",
  "n=16&mode=place",
  "n=4&mode=predict&speed=slow",
  "problem=sudoku&position=31",
  "problem=subset-sum&position=20",
];

for (const [colorScheme, viewport] of [
  ["light", WIDE],
  ["dark", NARROW],
]) {
  browserTest(
    `the playground has no axe violations, ${colorScheme}`,
    async (page) => {
      for (const scene of SCENES) {
        await page.goto("about:blank");
        await openFigure(page, overHttp(`index.html#${scene}`));
        await assertAccessible(page);
      }
    },
    { colorScheme, viewport },
  );
}

browserTest("it fits its own width from 280 px up, and so holds at 200% zoom", async (page) => {
  const figures = [
    `<n-queens n="4" position="66" panels="${ALL_PANELS}"></n-queens>`,
    `<n-queens n="32" strategy="squares" position="9000000000000000" panels="${ALL_PANELS}"></n-queens>`,
    `<n-queens n="13" strategy="bits" position="3000000" lang="zh" panels="${ALL_PANELS}"></n-queens>`,
    `<n-queens n="8" versus="squares" position="900000000" panels="board controls"></n-queens>`,
    `<n-queens n="6" mistake="abs-index" position="9" panels="board code marks"></n-queens>`,
    `<dfs-search problem="subset-sum" position="20" panels="board controls tree stack code"></dfs-search>`,
  ];
  await openFigure(page, tutorial(figures.join("")));
  for (const width of [280, 360, 640, 1000]) {
    const overflowing = await page.evaluate((px) => {
      document.querySelector("main").style.width = `${px}px`;
      return [...document.querySelectorAll("main > :not(h1)")].flatMap((host) =>
        [...host.shadowRoot.querySelectorAll(".figure :not(svg *, .tail *, .unseen)")]
          .filter(
            (it) => it.getBoundingClientRect().right > host.getBoundingClientRect().right + 0.5,
          )
          .map((it) => `${host.n} ${it.localName}.${it.className}`),
      );
    }, width);
    assert.deepEqual(overflowing, [], `at ${width} px`);
    for (const timeline of await page.getByRole("slider", { name: /Timeline|时间轴/ }).all()) {
      assert.ok((await timeline.boundingBox()).width > 150, `a timeline at ${width} px`);
    }
  }
});

browserTest("in a wide font at 280 px, no label is cut or runs into another", async (page) => {
  const attributes = `n="14" position="459000000" panels="${ALL_PANELS}"`;
  const style = "width: 280px; --queenstep-font: 'DejaVu Sans'";
  const figure = await openFigure(
    page,
    tutorial(`<n-queens ${attributes} style="${style}"></n-queens>`),
  );
  await figure.getByText("Step 459,000,000 of").waitFor();
  const faults = await figure.evaluate(({ shadowRoot }) => {
    for (const unseen of shadowRoot.querySelectorAll(".unseen")) unseen.hidden = true;
    const labels = [...shadowRoot.querySelectorAll("button, dt, dd, th, td, .controls .note")];
    const inkOf = (label) => {
      const range = new Range();
      range.selectNodeContents(label);
      return range.getBoundingClientRect();
    };
    const touch = (a, b) =>
      a.left < b.right + 2 && b.left < a.right + 2 && a.top < b.bottom - 2 && b.top < a.bottom - 2;
    return labels
      .filter(
        (it) =>
          it.scrollWidth > it.clientWidth ||
          labels.some((other) => other !== it && touch(inkOf(it), inkOf(other))),
      )
      .map((it) => it.textContent);
  });
  assert.deepEqual(faults, []);
});

browserTest(
  "Tab reaches every control, with a visible ring, in forced colours too",
  async (page) => {
    const figure = await openFigure(
      page,
      tutorial(`<n-queens n="4" position="66" panels="${ALL_PANELS}"></n-queens>`),
    );
    const controls = await figure
      .locator(':is(button, input, select, [tabindex="0"]):visible')
      .count();
    for (let stop = 0; stop < controls; stop++) {
      await page.keyboard.press("Tab");
      assert.equal(
        await figure.evaluate((it) => getComputedStyle(it.shadowRoot.activeElement).outlineStyle),
        "solid",
      );
    }
  },
  { forcedColors: "active" },
);

browserTest("the board and the tree have a text form", async (page) => {
  const figure = await openFigure(
    page,
    tutorial(`<n-queens n="4" position="6" panels="board tree"></n-queens>`),
  );
  const text = (await figure.ariaSnapshot()).replaceAll("\u00a0", " ");
  assert.match(text, /4 by 4 board. Queens on \(0, 0\), \(1, 2\)/);
  assert.match(text, /treeitem "\(1, 1\): pruned" \[level=3\]/);
});
