// Which steps of a range become the frames of a GIF.

/** @import { Figure } from "../../../figure/element/figure.js" */
/** @import { Moment } from "../moment.js" */
/** @import { Job } from "./index.js" */
import { nextTask } from "../../../figure/common/next-task.js";
import { DESTINATION } from "../../../figure/element/hooks.js";
import { Refusal } from "../moment.js";

/** @typedef {"auto" | "steps" | "moves"} Pace "auto" is steps if they fit, and otherwise moves */

/** WeChat is reported to refuse a GIF of more than 300 frames. An author may ask for more. */
export const MOST_FRAMES = { auto: 300, steps: 500, moves: 500 };
const STEPS_IN_A_TASK = 1000;

/** What a call, a move or an answer changes in any figure's state, and no other step does. */
function progressOf(/** @type {Figure} */ figure) {
  const { path, queens, moves, answers, counts } = Object(figure.state);
  return JSON.stringify([path ?? queens ?? moves, answers ?? counts.solution]);
}

/**
 * The first step, the last, and those between that suit the pace. It stops at one more than `most`.
 * @type {(figure: Figure, moment: Moment, pace: Pace, most: number, signal: AbortSignal) => Promise<number[]>}
 */
async function walk(figure, { position, until }, pace, most, signal) {
  await figure.seek(position);
  const here = () => figure[DESTINATION];
  const [steps, end] = [[here()], until ?? Infinity];
  for (let progress = progressOf(figure); steps.length <= most && here() < end; ) {
    const [before, known] = [here(), progress];
    figure.step();
    if (here() === before) break;
    progress = progressOf(figure);
    if (pace === "steps" || progress !== known) steps.push(here());
    if (here() % STEPS_IN_A_TASK === 0) await nextTask();
    signal.throwIfAborted();
  }
  return steps.at(-1) === here() ? steps : [...steps, here()];
}

/**
 * @param {Figure} figure one that this may move
 * @param {Moment} moment
 * @param {Job} job
 */
export async function framesOf(figure, moment, { pace, signal, say }) {
  const most = MOST_FRAMES[pace];
  let steps = await walk(figure, moment, pace === "moves" ? "moves" : "steps", most, signal);
  // In a race, the state follows only one of the two searches.
  if (steps.length > most && pace === "auto" && !figure.hasAttribute("versus"))
    steps = await walk(figure, moment, "moves", most, signal);
  if (steps.length <= most) return steps;
  const until = steps[most - 1];
  throw new Refusal(say.tooLong(most, until), { position: moment.position, until });
}
