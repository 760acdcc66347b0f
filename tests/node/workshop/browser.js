// Stands in for what the page asks of a browser. hooks.js says where.

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { Worker } from "node:worker_threads";

export const currentLanguage = () => "en";

const read = (path) => readFileSync(new URL(`../../../dist/runtimes/${path}`, import.meta.url));

export function download(language) {
  const paths = Object.keys(JSON.parse(read("index.json"))[language]);
  return Object.fromEntries(paths.map((it) => [basename(it), new Uint8Array(read(it)).buffer]));
}

/** Emits each "batch" as soon as the page has had it. */
export const running = new EventEmitter();

export async function openSandbox(script, files) {
  const { port1: port, port2 } = new MessageChannel();
  const worker = new Worker(new URL("worker.js", import.meta.url), {
    workerData: { script, files, port: port2 },
    transferList: [port2, ...Object.values(files)],
  });
  assert.deepEqual(await once(port, "message"), ["ready"]);
  const toPage = { postMessage: (message) => port.postMessage(message) };
  port.on("message", (data) => {
    toPage.onmessage?.({ data });
    if (toPage.onmessage) running.emit("batch", data);
  });
  // An idle runtime must not keep the tests from ending.
  port.unref();
  worker.unref();
  return { port: toPage, close: () => worker.terminate() };
}
