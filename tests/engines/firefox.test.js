// The main behaviour in Firefox. Set FIREFOX if it is not on the PATH.

import assert from "node:assert/strict";
import { after } from "node:test";
import puppeteer from "puppeteer-core";
import { onPath } from "../../tools/chromium.js";
import { emptyFolder } from "../node/consumer.js";
import { testBehaviour } from "./behaviour.js";

const executablePath = process.env.FIREFOX ?? onPath(["firefox-esr", "firefox"]);
assert.ok(executablePath, "Firefox is missing: install firefox-esr, or set FIREFOX to its path.");

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath,
  timeout: 120_000,
  defaultViewport: { width: 1280, height: 720 },
  extraPrefsFirefox: {
    "browser.download.folderList": 2,
    "browser.download.dir": emptyFolder(),
    // No background networking.
    "browser.region.network.url": "",
    "browser.safebrowsing.provider.mozilla.updateURL": "",
    "dom.push.connection.enabled": false,
    "media.gmp-manager.updateEnabled": false,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "network.dns.disabled": true,
    "network.trr.mode": 5,
  },
});
after(() => browser.close());

const page = await browser.newPage();
const errors = [];
page.on("pageerror", (error) => errors.push(String(error)));

await testBehaviour("firefox", {
  goto: (address) => page.goto(address),
  evaluate: (action, ...args) => page.evaluate(action, ...args),
  async drag([start, ...rest]) {
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    for (const { x, y } of rest) await page.mouse.move(x, y);
    await page.mouse.up();
  },
  key: (key) => page.keyboard.press(key),
  screenshot: () => page.screenshot(),
  errors: () => errors.splice(0),
});
