// The Embed dialog: its options, and the snippets that it gives.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { dist } from "../../tools/build/site.js";
import { openDialog, pasted, saved, snippetOf } from "./embed-dialog.js";
import {
  assertAccessible,
  assertStayPut,
  browserTest,
  eventually,
  fromDisk,
  NARROW,
  openFigure,
  overHttp,
  press,
  stateOf,
} from "./harness.js";

const script = readFileSync(join(dist, "queenstep.js"), "utf8");
const settingsOf = (figure, names) =>
  figure.evaluate((it, keys) => keys.map((key) => it[key]), names);

for (const fragment of ["n=6&strategy=bits", "problem=sudoku", "problem=subset-sum&target=9"]) {
  browserTest(`all three snippets open what was on screen: ${fragment}`, async (page) => {
    const playground = await openFigure(page, overHttp(`index.html#${fragment}`));
    for (let steps = 0; steps < 5; steps++) await press(playground, "Step");
    const state = await stateOf(playground);
    await press(page, "Embed");
    const preview = page.getByRole("dialog").locator("n-queens, dfs-search");
    await eventually(page, async () => assert.deepEqual(await stateOf(preview), state));
    const snippets = {};
    for (const way of ["Script", "Iframe", "Link"]) {
      await press(page, way);
      snippets[way] = await snippetOf(page);
    }

    assert.deepEqual(await stateOf(await openFigure(page, pasted(snippets.Script))), state);
    assert.equal(await page.locator("body > p").innerText(), "After");
    await page.goto(pasted(snippets.Iframe));
    const frame = page.locator("iframe");
    await eventually(page, async () => {
      const inside = frame.contentFrame();
      assert.deepEqual(await stateOf(inside.locator("n-queens, dfs-search")), state);
      const content = await inside.locator("main").boundingBox();
      assert.equal((await frame.boundingBox()).height, Math.ceil(content.height));
    });
    assert.deepEqual(await stateOf(await openFigure(page, snippets.Link)), state);
  });
}

browserTest("the options reach the preview and the snippet, not the playground", async (page) => {
  const dialog = await openDialog(page, overHttp("index.html#n=4"));
  await dialog.getByRole("slider", { name: "Board size" }).press("ArrowRight");
  await dialog.getByLabel("Start at step").fill("11");
  await dialog.getByLabel("Stop at step").fill("13");
  await dialog.getByText("More options").click();
  await dialog.getByLabel("Theme").selectOption("dark");
  await dialog.getByLabel("Language").selectOption("zh");
  for (const name of ["Play at once", "Loop", "Controls", "Code"]) {
    await dialog.getByRole("checkbox", { name }).click();
  }
  const names = ["n", "position", "until", "autoplay", "loop", "panels", "theme", "lang"];
  const chosen = [5, 11, 13, true, true, "board code", "dark", "zh"];
  assert.deepEqual(await settingsOf(dialog.locator("n-queens"), names), chosen);
  const snippet = await snippetOf(dialog);

  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  assert.equal(await page.locator(":focus").innerText(), "Embed");
  assert.deepEqual(await settingsOf(page.locator("n-queens"), ["n", "until"]), [4, null]);
  assert.deepEqual(await settingsOf(await openFigure(page, pasted(snippet)), names), chosen);
});

browserTest("a range that makes no sense is refused, with the cause", async (page) => {
  const dialog = await openDialog(page, overHttp("index.html#n=4&position=20"));
  const refusal = dialog.locator(".embed-choices").getByRole("alert");
  await dialog.getByLabel("Stop at step").fill("5");
  assert.match(await refusal.innerText(), /stop at step 5, before it starts at step 20/);
  await press(dialog, "Picture");
  assert.equal(await dialog.getByRole("button", { name: "Save GIF" }).count(), 0);
  await dialog.getByLabel("Stop at step").fill("soon");
  assert.match(await refusal.innerText(), /Stop at step.*whole number.*soon/);
  await dialog.getByLabel("Stop at step").fill("20");
  assert.equal(await refusal.count(), 0);
});

browserTest("markup in a value stays a value", async (page) => {
  const items = `"><img/src=x>\n\n</dfs-search>\n&lt;'`;
  const address = overHttp(`index.html#${new URLSearchParams({ problem: "subsets", items })}`);
  const dialog = await openDialog(page, address);
  const asScript = await snippetOf(dialog);
  await press(dialog, "Iframe");
  await dialog.getByLabel("The address of that folder").fill(`https://example.org/"><b>/`);
  const asFrame = await snippetOf(dialog);
  const parsed = await page.evaluate((markup) => {
    const { body } = new DOMParser().parseFromString(`<body>${markup}`, "text/html");
    return [...body.querySelectorAll("*")].map((it) => [it.localName, it.getAttribute("src")]);
  }, asFrame);
  assert.deepEqual(
    parsed.map(([name]) => name),
    ["iframe", "script"],
  );
  assert.ok(
    parsed[0][1].startsWith("https://example.org/%22%3E%3Cb%3E/embed.html#problem=subsets"),
  );

  assert.equal(await (await openFigure(page, pasted(asScript))).getAttribute("items"), items);
  assert.equal(await page.locator("img").count(), 0);
  assert.ok(!asScript.includes("\n\n"));
});

