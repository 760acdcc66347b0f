// Works away from the page's thread, so that a long text or a large N freezes nothing.

import packedDecoder from "#generated/decode.packed.js";
import workerSource from "#generated/diagnose.worker.js";
import packedReview from "#generated/review.packed.js";
import packedTasks from "#generated/tasks.packed.js";
import { startThread } from "../../figure/engine/counting/platform.js";
import { unpack } from "../../figure/engine/unpack.js";
import { JOBS } from "./jobs.js";

/**
 * @template {keyof typeof JOBS} Job
 * @typedef {(question: Parameters<typeof JOBS[Job]>[1], signal: AbortSignal) => Promise<Awaited<ReturnType<typeof JOBS[Job]>>>} InBackground
 */

/** @type {InBackground<"decode">} */
export const decodeInBackground = (file, signal) => run("decode", packedDecoder, file, signal);

/** @type {InBackground<"review">} */
export const reviewInBackground = (output, signal) => run("review", packedTasks, output, signal);

/** @type {InBackground<"judge">} */
export const judgeInBackground = (output, signal) => run("judge", packedTasks, output, signal);

/** @type {InBackground<"reviewRun">} */
export const reviewRunInBackground = (ran, signal) => run("reviewRun", packedReview, ran, signal);

/**
 * Where workers are refused, the job runs in place.
 * @type {(job: keyof typeof JOBS, packed: string, question: any, signal: AbortSignal) => Promise<any>}
 */
async function run(job, packed, question, signal) {
  const wasm = await unpack(packed);
  const answer = await askWorker({ job, wasm, question }, signal).catch(() => null);
  signal.throwIfAborted();
  if (answer?.error) throw new Error(answer.error.message, { cause: answer.error.cause });
  return answer ? answer.result : JOBS[job](wasm, question);
}

/**
 * Each question has its own worker, whose memory goes with it.
 * @param {object} question
 * @param {AbortSignal} signal
 * @returns {Promise<{ result?: unknown, error?: { message: string, cause: unknown } }>}
 */
async function askWorker(question, signal) {
  signal.throwIfAborted();
  /** @type {import("../../figure/engine/counting/platform.js").Thread | undefined} */
  let worker;
  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener("abort", reject);
      worker = startThread(workerSource, resolve, reject);
      worker.postMessage(question);
    });
  } finally {
    worker?.terminate();
  }
}
