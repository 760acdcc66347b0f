// Runs and reviews the program that write.html shows on a first visit.

import { BLANK } from "../../www/workshop/drafts/work.js";
import { read } from "../files.js";
import { stop } from "../shell.js";
import { writeValue } from "./generated.js";
import { attemptPython } from "./record-python.js";

const CASE = { input: "candidates = [2,3,6,7], target = 7", expected: "[[2,2,3],[7]]" };

export async function buildSample() {
  const work = { ...BLANK, source: read("www/workshop/write/sample.py").trimEnd(), cases: [CASE] };
  const attempt = await attemptPython({ ...work, ...CASE });
  if (attempt.verdict !== "correct") stop(`The sample's verdict is "${attempt.verdict}".`);
  const type = `{ work: import("../www/workshop/drafts/work.js").Work,
    attempt: import("../www/workshop/runs/attempt.js").Attempt }`;
  writeValue("sample", { work, attempt }, type);
}
