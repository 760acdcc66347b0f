// npm run picture: films the playground for the README, and then a learner's program on write.html.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "./serve.js";
import { root } from "./shell.js";

/** Each scene runs up to its first answer. */
const SCENES = [
  { address: "index.html#n=4&strategy=scan", from: 30, to: 44 },
  { address: "write.html", from: 31, to: 47 },
];
/** In milliseconds. */
const DELAY = { step: 500, solution: 2000 };

await import("./build.js");
const { dist } = await import("./build/site.js");
const { bundleModule } = await import("./build/bundle.js");
const browser = await (await import("./chromium.js")).launchChromium();

const viewport = { width: 1280, height: 720 };
const page = await browser.newPage({ viewport, locale: "en-US", reducedMotion: "reduce" });
const server = await serve(dist);
const frames = [];
for (const { address, from, to } of SCENES) {
  await page.goto(server.url + address);
  for (let step = from; step <= to; step++) {
    await page.locator("#figure > *").evaluate((it, at) => Object(it).seek(at), step);
    await page.getByText(`Step ${step} of`).waitFor();
    const png = (await page.screenshot()).toString("base64");
    frames.push({ png, delay: step < to ? DELAY.step : DELAY.solution });
  }
}
server.close();
// Some viewers show only the first frame, so that is the first solution.
frames.unshift(frames[SCENES[0].to - SCENES[0].from]);

const encoder = await bundleModule("site/embed-dialog/pictures/gif.js");
await page.goto("about:blank");
const bytes = await page.evaluate(
  async ({ encoder, frames, viewport }) => {
    const gif = new (await import(`data:text/javascript,${encodeURIComponent(encoder)}`)).Gif();
    const canvas = Object.assign(document.createElement("canvas"), viewport);
    for (const { png, delay } of frames) {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await image.decode();
      canvas.getContext("2d")?.drawImage(image, 0, 0);
      gif.add(canvas, delay);
    }
    return new Uint8Array(await gif.finish().arrayBuffer());
  },
  { encoder, frames, viewport },
);
writeFileSync(join(root, "docs/picture.gif"), bytes);
await browser.close();
