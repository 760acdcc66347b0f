// One browser and one server for a test file. Any page error fails the test that caused it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { dist } from "../../tools/build/site.js";
import { getChromiumForTests, launchChromium } from "../../tools/chromium.js";
import { serve } from "../../tools/serve.js";
import { OPTIMISE_LATE } from "../fixtures.js";

const hostPages = new Map();
const server = await serve(dist, {
  otherwise(request, response) {
    const { body, headers } = hostPages.get(request.url) ?? {};
    response.writeHead(body ? 200 : 204, {
      "content-type": "text/html; charset=utf-8",
      ...headers,
    });
    response.end(body);
  },
});
const browser = await launchChromium(getChromiumForTests(), [`--js-flags=${OPTIMISE_LATE}`]);
after(async () => {
  await browser.close();
  server.close();
});

export const WIDE = { width: 1280, height: 720 };
export const NARROW = { width: 360, height: 640 };

/** The address of a file in dist/, over HTTP and from the disk. */
export const overHttp = (path) => server.url + path;
export const fromDisk = (path) => `${pathToFileURL(dist)}/${path}`;

/** Serves a page of the test's own, beside dist/, and returns its address. */
export function hostPage(body, headers = {}) {
  const path = `host-${hostPages.size}.html`;
  hostPages.set(`/${path}`, { body, headers });
  return overHttp(path);
}

/** An author's page: the script tag, and this markup. */
export const tutorial = (markup, lang = "en") =>
  hostPage(`<!doctype html><html lang="${lang}"><title>Tutorial</title>
    <script src="queenstep.js"></script><main><h1>Tutorial</h1>${markup}</main></html>`);

/**
 * A test with a fresh page. `options` are Playwright's for a context, and `allowErrors`, a
 * pattern for the errors that the test provokes on purpose.
 */
export function browserTest(name, body, { allowErrors, timeout = 300_000, ...options } = {}) {
  test(name, { timeout }, async () => {
    const context = await browser.newContext({ viewport: WIDE, locale: "en-US", ...options });
    // Other tests share the machine.
    context.setDefaultTimeout(120_000);
    const errors = [];
    context.on("weberror", (error) => errors.push(String(error.error())));
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    try {
      await body(await context.newPage());
    } finally {
      await context.close();
      assert.deepEqual(
        errors.filter((error) => !allowErrors?.test(error)),
        [],
      );
    }
  });
}

/** Goes to a page, waits for its figures, and returns the first. */
export async function openFigure(page, url) {
  await page.goto(url);
  const figures = page.locator("n-queens, dfs-search, dfs-trace");
  await figures.first().waitFor({ state: "attached" });
  await figures.evaluateAll((all) => Promise.all(all.map((figure) => figure.ready)));
  return figures.first();
}

/** Opens a tutorial with one <n-queens> that has these attributes. */
export const openQueens = (page, attributes) =>
  openFigure(page, tutorial(`<n-queens ${attributes}></n-queens>`));

export const part = (figure, name) => figure.locator(`[part="${name}"]`);
export const stateOf = (figure) => figure.evaluate((element) => element.state);
export const seek = (figure, position) =>
  figure.evaluate((element, to) => element.seek(to), position);
export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

/** Fails if what `action` brings or takes away moves any of these buttons on the screen. */
export async function assertStayPut(buttons, action) {
  await buttons[0].scrollIntoViewIfNeeded();
  const corners = async () =>
    (await Promise.all(buttons.map((it) => it.boundingBox()))).map(({ x, y }) => [x, y]);
  const before = await corners();
  await action();
  await frames(buttons[0].page(), 2);
  assert.deepEqual(await corners(), before);
}

export const drawnQueens = (figure) =>
  figure
    .locator('[part="queen"]')
    .evaluateAll((queens) =>
      queens.map(({ dataset }) => ({ row: Number(dataset.row), col: Number(dataset.col) })),
    );

/** Asks again and again, a frame apart, until `check` stops throwing. */
export async function eventually(page, check) {
  for (const deadline = Date.now() + 60_000; ; ) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await frames(page, 1);
    }
  }
}

export const frames = (page, count) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);

const axeSource = readFileSync(
  createRequire(import.meta.url).resolve("axe-core/axe.min.js"),
  "utf8",
);

/** Fails on any axe-core violation, of WCAG 2.2 AA or of its best practices. */
export async function assertAccessible(page) {
  await page.evaluate(axeSource);
  const violations = await page.evaluate(async () => {
    const roots = [
      document,
      ...[...document.querySelectorAll("*")].flatMap((it) => it.shadowRoot ?? []),
    ];
    await Promise.allSettled(
      roots.flatMap((root) => root.getAnimations()).map((it) => it.finished),
    );
    const found = await axe.run({ rules: { "target-size": { enabled: true } } });
    return found.violations.flatMap(({ id, nodes }) =>
      nodes.map((it) => `${id}: ${it.target} ${it.failureSummary}`),
    );
  });
  assert.equal(violations.length, 0, violations.slice(0, 5).join("\n"));
}

/** Fails unless each of these is whole on the screen, and clear of the others. */
export async function assertInViewApart(page, locators) {
  const { width, height } = page.viewportSize();
  const boxes = [];
  for (const locator of locators) {
    const { x, y, width: across, height: down } = await locator.boundingBox();
    const box = { left: x + 1, top: y + 1, right: x + across - 1, bottom: y + down - 1 };
    const said = `${locator} is at ${JSON.stringify(box)}`;
    assert.ok(
      down > 10 && box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height,
      said,
    );
    const isClearOf = (it) =>
      box.left > it.right || box.right < it.left || box.top > it.bottom || box.bottom < it.top;
    assert.ok(boxes.every(isClearOf), said);
    boxes.push(box);
  }
}
