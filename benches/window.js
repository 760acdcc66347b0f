/** @import { Browser } from "playwright-core" */
import { cpus } from "node:os";
import { setTimeout } from "node:timers/promises";

const SAMPLE_MS = 200;
const MOST_SAMPLES = 25;
/** The share of one core that still counts as quiet. */
const QUIET = 0.25;

const busyTime = () =>
  cpus().reduce((sum, { times }) => sum + times.user + times.nice + times.sys, 0);

/**
 * A blank window, with an empty cache. Chromium keeps two cores busy for most of a second after
 * it opens one, so this waits until that work is over and can't be taken for the page's.
 * @param {Browser} browser
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function quietWindow(browser, options) {
  const page = await browser.newPage(options);
  for (let sample = 0; sample < MOST_SAMPLES; sample++) {
    const before = busyTime();
    await setTimeout(SAMPLE_MS);
    if (busyTime() - before <= QUIET * SAMPLE_MS) return page;
  }
  console.warn("The machine is busy with something else, so the next figure may be off.");
  return page;
}
