// Runs a function during the build, with write.html's own Python runner.

/** @import { Job } from "../../www/workshop/runs/attempt.js" */
import { follow } from "../../www/workshop/runners/follow.js";
import { load } from "../../www/workshop/runners/python/runner.js";
import { review, USUAL_SECONDS } from "../../www/workshop/runs/attempt.js";
import { planCall, withCall } from "../../www/workshop/runs/calling.js";
import { pythonFiles } from "./runtimes.js";

const { signal } = new AbortController();
const files = Object.entries(pythonFiles()).map(([name, it]) => [name, new Uint8Array(it).buffer]);
const run = await load(Object.fromEntries(files));
Object.assign(globalThis, { window: { setTimeout } });

/** @param {Job} job */
export async function recordPython(job) {
  const { port1: page, port2: worker } = new MessageChannel();
  worker.onmessage = ({ data }) => run(data.program, data.limits, (it) => worker.postMessage(it));
  const plan = planCall(job);
  const program = { ...job, args: [], isForJudge: false, call: plan?.call };
  const trace = await follow(page, program, { seconds: 60, signal });
  page.close();
  return withCall(trace, plan, job);
}

/** @param {Omit<Job, "language">} program */
export async function attemptPython(program) {
  const job = { ...program, language: /** @type {const} */ ("python") };
  const trace = await recordPython(job);
  return review({ job, trace, seconds: USUAL_SECONDS, choices: {} }, signal);
}
