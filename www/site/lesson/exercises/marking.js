// assets/marking.js: the wasm that tests an exercise or a pasted output, and its words.

/** @import { Choices, CodeLanguage } from "./source.js" */
/** @import { SetTask } from "../../../workshop/tasks/index.js" */
import { refuseIfTooLong } from "../../../figure/engine/diagnose.js";
import { judgeInBackground, reviewRunInBackground } from "../../../workshop/review/background.js";
import { setTask } from "../../../workshop/tasks/index.js";
import { inWords } from "../../../workshop/tasks/remarks.js";
import { positionOf, reasonOf } from "./reason.js";
import { runExercise } from "./run.js";

const marking = {
  /** @type {(name: string, language: CodeLanguage, choices: Choices, signal: AbortSignal) => Promise<{ hasPassed: boolean, reasonIn: (language: string) => string, recording: string, position: number }>} */
  async tryExercise(name, language, choices, signal) {
    const { review, recording, stop } = await runExercise(name, language, choices, (run) =>
      reviewRunInBackground(run, signal),
    );
    const hasPassed = review.verdict === "correct";
    const position = hasPassed ? 0 : positionOf(review);
    return { hasPassed, reasonIn: (it) => reasonOf(review, stop, it), recording, position };
  },

  /** @type {(input: string, output: string, language: string, signal: AbortSignal) => Promise<{ hasPassed: boolean, isSlip: boolean, reason: string }>} */
  async judgeOutput(input, output, language, signal) {
    refuseIfTooLong(output.length);
    const { verdict, isSlip, remarks } = await judgeInBackground(
      { task: /** @type {SetTask} */ (setTask("all-solutions")), input, output, isPasted: true },
      signal,
    );
    return { hasPassed: verdict === "correct", isSlip, reason: inWords(remarks, language) };
  },
};

/** @typedef {typeof marking} Marking */

Object.assign(globalThis, { queenstepMarking: marking });
