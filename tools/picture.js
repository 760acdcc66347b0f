// npm run picture: makes the README's picture from the built element.

import { join } from "node:path";
import { root } from "./shell.js";

await import("./build.js");
const { dist } = await import("./build/site.js");
const browser = await (await import("./chromium.js")).launchChromium();
const page = await browser.newPage({
  viewport: { width: 1240, height: 700 },
  deviceScaleFactor: 1.5,
  reducedMotion: "reduce",
});
await page.setContent(`<n-queens style="padding: 12px; --queenstep-board-size: 340px"
  n="4" position="70" panels="board tree code"></n-queens>`);
await page.addScriptTag({ path: join(dist, "queenstep.js") });
await page.getByRole("status").waitFor();
await page.locator("n-queens").screenshot({ path: join(root, "docs/picture.png") });
await browser.close();
