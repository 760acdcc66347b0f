// The worker that decodes files and reviews texts and runs.
// It is sent `{ job, wasm, question }`, and answers `{ result }` or `{ error }`.

import { JOBS } from "./jobs.js";

addEventListener("message", async ({ data: { job, wasm, question } }) => {
  try {
    postMessage({ result: await Reflect.get(JOBS, job)(wasm, question) });
  } catch (error) {
    const { message, cause } = /** @type {Error} */ (error);
    postMessage({ error: { message, cause } });
  }
});
