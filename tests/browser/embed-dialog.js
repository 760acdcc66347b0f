// What the tests of the Embed dialog share.

import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist } from "../../tools/build/site.js";
import { emptyFolder } from "../node/consumer.js";
import { openFigure, press } from "./harness.js";

export async function openDialog(page, address) {
  await page.goto("about:blank");
  await openFigure(page, address);
  await page.getByRole("button", { name: /^(Embed|嵌入)$/ }).click();
  const dialog = page.getByRole("dialog");
  await dialog.locator("n-queens, dfs-search").evaluate((preview) => preview.ready);
  return dialog;
}

/** Presses a button, and returns the bytes of the file that it downloads. */
export async function saved(page, button) {
  const download = page.waitForEvent("download", { timeout: 150_000 });
  await press(page, button);
  return readFileSync(await (await download).path());
}

/** The address of offline.html in a folder that holds nothing else. */
export function loneOfflinePage() {
  const folder = emptyFolder();
  copyFileSync(join(dist, "offline.html"), join(folder, "mailed.html"));
  return `${pathToFileURL(join(folder, "mailed.html"))}`;
}
