// Embed on write.html: an author's own program as a snippet, a frame, a link or a picture.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { codeBlock } from "../hosts/recipes.js";
import {
  assertSnippetsMatchPreview,
  lookOf,
  pasted,
  saved,
  snippetOf,
  textsOf,
} from "./embed-dialog.js";
import {
  assertAccessible,
  browserTest,
  eventually,
  fromDisk,
  hostPage,
  NARROW,
  openFigure,
  overHttp,
  part,
  press,
  seek,
  stateOf,
} from "./harness.js";
import { PROGRAMS, programsIn, run } from "./write-page.js";
import { JAVASCRIPT } from "./write-samples.js";

const sample = (file) => ({ ...programsIn(PROGRAMS).find((it) => it.file === file), input: "4" });
const atSize = (n) => ({ language: "javascript", source: JAVASCRIPT, input: `${n}` });

async function embed(page, program, address = overHttp("write.html")) {
  await page.goto(address);
  await run(page, program);
  if (page.viewportSize().width <= NARROW.width) await page.locator("#switch button").click();
  await page.locator("#share-menu summary").click();
  await page.getByRole("button", { name: /^(Embed|嵌入)$/ }).click();
  const dialog = page.getByRole("dialog");
  await dialog.locator("dfs-trace").evaluate((preview) => preview.ready);
  return dialog;
}

async function tick(dialog, ...names) {
  for (const name of names) await dialog.getByRole("checkbox", { name }).click();
}

browserTest(
  "every snippet shows the author's code and numbering, as the preview does",
  async (page) => {
    const dialog = await embed(page, sample("one-based-flags-chinese.js"));
    await tick(dialog, "Variables", "Call stack", "Search tree");
    await press(dialog, "Next queen");
    await eventually(page, async () => assert.match(await snippetOf(dialog), / position="\d+"/));
    const { panels } = await lookOf(dialog.locator("dfs-trace"));
    assert.match(panels.join(), /goes on \(1, 1\).*function search\(i\).*search\(1\)/);
    await assertSnippetsMatchPreview(page);
  },
);

browserTest(
  "a 40-line program makes a snippet of at most 10 KB, which needs one file",
  async (page) => {
    for (const file of ["class-boolean-grid.py", "class-with-sets.js"]) {
      const program = sample(file);
      program.source = program.source.replace("(6)", "(4)");
      assert.ok(program.source.trim().split("\n").length >= 40);
      await page.goto("about:blank");
      const snippet = await snippetOf(await embed(page, program));
      assert.ok(Buffer.byteLength(snippet) <= 10_000, `${Buffer.byteLength(snippet)} bytes`);

      const requests = [];
      page.on("request", (request) => requests.push(request.url()));
      const address = pasted(snippet);
      const trace = await openFigure(page, address);
      await press(trace, "Next solution");
      assert.equal((await stateOf(trace)).queens.length, 4);
      assert.deepEqual(requests, [address, overHttp("queenstep.js")]);
    }
  },
);

browserTest(
  "a range of a long run is cut out, and each of its steps looks the same",
  async (page) => {
    const dialog = await embed(page, atSize(7));
    const whole = await snippetOf(dialog);
    await tick(dialog, "Controls", "Variables", "Call stack", "Console");
    await dialog.getByLabel("Start at step").fill("5,000");
    await dialog.getByLabel("Stop at step").fill("5,040");
    await dialog.getByText("only steps 5,000 to 5,040").waitFor();
    const snippet = await snippetOf(dialog);
    assert.ok(snippet.length < whole.length / 5, `${snippet.length} of ${whole.length}`);
    await assertSnippetsMatchPreview(page);

    const trace = await openFigure(await page.context().newPage(), pasted(snippet));
    const original = page.locator("dialog dfs-trace");
    for (const position of [5001, 5020, 5040]) {
      for (const figure of [trace, original]) await seek(figure, position);
      assert.deepEqual(await lookOf(trace), await lookOf(original));
    }
    await seek(trace, 0);
    assert.equal((await stateOf(trace)).position, 5000);
    assert.equal(await trace.evaluate((it) => it.back()), null);
  },
);

browserTest("a run that is too large is refused, with a range that fits", async (page) => {
  const dialog = await embed(page, atSize(8));
  const refusal = await dialog.getByRole("alert").innerText();
  const [, last] = refusal.match(
    /take \d+ KB, and the limit is 100 KB\. Steps 0 to ([\d,]+) would fit/,
  );
  assert.equal(await dialog.locator("#embed-snippet").count(), 0);
  await press(dialog, `Use steps 0 to ${last}`);
  const trace = await openFigure(page, pasted(await snippetOf(dialog)));
  assert.ok((await trace.getAttribute("recording")).length <= 100_000);
  const until = Number(last.replace(",", ""));
  await seek(trace, until);
  assert.equal((await stateOf(trace)).position, until);
});

