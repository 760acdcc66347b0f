// Opening the lesson, answering its tasks and reading what it says.

import assert from "node:assert/strict";
import { eventually, hostPage, overHttp } from "./harness.js";

export const KEY = "queenstep-lesson";
export const LESSON = overHttp("lesson.html");
export const FIGURES = "n-queens, figure > dfs-trace";

export const section = (page, name) => page.locator(`[data-section="${name}"]:visible`);
export const feedback = (page, name) => section(page, name).locator(".task > [role=status]");
export const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
export const says = (locator, pattern) =>
  eventually(locator.page(), async () => assert.match(await locator.innerText(), pattern));
export const summarySays = (page, pattern) =>
  eventually(page, async () =>
    assert.match(await page.locator(".progress").textContent(), pattern),
  );
export const openContents = (page) => page.locator(".contents summary:visible").click();
export const ticks = (page) => page.locator(".contents .tick").count();

/** The figures start one after another. */
export const started = (page) => page.locator(".live article:not(.starting)").waitFor();

export async function open(page, url = LESSON) {
  await page.goto("about:blank");
  await page.goto(url);
  await started(page);
}

export async function openWithStored(page, text, key = KEY) {
  await page.goto(hostPage("<title>Another page of the site</title>"));
  await page.evaluate((entry) => localStorage.setItem(...entry), [key, text]);
  await open(page);
}

/** Makes an exercise's choices, in its gaps or among its pieces, and runs it. */
export async function complete(page, name, choices) {
  const gaps = await section(page, name).locator(".sheet select").all();
  for (const [at, choice] of choices.entries()) {
    if (gaps.length) await gaps[at].selectOption(`${choice}`);
    else await section(page, name).locator(`.pieces [value="${choice}"]`).click();
  }
  await section(page, name).locator(".exercise .primary").click();
}

export async function pasteOutput(page, text) {
  const box = section(page, "write").locator("textarea");
  if (await box.isHidden()) await section(page, "write").locator(".elsewhere summary").click();
  await box.fill(text);
  await section(page, "write").locator("form button").click();
}

export async function answer(page, name, text) {
  const field = section(page, name).locator("form input");
  await field.fill(text);
  await field.press("Enter");
}