browserTest("a local copy says that it needs a home, and hands out the script", async (page) => {
  for (const address of [overHttp, fromDisk]) {
    const dialog = await openDialog(page, address("index.html"));
    await dialog.getByText("The files need a home first.").waitFor();
    assert.match(await snippetOf(dialog), /^<script src="queenstep\.js"/);
    assert.equal((await saved(page, "Download queenstep.js")).toString(), script);
  }
});

browserTest("a hosted copy gives its own address, under any sub-path", async (page) => {
  const home = "https://tutorial.test/some/path/";
  await page.route("**/*", (route) =>
    route.fulfill({ path: join(dist, route.request().url().slice(home.length) || "index.html") }),
  );
  const dialog = await openDialog(page, `${home}#n=5`);
  assert.ok((await snippetOf(dialog)).startsWith(`<script src="${home}queenstep.js"`));
  assert.equal(await dialog.getByText("need a home").count(), 0);
  await press(dialog, "Link");
  assert.equal(await snippetOf(dialog), `${home}#n=5&lang=en`);
});

browserTest(
  "Copy puts the snippet on the clipboard",
  async (page) => {
    const dialog = await openDialog(page, overHttp("index.html"));
    await press(dialog, "Copy");
    await dialog.getByText("Copied.").waitFor();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(copied, await snippetOf(dialog));
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

browserTest(
  "a sandbox refuses the clipboard and downloads, and everything is shown instead",
  async (page) => {
    const frame = `<iframe sandbox="allow-scripts" src="index.html#n=4" width="1200" height="700">`;
    await page.goto(pasted(`${frame}</iframe>`));
    const inside = page.frameLocator("iframe");
    await press(inside, "Embed");
    await press(inside.getByRole("dialog"), "Copy");
    await inside.getByText("copy it by hand").waitFor();
    const selection = await inside
      .locator("textarea:focus")
      .evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
    assert.equal(selection, await snippetOf(inside));

    await press(inside, "Download queenstep.js");
    await press(inside, "No download? Show as text");
    assert.equal(await inside.getByRole("textbox", { name: "queenstep.js" }).inputValue(), script);

    await press(inside, "Picture");
    await press(inside, "Save PNG");
    await inside.getByAltText("The picture that was made").evaluate((image) => image.decode());
    await press(inside, "Save SVG");
    await press(inside, "No download? Show as text");
    assert.match(await inside.getByRole("textbox", { name: "queens-4.svg" }).inputValue(), /^<svg/);
  },
  { allowErrors: /clipboard|Download is disallowed/i },
);

browserTest("a frame from another site may use the clipboard", async (page) => {
  const dialog = await openDialog(page, overHttp("index.html#n=4"));
  await press(dialog, "Iframe");
  const host = pasted(await snippetOf(dialog));
  await page.goto(host.replace("127.0.0.1", "localhost"));
  const inside = page.frameLocator("iframe").locator("main");
  assert.ok(await inside.evaluate(() => document.featurePolicy.allowsFeature("clipboard-write")));
});

browserTest(
  "no message or picture moves the dialog's buttons",
  async (page) => {
    const dialog = await openDialog(page, overHttp("index.html#n=8"));
    await page.evaluate(() => delete Navigator.prototype.clipboard);
    const pressAndSee = (name, result) => {
      const button = dialog.getByRole("button", { name, exact: true });
      return assertStayPut([button], async () => {
        await button.click();
        await result.waitFor();
      });
    };
    await pressAndSee("Download queenstep.js", dialog.getByText("Show as text"));
    await pressAndSee("Copy", dialog.getByText("copy it by hand"));
    await press(dialog, "Picture");
    await pressAndSee("Save PNG", dialog.getByAltText("The picture that was made"));
    await pressAndSee("Save GIF", dialog.getByRole("alert"));
  },
  { viewport: NARROW },
);

for (const [colorScheme, lang, viewport] of [
  ["light", "en", NARROW],
  ["dark", "zh", NARROW],
  ["dark", "en", undefined],
]) {
  browserTest(
    `the button and the dialog fit and are accessible: ${colorScheme}, ${lang}`,
    async (page) => {
      const dialog = await openDialog(page, overHttp(`index.html#n=4&lang=${lang}`));
      assert.ok((await page.locator("header nav").boundingBox()).height < 50);
      for (const way of await dialog.locator(".embed-ways button").all()) {
        await way.click();
        await assertAccessible(page);
      }
      await dialog.getByRole("button", { name: /PNG/ }).click();
      await dialog.locator("img").waitFor();
      await assertAccessible(page);
      assert.ok(await dialog.evaluate((it) => it.scrollWidth <= it.clientWidth));
    },
    { colorScheme, ...(viewport && { viewport }) },
  );
}
