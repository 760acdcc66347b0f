// The main behaviour in WebKitGTK, Safari's engine, over plain WebDriver on a virtual screen.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after } from "node:test";
import { onPath } from "../../tools/chromium.js";
import { emptyFolder } from "../node/consumer.js";
import { eventually, testBehaviour } from "./behaviour.js";

for (const program of ["WebKitWebDriver", "xvfb-run"]) {
  assert.ok(onPath([program]), `${program} is missing: install webkit2gtk-driver, xvfb and xauth.`);
}

const probe = createServer().listen(0, "127.0.0.1");
await once(probe, "listening");
const { port } = probe.address();
await once(probe.close(), "close");

const screen = ["--auto-servernum", "--server-args=-screen 0 1400x1000x24"];
const driver = spawn("xvfb-run", [...screen, "WebKitWebDriver", `--port=${port}`], {
  detached: true,
  stdio: "ignore",
  env: { ...process.env, HOME: emptyFolder() },
});
driver.unref();
// The screen, the driver and the browser are all in the group that the first of them leads.
process.prependListener("exit", () => process.kill(-driver.pid));

async function send(path, body, method = body ? "POST" : "GET") {
  const request = { method, body: JSON.stringify(body) };
  const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
  if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
  return value;
}

await eventually(() => send("/status"));
const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
after(() => send(session, undefined, "DELETE"));
await send(`${session}/window/rect`, { width: 1280, height: 800 });

const evaluate = (action, ...args) =>
  send(`${session}/execute/sync`, { script: `return (${action})(...arguments)`, args });
const perform = (type, actions) =>
  send(`${session}/actions`, { actions: [{ type, id: type, actions }] });
const KEYS = { ArrowRight: "\ue014" };

await testBehaviour("webkit", {
  async goto(url) {
    await send(`${session}/url`, { url });
    // WebDriver reports no errors. One before this point leaves a page that fails its test.
    await evaluate(() => {
      window.errors = [];
      addEventListener("error", ({ message }) => errors.push(message));
      addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
    });
  },
  evaluate,
  drag(points) {
    const [start, ...rest] = points.map(({ x, y }) => ({
      type: "pointerMove",
      x: Math.round(x),
      y: Math.round(y),
    }));
    const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    return perform("pointer", [start, down, ...rest, up]);
  },
  key: (key) =>
    perform(
      "key",
      ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] })),
    ),
  screenshot: async () => Buffer.from(await send(`${session}/screenshot`), "base64"),
  errors: () => evaluate(() => window.errors),
});
