// What it costs to review a run and pack its recording, beside what it cost to record. Finding the
// search is only a part of that. Neither time includes starting a worker.

import { recordPython } from "../tools/build/record-python.js";
import { BLANK } from "../www/workshop/drafts/work.js";
import { review } from "../www/workshop/runs/attempt.js";
import { median, report } from "./report.js";

const source = `def subsets(n):
    found, path = [], []
    def search(start):
        if len(path) == 3:
            found.append(path[:])
            return
        for item in range(start, n):
            path.append(item)
            search(item + 1)
            path.pop()
    search(0)
    return len(found)`;

/** They make about 20,000 and about 200,000 steps. */
const SIZES = [24, 51];

/** @param {number} n */
async function timeOnce(n) {
  const job = { ...BLANK, source, input: `${n}`, language: /** @type {const} */ ("python") };
  const began = performance.now();
  const trace = await recordPython(job);
  const recorded = performance.now();
  const run = { job, trace, seconds: 60, choices: {} };
  const { steps } = (await review(run, new AbortController().signal)).review;
  return { recording: recorded - began, reviewing: performance.now() - recorded, steps };
}

export async function benchReview() {
  const costs = [];
  for (const n of SIZES) {
    const runs = [await timeOnce(n), await timeOnce(n), await timeOnce(n)];
    const recording = median(runs.map((it) => it.recording));
    const reviewing = median(runs.map((it) => it.reviewing));
    report(
      `Reviewing ${runs[0].steps} steps of Python takes ${reviewing.toFixed(0)} ms, ${(reviewing / recording).toFixed(2)}× recording them`,
      "0.5× or less",
      reviewing <= recording / 2,
    );
    costs.push(reviewing / runs[0].steps);
  }
  const growth = costs[1] / costs[0];
  report(`A step of the longer run costs ${growth.toFixed(2)}×`, "1.2× or less", growth <= 1.2);
}
