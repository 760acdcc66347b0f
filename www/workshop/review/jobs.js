// What the pages ask of the wasm. Each job is given its module's bytes.

/** @import { Correction, Judgement, Review, Submission } from "#generated/tasks.js" */
/** @import { Request, RunReview } from "#generated/review.js" */
import startDecoder, { decode } from "#generated/decode.js";
import startReview, { reviewRun } from "#generated/review.js";
import startTasks, { judge, review } from "#generated/tasks.js";
import { pack } from "../../figure/engine/pack.js";
import { VERSION } from "../../figure/engine/recording/format.js";

export const JOBS = {
  /** A saved file's text, whatever its encoding. @type {(wasm: ArrayBuffer, file: Blob) => Promise<string>} */
  async decode(wasm, file) {
    await startDecoder({ module_or_path: wasm });
    return decode(new Uint8Array(await file.arrayBuffer()));
  },

  /**
   * An output's diagnosis, and how each of its passages was taken.
   * @type {(wasm: ArrayBuffer, output: { text: string, n?: number, corrections: Correction[] }) => Promise<Review>}
   */
  async review(wasm, { text, n, corrections }) {
    await startTasks({ module_or_path: wasm });
    return JSON.parse(review(text, n, JSON.stringify(corrections)));
  },

  /** @type {(wasm: ArrayBuffer, run: { request: Request, batches: string[] }) => Promise<{ review: RunReview, recording: string }>} */
  async reviewRun(wasm, { request, batches }) {
    await startReview({ module_or_path: wasm });
    const [review, recording] = reviewRun(JSON.stringify(request), `[${batches}]`).split("\n");
    return { review: JSON.parse(review), recording: VERSION + (await pack(recording)) };
  },

  /** What a task's judge says of an output. @type {(wasm: ArrayBuffer, submission: Submission) => Promise<Judgement>} */
  async judge(wasm, submission) {
    await startTasks({ module_or_path: wasm });
    return JSON.parse(judge(JSON.stringify(submission)));
  },
};
