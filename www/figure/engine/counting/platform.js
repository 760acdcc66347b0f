// What browsers and Node do differently. Node's modules are asked for at run time, because an
// import of one, even a dynamic one, would trouble bundlers that build for the browser.

/**
 * @typedef {object} Thread
 * @property {(message: unknown) => void} postMessage
 * @property {() => unknown} terminate In Node it gives a promise.
 */

export const nodeThreads = () => globalThis.process?.getBuiltinModule?.("node:worker_threads");

export function coreCount() {
  const os = globalThis.process?.getBuiltinModule?.("node:os");
  return globalThis.navigator?.hardwareConcurrency || os?.availableParallelism() || 1;
}

/**
 * Lets other tasks run. A timer would do, but browsers delay timers, above all in hidden tabs.
 * @returns {Promise<void>}
 */
export function nextTask() {
  return new Promise((resolve) => {
    if (globalThis.setImmediate) {
      globalThis.setImmediate(resolve);
      return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/**
 * Runs a script in a worker. A refusal is either thrown, or comes later through `onFailure`.
 * @param {string} source
 * @param {(message: any) => void} onMessage
 * @param {() => void} onFailure
 * @returns {Thread}
 */
export function startThread(source, onMessage, onFailure) {
  const node = typeof Worker === "undefined" && nodeThreads();
  if (node) {
    const worker = new node.Worker(source, { eval: true });
    return worker.on("message", onMessage).on("error", onFailure).on("exit", onFailure);
  }

  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  try {
    const worker = new Worker(url);
    worker.onmessage = ({ data }) => onMessage(data);
    worker.onerror = (event) => {
      event.preventDefault();
      onFailure();
    };
    return {
      postMessage: (message) => worker.postMessage(message),
      // Some browsers read the Blob late, so its URL lasts as long as the worker.
      terminate() {
        worker.terminate();
        URL.revokeObjectURL(url);
      },
    };
  } catch (error) {
    URL.revokeObjectURL(url);
    throw error;
  }
}
