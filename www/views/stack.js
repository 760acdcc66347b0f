// The stack panel: the calls that are open, each with what it will try next.

/** @import { Call } from "#generated/search.js" */
/** @import { Scene } from "../element/scene.js" */
import { html, nothing } from "lit-html";
import { button, note, tailBox } from "./widgets.js";

/** Enough for an empty Sudoku. */
const MOST_CALLS = 90;
const MOST_LINES = 9;

/** @param {Scene} scene */
export function stack(scene) {
  const {
    run,
    words,
    presenter,
    player,
    state: { last },
  } = scene;
  const calls = run.calls(MOST_CALLS, 2);
  const hasReturned = ["solution", "reject", "exhausted"].includes(last?.kind ?? "");
  const depth = last ? last.depth + 1 : 0;
  const name = (/** @type {unknown} */ move) =>
    (presenter.nameInCall ?? presenter.name)(scene, move);

  const frame = (/** @type {Call} */ call) => {
    const isInnermost = call.depth === depth - 1;
    const isOver = isInnermost && hasReturned;
    const chosen = call.branches.find((branch) => branch.fate === "open");
    const next = call.branches.find((branch) => branch.fate === "waiting");
    const outlook = next
      ? words.panel.next(name(next.move))
      : call.candidates
        ? words.panel.nothingNext()
        : "";
    return html`<li part=${isOver ? nothing : "frame"} class=${isOver ? "over" : isInnermost ? "running" : ""}>
      <b>${presenter.callName?.(scene, call) ?? words.search.call(call.depth)}</b>
      <span>${chosen && name(chosen.move)}</span>
      <span>${isOver ? words.panel.returns() : outlook}</span></li>`;
  };
  const frames = html`<div>
    ${calls[0]?.depth ? note(words.panel.deeper(calls[0].depth)) : nothing}
    ${calls.length ? html`<ol>${calls.map(frame)}</ol>` : note(words.panel.noCalls())}</div>`;
  return html`${tailBox(words.panels.stack, frames, Math.min(presenter.deepest(scene) + 1, MOST_LINES))}
    <div class="actions">
      ${button(words.controls.over, () => player.returnTo(Math.max(depth, 1)))}
      ${button(words.controls.out, () => player.returnTo(Math.max(depth - 1, 0)))}
    </div>`;
}