browserTest(
  "pictures have the author's code and variables, and source stays text",
  async (page) => {
    const comment = "// </text></dfs-trace><img src=x> ]]> &amp; 皇后";
    const policy = codeBlock("embedding.md", "Content security policy", "connect-src").trim();
    const address = hostPage(readFileSync(new URL(fromDisk("write.html"))), {
      "content-security-policy": policy.replaceAll("\n", " "),
    });
    const dialog = await embed(
      page,
      { ...atSize(4), source: `${comment}\n${JAVASCRIPT}` },
      address,
    );
    const snippet = await snippetOf(dialog);
    await press(dialog, "Picture");
    await tick(dialog, "Variables", "Call stack", "Search tree");
    await press(dialog, "Next solution");
    const texts = await textsOf(page, await saved(page, "Save SVG"));
    for (const text of [
      comment,
      "    board.push(col);",
      "[1, 3, 0, 2]",
      "solve(3)",
      "9 of 17 boards",
    ])
      assert.ok(texts.includes(text), text);
    await dialog.getByLabel("Start at step").fill("10");
    await dialog.getByLabel("Stop at step").fill("14");
    assert.equal((await saved(page, "Save GIF")).toString("latin1", 0, 6), "GIF89a");
    await dialog.locator("img").evaluate((image) => image.decode());

    const trace = await openFigure(page, pasted(snippet));
    assert.ok((await part(trace, "code").innerText()).includes(comment));
    assert.equal(await page.locator("img").count(), 0);
  },
);

const MAZE = `const maze = ["...", ".#.", "..."].map((row) => [...row]);
const seen = maze.map((row) => row.map(() => false));
function paths(r, c) {
  if (r < 0 || c < 0 || r > 2 || c > 2 || maze[r][c] === "#" || seen[r][c]) return 0;
  if (r === 2 && c === 2) return 1;
  seen[r][c] = true;
  let total = 0;
  for (const [a, b] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) total += paths(r + a, c + b);
  seen[r][c] = false;
  return total;
}
console.log(paths(0, 0));`;

browserTest("a maze has its grid and its labels in a snippet and in a picture", async (page) => {
  const dialog = await embed(page, { language: "javascript", source: MAZE, task: "free" });
  const snippet = await snippetOf(dialog);
  await press(dialog, "Picture");
  const texts = await textsOf(page, await saved(page, "Save SVG"));
  for (const text of ["maze", "#", "2,1"]) assert.ok(texts.includes(text), text);

  const trace = await openFigure(page, pasted(snippet));
  await part(trace, "grid").getByText("#").waitFor();
  await trace.getByRole("treeitem", { name: /^2,1:/ }).waitFor();
});

browserTest("of a long program, a picture has the lines around the current one", async (page) => {
  const source = Array.from({ length: 200 }, (_, at) => `let v${at + 1} = ${at + 1};`).join("\n");
  const dialog = await embed(page, { language: "javascript", source, task: "free" });
  assert.match(await snippetOf(dialog), / panels="controls,code,variables"/, "it has no board");
  await press(dialog, "Picture");
  await dialog.getByLabel("Start at step").fill("130");
  const lines = (await textsOf(page, await saved(page, "Save SVG"))).filter((it) =>
    /^let/.test(it),
  );
  assert.equal(lines.length, 60);
  assert.ok(lines.includes("let v130 = 130;"));
});

browserTest("a link may have a recording as it is, with its + unescaped", async (page) => {
  const recording = readFileSync(
    new URL("../data/recording-1.txt", import.meta.url),
    "utf8",
  ).trim();
  assert.ok(recording.includes("+"));
  const trace = await openFigure(page, overHttp(`embed.html#position=5&recording=${recording}`));
  assert.equal((await stateOf(trace)).line, 18);
});

browserTest(
  "the dialog fits a phone and is accessible, in Chinese and in the dark",
  async (page) => {
    const dialog = await embed(page, atSize(4), overHttp("write.html#lang=zh"));
    await dialog.getByRole("button", { name: "关闭" }).waitFor();
    await dialog.locator("summary").click();
    for (const way of await dialog.locator(".embed-ways button").all()) {
      await way.click();
      await assertAccessible(page);
      assert.ok(await dialog.evaluate((it) => it.scrollWidth <= it.clientWidth));
    }
  },
  { viewport: NARROW, colorScheme: "dark" },
);

const SCANNING = `const n = 4, queens = [];
function isSafe(row, col) {
  for (let above = 0; above < row; above++) {
    if (queens[above] === col) return false;
    if (Math.abs(queens[above] - col) === row - above) return false;
  }
  return true;
}
function solve(row) {
  if (row === n) return console.log(queens.join(" "));
  for (let col = 0; col < n; col++) {
    if (!isSafe(row, col)) continue;
    queens.push(col);
    solve(row + 1);
    queens.pop();
  }
}
solve(0);`;

browserTest(
  "a GIF of a whole program at N = 4 fits by default, a frame to a move",
  async (page) => {
    const dialog = await embed(page, { ...atSize(4), source: SCANNING });
    const steps = await dialog.getByRole("slider", { name: "Timeline" }).getAttribute("max");
    assert.ok(steps > 300, steps);
    await press(dialog, "Picture");
    await dialog.getByLabel("Start at step").fill("0");
    const frames = await page.evaluate(
      async (base64) => {
        const data = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
        const decoder = new ImageDecoder({ data, type: "image/gif" });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        return decoder.tracks[0].frameCount;
      },
      (await saved(page, "Save GIF")).toString("base64"),
    );
    // The two ends, and 16 queens put on and taken off.
    assert.equal(frames, 2 + 2 * 16);
  },
);
