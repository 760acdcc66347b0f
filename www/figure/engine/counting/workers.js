/** @import { Ledger } from "./ledger.js" */
/** @import { Thread } from "./platform.js" */
import source from "#generated/count.worker.js";
import { nextTask, startThread } from "./platform.js";

/** Each worker has a few jobs waiting, so that it goes on while this thread draws. */
const JOBS_QUEUED = 4;

/** A browser can end a worker with no event, so a pool that is silent this long is given up. */
const SILENCE_MS = 10_000;

/** @typedef {{ module: WebAssembly.Module, n: number }} Setup */

/**
 * Does jobs in workers until none is left, or until a whole pool has answered none: workers
 * are then missing or refused. No worker is running by the time it settles.
 * @param {Setup} setup
 * @param {Ledger} ledger
 * @param {number} threads
 * @param {AbortSignal} [signal]
 */
export async function countInWorkers(setup, ledger, threads, signal) {
  let before;
  do {
    signal?.throwIfAborted();
    before = ledger.unanswered;
    await runPool(setup, ledger, threads, signal);
  } while (ledger.unanswered > 0 && ledger.unanswered < before);
}

/**
 * Starts workers together and stops them together, when the count is finished or all have failed.
 * @type {typeof countInWorkers}
 */
async function runPool(setup, ledger, size, signal) {
  /** @type {Thread[]} */
  const workers = [];
  const failed = new Set();
  const pool = new AbortController();
  const ended = new Promise((resolve) => pool.signal.addEventListener("abort", resolve));
  const end = () => pool.abort();
  let watchdog = setTimeout(end, SILENCE_MS);
  /** @type {unknown[]} */
  const thrown = [];

  /** @type {(worker: Thread, answer: { job: number, share: Float64Array }) => void} */
  function receive(worker, { job, share }) {
    if (pool.signal.aborted) return;
    clearTimeout(watchdog);
    watchdog = setTimeout(end, SILENCE_MS);
    try {
      ledger.record(job, share);
      if (ledger.unanswered === 0) end();
      else worker.postMessage(ledger.take());
    } catch (errorFromOnProgress) {
      thrown.push(errorFromOnProgress);
      end();
    }
  }

  function cancel() {
    if (!pool.signal.aborted) thrown.push(signal?.reason);
    end();
  }

  signal?.addEventListener("abort", cancel);
  for (let index = 0; index < size && !pool.signal.aborted; index++) {
    const fail = () => failed.add(index).size === size && end();
    try {
      const worker = startThread(source, (answer) => receive(worker, answer), fail);
      workers.push(worker);
      worker.postMessage(setup);
      for (let held = 0; held < JOBS_QUEUED; held++) worker.postMessage(ledger.take());
    } catch {
      fail();
    }
    // Starting many at once would make one long task.
    await nextTask();
  }
  await ended;
  signal?.removeEventListener("abort", cancel);
  clearTimeout(watchdog);
  await Promise.all(workers.map((worker) => worker.terminate()));
  if (thrown.length) throw thrown[0];
}
