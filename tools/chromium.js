// Finds the Chromium that the tests, benchmarks and pictures use, or gets one.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { attempt, stop } from "./shell.js";

/** The first of these programs that is on the PATH. */
export function onPath(/** @type {string[]} */ names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function find() {
  const { CHROMIUM } = process.env;
  if (CHROMIUM && !existsSync(CHROMIUM))
    stop(`CHROMIUM is set to ${CHROMIUM}, which does not exist.`);
  const installed = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    chromium.executablePath(),
  ];
  return (
    CHROMIUM ||
    (onPath(["chromium", "chromium-browser", "google-chrome"]) ?? installed.find(existsSync))
  );
}

/**
 * Installs Debian packages, where this is root on such a system.
 * @param {string[]} packages
 */
export function installWithApt(packages) {
  if (process.getuid?.() !== 0 || !onPath(["apt-get"])) return false;
  process.env.DEBIAN_FRONTEND = "noninteractive";
  return (
    attempt("apt-get", ["update", "-qq"]) &&
    attempt("apt-get", ["install", "-y", "-qq", ...packages])
  );
}

function getChromium() {
  if (!find()) installWithApt(["chromium"]);
  if (!find()) attempt("npx", ["playwright-core", "install", "chromium"]);
  return find() ?? stop("Chromium is missing: install it, or set CHROMIUM to its path.");
}

/** Debian's build with no window around the page opens one for a third of the work. */
export function getChromiumForTests() {
  const name = "chromium-headless-shell";
  if (process.env.CHROMIUM) return getChromium();
  if (!onPath([name])) installWithApt([name]);
  return onPath([name]) ?? getChromium();
}

export const launchChromium = (executablePath = getChromium(), /** @type {string[]} */ args = []) =>
  chromium.launch({ executablePath, args: ["--disable-quic", ...args] });
