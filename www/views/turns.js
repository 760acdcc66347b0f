// No one can read a panel while a run races or a slider is dragged. So then the side panels
// take turns to draw, and the board keeps the frame rate.

/** @import { Choices, Scene } from "../element/scene.js" */

/** A slide within this many milliseconds of a press, or of the last slide, is part of a drag. */
const DRAG_GAP = 120;
/** After this many drawings with no slide, the drag is over, and every panel catches up. */
const DRAWINGS_TO_SETTLE = 9;
const NO_PANEL = -1;

/** @param {Choices} choices */
export function noteSlide(choices) {
  const now = performance.now();
  if (now - (choices.slidAt ?? -Infinity) < DRAG_GAP) choices.drawingsToSettle = DRAWINGS_TO_SETTLE;
  choices.slidAt = now;
}

export const isDragging = (/** @type {Choices} */ choices) => Boolean(choices.drawingsToSettle);

/**
 * The index of the one panel to draw, or null for all. While playing, every other frame gets a
 * fraction, and so no panel.
 * @param {Scene} scene
 * @param {number} panels
 */
export function whoseTurn({ choices, settings, words, player, redrawNextFrame }, panels) {
  const looks = [settings.panels, settings.mode, settings.base, words.lang].join();
  const isNew = looks !== choices.looks;
  choices.looks = looks;
  if (choices.drawingsToSettle) {
    redrawNextFrame();
    // A slide's own drawing shares its frame with the next, so it leaves the panel to that one.
    if (choices.drawingsToSettle-- === DRAWINGS_TO_SETTLE && !isNew) return NO_PANEL;
  } else if (!player.isFast) return null;
  choices.turn = player.isPlaying ? (choices.turn ?? 0) + 0.5 : Math.floor(choices.turn ?? 0) + 1;
  return isNew ? null : choices.turn % panels;
}
