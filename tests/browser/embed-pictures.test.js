// The pictures that the Embed dialog makes, decoded by the browser and compared with the solver.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { marked } from "marked";
import { createSearch } from "../../dist/solver.js";
import { allSteps } from "../fixtures.js";
import { openDialog, saved, snippetOf, textsOf } from "./embed-dialog.js";
import { browserTest, fromDisk, overHttp, press } from "./harness.js";

async function openPictures(page, fragment, address = overHttp) {
  const dialog = await openDialog(page, address(`index.html#${fragment}`));
  await dialog.getByRole("button", { name: /^(Picture|图片)$/ }).click();
  return dialog;
}

const withoutSpaces = (text) => text.replace(/\s/g, "");

/** The size of an SVG picture, where its board is, and its text. */
const readSvg = (page, file) =>
  page.evaluate((source) => {
    const root = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
    document.body.append(root);
    const origin = root.getBoundingClientRect();
    const { x, y, width } = (
      root.querySelector("svg svg :is(path, rect)") ?? root
    ).getBoundingClientRect();
    root.remove();
    return {
      width: origin.width,
      board: { x: x - origin.x, y: y - origin.y, side: width },
      text: [...root.querySelectorAll("text")].map((it) => it.textContent).join(""),
    };
  }, file.toString());

/** For each frame of a 4×4 picture in the light theme: its queens, and the ink of its caption. */
const readFrames = (page, file, type, layout) =>
  page.evaluate(
    async ([base64, type, { width, board }]) => {
      const data = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const frames = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks[0].frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const height = Math.round((image.displayHeight * width) / image.displayWidth);
        const context = new OffscreenCanvas(width, height).getContext("2d");
        context.drawImage(image, 0, 0, width, height);
        const queens = [];
        for (let square = 0; square < 16; square++) {
          const [row, col] = [square >> 2, square & 3];
          // This point is inside a queen, and clear of every line of attack.
          const [x, y] = [col + 0.38, row + 0.8].map((it) => (it * board.side) / 4);
          const pixel = context.getImageData(board.x + x, board.y + y, 1, 1).data;
          if (Math.max(...pixel.slice(0, 3)) < 90) queens.push({ row, col });
        }
        const top = board.y + board.side + 4;
        const caption = context.getImageData(0, top, width, height - top).data;
        const ink = caption.filter((value, at) => at % 4 === 0 && value < 160).length;
        frames.push({ queens, ink, milliseconds: image.duration / 1000 });
        image.close();
      }
      return frames;
    },
    [file.toString("base64"), type, layout],
  );

function queensAt(position) {
  const search = createSearch({ n: 4 });
  search.seek(position);
  return search.state().queens;
}

