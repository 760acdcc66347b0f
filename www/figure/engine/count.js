// countSolutions: shares the jobs of a count out to workers, or does them here in slices.
// The counting itself is in src/count/, and docs/counting.md explains it.

import { optionsObject, quote, wholeNumber } from "../common/arguments.js";
import { Ledger } from "./counting/ledger.js";
import { coreCount, nextTask } from "./counting/platform.js";
import { Jobs, loadWasm } from "./counting/wasm.js";
import { countInWorkers } from "./counting/workers.js";
import { MAX_COUNT_N } from "./names.js";

const MAX_THREADS = 256;
/** A slice starts no new job after this long, which leaves time to draw in every frame. */
const SLICE_MS = 8;

/**
 * @typedef {object} CountOptions
 * @property {number} [threads] How many cores to use, from 1 to 256. The default is all.
 * @property {AbortSignal} [signal] Stops the count, which then rejects with the signal's reason.
 * @property {(fraction: number) => void} [onProgress] Is told how much is done, ending with 1.
 */

/**
 * Counts the solutions for `n` queens, without holding up the calling thread.
 * `fundamental` counts them up to rotation and reflection.
 * @param {number} n from 1 to 20
 * @param {CountOptions} [options]
 * @returns {Promise<{ total: number, fundamental: number }>}
 */
export async function countSolutions(n, options = {}) {
  wholeNumber("n", n, 1, MAX_COUNT_N);
  const { threads, signal, onProgress } = checked(options);
  signal?.throwIfAborted();

  const module = await loadWasm();
  const jobs = new Jobs(n);
  try {
    const ledger = new Ledger(jobs.length, onProgress);
    if (isWorthWorkers(n, threads)) await countInWorkers({ module, n }, ledger, threads, signal);
    await countInSlices(jobs, ledger, signal);
    return ledger.sums;
  } finally {
    jobs.free();
  }
}

/**
 * Does the unanswered jobs on this thread, and lets other tasks run in between.
 * @param {Jobs} jobs
 * @param {Ledger} ledger
 * @param {AbortSignal} [signal]
 */
async function countInSlices(jobs, ledger, signal) {
  while (ledger.unanswered > 0) {
    await nextTask();
    const deadline = performance.now() + SLICE_MS;
    do {
      signal?.throwIfAborted();
      const job = ledger.take();
      ledger.record(job, jobs.run(job));
    } while (ledger.unanswered > 0 && performance.now() < deadline);
  }
}

/**
 * A worker takes about as long to start as a whole count of 15. A lone worker saves no time,
 * so it is started only to spare the page a long count.
 * @param {number} n
 * @param {number} threads
 */
function isWorthWorkers(n, threads) {
  return n >= (threads === 1 ? 17 : 16);
}

/** @param {CountOptions} options */
function checked(options) {
  const {
    threads = Math.min(coreCount(), MAX_THREADS),
    signal,
    onProgress,
  } = optionsObject(options);
  wholeNumber("threads", threads, 1, MAX_THREADS);
  if (signal !== undefined && typeof signal?.throwIfAborted !== "function")
    throw new TypeError(`signal must be an AbortSignal, not ${quote(signal)}`);
  if (onProgress !== undefined && typeof onProgress !== "function")
    throw new TypeError(`onProgress must be a function, not ${quote(onProgress)}`);
  return { threads, signal, onProgress };
}
