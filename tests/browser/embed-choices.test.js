// The Embed dialog: what is seen in it is what is embedded, and nothing typed there is lost.

import assert from "node:assert/strict";
import {
  assertSnippetsMatchPreview,
  loneOfflinePage,
  openDialog,
  saved,
  snippetOf,
  textsOf,
} from "./embed-dialog.js";
import { browserTest, eventually, frames, overHttp, press, stateOf } from "./harness.js";

const open = (page, fragment) => openDialog(page, overHttp(`index.html#${fragment}`));
const startIs = (dialog, step) =>
  eventually(dialog.page(), async () =>
    assert.equal(await dialog.getByLabel("Start at step").inputValue(), step),
  );

browserTest("every snippet has the step and the panels of the preview", async (page) => {
  const dialog = await open(page, "n=4&base=1");
  await dialog.getByRole("checkbox", { name: "Code" }).click();
  for (const name of ["Next solution", "Back"]) await press(dialog, name);
  await dialog.getByRole("combobox", { name: "Programming language" }).selectOption("cpp");
  await startIs(dialog, "43");
  await assertSnippetsMatchPreview(page);
});

browserTest("every snippet has the queens of the preview", async (page) => {
  const dialog = await open(page, "n=5&mode=place&queens=0,0");
  for (const cell of [12, 13, 0]) await dialog.getByRole("gridcell").nth(cell).click();
  await eventually(page, async () => assert.match(await snippetOf(dialog), / queens="2,2 2,3"/));
  await press(dialog, "Undo");
  await eventually(page, async () =>
    assert.match(await snippetOf(dialog), / queens="0,0 2,2 2,3"/),
  );
  await assertSnippetsMatchPreview(page);
});

browserTest("pausing sets the start, and playing a range through does not", async (page) => {
  const dialog = await open(page, "n=8&speed=60&position=7&until=13");
  const preview = dialog.locator("n-queens");
  await press(dialog, "Play");
  await eventually(page, async () => assert.equal((await stateOf(preview)).position, 13));
  await dialog.getByRole("button", { name: "Play" }).waitFor();
  assert.match(await snippetOf(dialog), /position="7"/);
  await press(dialog, "Back");
  await startIs(dialog, "12");

  await dialog.getByLabel("Stop at step").fill("");
  await press(dialog, "Play");
  await eventually(page, async () => assert.ok((await stateOf(preview)).position > 14));
  await press(dialog, "Pause");
  await startIs(dialog, `${(await stateOf(preview)).position}`);
});

browserTest("pausing within a range leaves its start", async (page) => {
  const dialog = await open(page, "n=8&speed=5&position=40&until=4000");
  const preview = dialog.locator("n-queens");
  await press(dialog, "Play");
  await eventually(page, async () => assert.ok((await stateOf(preview)).position > 41));
  await press(dialog, "Pause");
  await frames(page, 3);
  await startIs(dialog, "40");
});

browserTest("playing to the end leaves the start, so a GIF still has every step", async (page) => {
  const dialog = await open(page, "n=4&speed=max&position=100");
  await press(dialog, "Picture");
  await press(dialog, "Play");
  await dialog.locator(".embed-picture > svg").getByText("It found 2 solutions").last().waitFor();
  await frames(page, 3);
  assert.equal(await dialog.getByLabel("Start at step").inputValue(), "100");
  assert.match((await textsOf(page, await saved(page, "Save SVG"))).join(" "), /search is over/);
  assert.equal(await dialog.getByLabel("Start at step").inputValue(), "100");
});

browserTest("a picture waits for a step that the preview has not reached", async (page) => {
  const dialog = await open(page, "n=24");
  await press(dialog, "Picture");
  await dialog.getByLabel("Start at step").fill("900,000,000,000");
  await press(dialog, "Save PNG");
  await dialog.getByText("Finding the steps").waitFor();
  await frames(page, 10);
  assert.equal(await dialog.getByLabel("Start at step").inputValue(), "900,000,000,000");
  assert.equal(await dialog.locator("img").count(), 0);
  await dialog.locator(".embed-result").getByRole("button", { name: "Cancel" }).click();
  assert.equal(await dialog.locator(".embed-result progress").count(), 0);
});