for (const fragment of [
  "n=4&position=10",
  "n=4&position=10&lang=zh",
  "n=5&mistake=no-undo&position=30",
  "n=4&versus=rows&position=60",
  "problem=permutations&position=4",
  "problem=sudoku&position=20",
  "problem=subset-sum&position=5&lang=zh",
]) {
  browserTest(`an SVG stands alone, and has the figure's sentence: ${fragment}`, async (page) => {
    const dialog = await openDialog(page, fromDisk(`index.html#${fragment}`));
    const sentence = await dialog.getByRole("status").innerText();
    await dialog.getByRole("button", { name: /^(Picture|图片)$/ }).click();
    const file = await saved(page, fragment.includes("zh") ? "保存 SVG" : "Save SVG");
    assert.doesNotMatch(file.toString(), /var\(|class=|url\(|href=|foreignObject|<style|<script/);
    const { text } = await readSvg(page, file);
    assert.ok(withoutSpaces(text).endsWith(withoutSpaces(sentence)), text);
  });
}

browserTest(
  "a picture of the end has the solutions, and no empty board behind them",
  async (page) => {
    await openPictures(page, "n=4&position=110");
    const file = await saved(page, "Save SVG");
    assert.equal(file.toString().match(/<svg/g).length, 1 + 2);
  },
);

browserTest("a PNG shows the starting step", async (page) => {
  await openPictures(page, "n=4&position=44");
  const layout = await readSvg(page, await saved(page, "Save SVG"));
  const [frame] = await readFrames(page, await saved(page, "Save PNG"), "image/png", layout);
  assert.deepEqual(frame.queens, queensAt(44));
  assert.ok(frame.ink > 100);
});

for (const [lang, save] of [
  ["en", "Save"],
  ["zh", "保存"],
]) {
  browserTest(`a GIF has all of N = 4, with sentences, in a megabyte: ${lang}`, async (page) => {
    await openPictures(page, `n=4&lang=${lang}`);
    const layout = await readSvg(page, await saved(page, `${save} SVG`));
    const gif = await saved(page, `${save} GIF`);
    assert.ok(gif.length <= 1e6, `${gif.length} bytes`);
    const frames = await readFrames(page, gif, "image/gif", layout);
    // The last frame has the solutions in place of the board.
    assert.equal(frames.length, 111);
    assert.deepEqual(
      frames.slice(0, -1).map((frame) => frame.queens),
      Array.from({ length: 110 }, (_, position) => queensAt(position)),
    );
    assert.ok(frames.every((frame) => frame.ink > 50));
    assert.ok(new Set(frames.map((frame) => frame.ink)).size > 30);
  });
}

browserTest("a GIF has all of N = 4, with its tree and code, in two megabytes", async (page) => {
  await openPictures(page, "n=4&panels=board,tree,code");
  const layout = await readSvg(page, await saved(page, "Save SVG"));
  const gif = await saved(page, "Save GIF");
  assert.ok(gif.length <= 2e6, `${gif.length} bytes`);
  const frames = await readFrames(page, gif, "image/gif", layout);
  assert.equal(frames.length, 111);
  for (const position of [0, 10, 44, 109])
    assert.deepEqual(frames[position].queens, queensAt(position));
});

browserTest("a picture is of the step that the preview is on", async (page) => {
  const dialog = await openPictures(page, "n=4");
  await press(dialog, "Next solution");
  const file = await saved(page, "Save SVG");
  const [frame] = await readFrames(
    page,
    await saved(page, "Save PNG"),
    "image/png",
    await readSvg(page, file),
  );
  assert.deepEqual(frame.queens, queensAt(44));
  const previewed = await dialog
    .locator(".embed-picture > svg")
    .evaluate((it) => new XMLSerializer().serializeToString(it));
  assert.equal(file.toString(), previewed);
});

browserTest("any mix of panels is drawn, in one numbering", async (page) => {
  const dialog = await openPictures(page, "n=4&position=8&base=1");
  const SIGNS = {
    Board: "cols[1] marked",
    "Search tree": "3 of 17 calls",
    "Call stack": "col = 3, waiting",
    Code: "row = 3, col = 1, d = 6, a = 4",
    Marks: "3 − 1 + 4 = 6",
  };
  const on = new Set(["Board"]);
  for (const name of [
    "Marks",
    "Code",
    "Search tree",
    "Call stack",
    "Board",
    "Code",
    "Marks",
    "Search tree",
  ]) {
    await dialog.getByRole("checkbox", { name }).click();
    if (!on.delete(name)) on.add(name);
    const text = (await textsOf(page, await saved(page, "Save SVG"))).join("\n");
    assert.deepEqual(new Set(Object.keys(SIGNS).filter((it) => text.includes(SIGNS[it]))), on);
    assert.match(text, /Skip \(3, 1\)/);
  }
});

browserTest("a caption is ours, the author's or none, and stays text", async (page) => {
  const dialog = await openPictures(page, "n=4&position=44");
  const words = async () =>
    (await textsOf(page, await saved(page, "Save SVG"))).join("").replace(/^\d{8}/, "");
  assert.equal(await words(), "Solution 1: no queen attacks another.");
  await dialog.getByLabel("Caption").selectOption("none");
  assert.equal(await words(), "");

  const caption = 'a[i] < *b* & </svg><img src=x> ](y) `z` \\ "图" &lt; _c_';
  await dialog.getByLabel("Caption").selectOption("own");
  await dialog.getByLabel("Your words").fill(caption);
  assert.equal(await words(), caption);
  assert.equal(await dialog.locator('img[src="x"]').count(), 0);
  const images = await page.evaluate(
    (markup) => {
      const { body } = new DOMParser().parseFromString(markup, "text/html");
      return [...body.querySelectorAll(":not(p)")].map((it) => [it.alt, it.getAttribute("src")]);
    },
    marked(await snippetOf(dialog)),
  );
  assert.deepEqual(images, [[caption, "queens-4.svg"]]);

  await dialog.getByLabel("Your words").fill("one\u000btwo");
  assert.equal(await words(), "one\ufffdtwo");
  await dialog.getByLabel("Your words").fill("长".repeat(501));
  assert.match(await dialog.getByRole("alert").innerText(), /501 characters.*limit is 500/);
});

browserTest("a picture of a mistake has its keys", async (page) => {
  await openPictures(page, "n=5&mistake=no-undo&position=30&panels=board,code");
  const text = (await textsOf(page, await saved(page, "Save SVG"))).join("");
  assert.match(
    text,
    /Mistake: The queen comes off.*free, but thought attacked.*faulty line.*its fix/,
  );
});

browserTest("a board set up by hand is in the picture, with its attacks", async (page) => {
  const dialog = await openDialog(page, overHttp("index.html#n=4&mode=place&queens=0,0"));
  await dialog.getByRole("gridcell").nth(10).click();
  await press(dialog, "Picture");
  const file = await saved(page, "Save SVG");
  const [frame] = await readFrames(
    page,
    await saved(page, "Save PNG"),
    "image/png",
    await readSvg(page, file),
  );
  assert.deepEqual(frame.queens, [
    { row: 0, col: 0 },
    { row: 2, col: 2 },
  ]);
  assert.equal(file.toString().match(/stroke="#a84a00"/g).length, 1);
  assert.equal(await dialog.getByRole("button", { name: "Save GIF" }).count(), 0);
});

browserTest("a GIF of one moment has its steps, at the figure's speed", async (page) => {
  await openPictures(page, "n=4&position=11&until=14&speed=5");
  const layout = await readSvg(page, await saved(page, "Save SVG"));
  const frames = await readFrames(page, await saved(page, "Save GIF"), "image/gif", layout);
  assert.deepEqual(
    frames.map((frame) => frame.queens),
    [11, 12, 13, 14].map(queensAt),
  );
  assert.equal(frames[0].milliseconds, 200);
});

browserTest("a GIF past the limit is refused, and one at it can be cancelled", async (page) => {
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  const dialog = await openPictures(page, "n=8&position=100");
  await press(dialog, "Save GIF");
  assert.match(await dialog.getByRole("alert").innerText(), /at most 300 frames/);
  await dialog.getByLabel("Frames of a GIF").selectOption("steps");
  for (const until of ["", "600"]) {
    await dialog.getByLabel("Stop at step").fill(until);
    await press(dialog, "Save GIF");
    assert.match(await dialog.getByRole("alert").innerText(), /at most 500 frames.*step 599/);
  }
  await press(dialog, "Use steps 100 to 599");
  await press(dialog, "Save GIF");
  await dialog.getByText(/Frame [1-9]\d* of 500/).waitFor({ timeout: 90_000 });
  await press(dialog, "Cancel");
  assert.equal(await dialog.getByRole("progressbar").count(), 0);
  await saved(page, "Save PNG");
  assert.deepEqual(downloads, ["queens-8.png"]);
});

browserTest(
  "a figure that has a bad value gives no snippet or picture of something else",
  async (page) => {
    for (const [link, cause] of [
      ["problem=sudoku&puzzle=<b>1</b>", /cell|81/],
      ["n=4&speed=quick", /"quick"/],
    ]) {
      const dialog = await openDialog(page, overHttp(`index.html#${link}`));
      for (const way of ["Script", "Iframe", "Link", "Picture"]) {
        await press(dialog, way);
        await dialog.getByText("correct it first").waitFor();
        await dialog.getByRole("alert").getByText(cause).waitFor();
        assert.equal(
          await dialog.locator("#embed-snippet, #embed-svg, img, .embed-picture svg").count(),
          0,
        );
      }
    }
  },
);

browserTest(
  "a picture shows the tree as it was zoomed, on the page or in the preview",
  async (page) => {
    const solutions = async () =>
      (await saved(page, "Save SVG"))
        .toString()
        .match(/ d="([^"]*)"[^>]*#6b4a00/)[1]
        .split("M").length - 1;
    const link = overHttp("index.html#n=8&position=21890&panels=board,controls,tree");
    const dialog = await openDialog(page, link);
    await press(dialog, "Picture");
    assert.equal(await solutions(), 92);
    await press(dialog, "Close");
    await press(page, "Zoom in");
    await press(page, "Embed");
    const zoomed = await solutions();
    assert.ok(zoomed > 0 && zoomed < 60, `${zoomed}`);
    await press(dialog, "Script");
    for (let time = 0; time < 2; time++) await press(dialog, "Zoom in");
    await press(dialog, "Picture");
    assert.ok((await solutions()) < zoomed);
  },
);

browserTest("a GIF can have a frame for each move", async (page) => {
  const dialog = await openPictures(page, "n=4&until=46");
  const layout = await readSvg(page, await saved(page, "Save SVG"));
  await dialog.getByLabel("Frames of a GIF").selectOption("moves");
  const frames = await readFrames(page, await saved(page, "Save GIF"), "image/gif", layout);
  const moves = allSteps(createSearch({ n: 4 })).flatMap(({ kind }, index) =>
    index < 45 && ["place", "backtrack", "solution"].includes(kind) ? index + 1 : [],
  );
  assert.deepEqual(
    frames.map((frame) => frame.queens),
    [0, ...moves, 46].map(queensAt),
  );
});

browserTest("the encoder is in the playground, and not in queenstep.js", async () => {
  const hasEncoder = (name) =>
    readFileSync(new URL(`../../dist/${name}`, import.meta.url), "utf8").includes("GIF89a");
  assert.deepEqual(["assets/index.js", "queenstep.js"].map(hasEncoder), [true, false]);
});

browserTest("a picture of a large search's end has its tree", async (page) => {
  await openPictures(page, "n=13&position=9999999999&panels=board,controls,tree");
  const text = (await textsOf(page, await saved(page, "Save SVG"))).join(" ");
  assert.match(text, /Search tree 4,674,890 of 4,674,890 calls/);
});