browserTest(
  "steps are read as the timeline prints them, and one past the end is told of",
  async (page) => {
    const dialog = await open(page, "n=6");
    for (const typed of ["1,000", " 1 000 ", "１，０００"]) {
      await dialog.getByLabel("Start at step").fill(typed);
      assert.match(await snippetOf(dialog), / position="1000"/);
      assert.equal(await dialog.getByRole("alert").count(), 0);
    }
    await dialog.getByLabel("Stop at step").fill("2000");
    assert.match(
      await dialog.getByRole("alert").innerText(),
      /ends at step 1,\d{3}, so the figure stops/,
    );
    await dialog.getByLabel("Start at step").fill("1900");
    assert.match(await dialog.getByRole("alert").innerText(), /starts at its end/);
    await press(dialog, "Link");
    await startIs(dialog, "1900");
  },
);

browserTest("Escape loses nothing, and a new figure keeps the author's settings", async (page) => {
  const dialog = await open(page, "n=4");
  await press(dialog, "Iframe");
  await dialog.getByLabel("The address of that folder").fill("example.org");
  await dialog.getByLabel("Stop at step").fill("13");
  await dialog.getByText("More options").click();
  await dialog.getByLabel("Theme").selectOption("dark");
  const snippet = await snippetOf(dialog);
  const reopen = async (meanwhile) => {
    await page.keyboard.press("Escape");
    await page.locator("dialog").waitFor({ state: "detached" });
    await meanwhile?.();
    await press(page, "Embed");
    return snippetOf(dialog);
  };
  assert.equal(await reopen(), snippet);
  assert.match(
    await reopen(() => press(page, "Step")),
    /example\.org\/embed\.html#n=4&amp;position=1&.*theme=dark"/,
  );
});

browserTest("it shows few options at first, and only those that apply", async (page) => {
  const fields = (dialog) =>
    dialog
      .locator(".embed-choices label:visible")
      .evaluateAll((all) => all.map((it) => (it.querySelector("span") ?? it).textContent.trim()));
  const STEPS = ["Start at step", "Stop at step"];
  const dialog = await open(page, "problem=subsets");
  const drawn = ["Search tree", "Call stack", "Code"];
  assert.deepEqual(await fields(dialog), ["Board", "Controls", ...drawn, "Solutions", ...STEPS]);
  await dialog.getByText("More options").click();
  assert.deepEqual((await fields(dialog)).slice(-4), ["Language", "Theme", "Play at once", "Loop"]);
  await press(dialog, "Picture");
  assert.deepEqual(await fields(dialog), [
    "Board",
    ...drawn,
    ...STEPS,
    "Caption",
    "Frames of a GIF",
    "Language",
    "Theme",
  ]);

  await open(page, "n=4&mode=place");
  await dialog.getByText("More options").click();
  assert.deepEqual(await fields(dialog), ["Language", "Theme", "Count rows from"]);
});

browserTest("an address is read as people paste it, and leaves the script alone", async (page) => {
  const dialog = await open(page, "n=4");
  const script = await snippetOf(dialog);
  await press(dialog, "Link");
  const field = dialog.getByLabel("The address of that folder");
  for (const typed of [
    "https://example.org/my site",
    "example.org/my%20site/",
    " <https://example.org/my%20site/index.html> ",
    "https://example.org/my%20site/write.html?a=1#n=8",
    "//example.org/my%20site/queenstep.js",
    "ＨＴＴＰＳ：//example。org/my site/",
  ]) {
    await field.fill(typed);
    assert.equal(
      await snippetOf(dialog),
      "https://example.org/my%20site/index.html#n=4&lang=en",
      typed,
    );
  }
  for (const typed of [
    "C:\\site\\dist",
    "my site",
    "file:///home/dist/",
    "index.html",
    "https://",
  ]) {
    await field.fill(typed);
    assert.match(await dialog.getByRole("alert").innerText(), /is not a web address/, typed);
  }
  await field.fill("/figures/index.html");
  await press(dialog, "Iframe");
  assert.match(await snippetOf(dialog), /^<iframe src="\/figures\/embed\.html#/);
  await press(dialog, "Script");
  assert.equal(await snippetOf(dialog), script);
});

browserTest("offline.html names no file that its user lacks", async (page) => {
  const address = loneOfflinePage();
  const dialog = await openDialog(page, `${address}#n=4`);
  assert.deepEqual(await dialog.locator(".embed-ways button").allInnerTexts(), [
    "Script",
    "Link",
    "Picture",
  ]);
  await press(dialog, "Link");
  assert.equal(await snippetOf(dialog), `${address}#n=4&lang=en`);
  assert.doesNotMatch(await dialog.innerText(), /dist/);
  for (const [typed, file] of [
    ["example.org/a", "a/mailed.html"],
    ["example.org/queens.html", "queens.html"],
  ]) {
    await dialog.getByLabel("Its address there").fill(typed);
    assert.equal(await snippetOf(dialog), `https://example.org/${file}#n=4&lang=en`);
  }
});
