/** @import { Pick } from "#generated/search.js" */
import { html, svg } from "lit-html";

const addition = (/** @type {Pick[]} */ picks) => picks.map((pick) => pick.value).join(" + ");

/** The target stands this far along the bar, in percent, which leaves room to overshoot. */
const TARGET_AT = 75;
/** Numbers that take more characters than this get small tiles, to leave room for the controls. */
const ROOMY_TEXT = 50;

/** @type {import("./index.js").Presenter} */
export const subsetSum = {
  board({ settings: { numbers, target }, state, moves, move, picture: sum, run, words, player }) {
    const cut = state.last?.kind === "conflict" && !player.isFast ? move : undefined;
    const branches = run.isFinished() ? [] : (run.calls(1, numbers.length)[0]?.branches ?? []);
    const fateOf = (/** @type {number} */ index) =>
      moves.some((pick) => pick.index === index)
        ? "open"
        : branches.find((it) => it.move.index === index)?.fate;
    let x = 0;
    /** @type {(pick: Pick, kind: string) => unknown} */
    const segment = ({ value }, kind) => {
      const width = Math.min((value / (target || 1)) * TARGET_AT, 100 - x);
      x += width;
      return svg`<rect class=${kind} x="${x - width}%" y="22" width="${width}%" height="26"/>`;
    };
    return html`<div class="subset">
      <ul class=${numbers.join(" ").length > ROOMY_TEXT ? "crowded" : ""}>${numbers.map(
        (value, index) => {
          const fate = fateOf(index);
          return html`<li class=${fate ?? ""}>${value}${fate && html`<span class="unseen">, ${words.fates[fate]}</span>`}</li>`;
        },
      )}</ul>
      <svg height="54" width="100%" aria-hidden="true">
        <rect class="track" y="22" width="100%" height="26"/>
        ${moves.map((pick) => segment(pick, "taken"))}${cut && segment(cut, "cut")}
        <line x1="${TARGET_AT}%" x2="${TARGET_AT}%" y1="17" y2="54"/>
        <text x="${TARGET_AT}%" y="12">${words.subset.target(target)}</text>
      </svg>
      <p class="sum">${moves.length > 1 && moves.length < 7 ? addition(moves) : words.subset.sum()} = ${sum}</p>
    </div>`;
  },
  sentence({ words: { subset: say }, state: { last }, move, picture: sum, settings }) {
    if (last?.kind === "conflict")
      return say.conflict(move.value, sum + move.value, settings.target);
    if (move) return say[last?.kind === "place" ? "place" : "backtrack"](move.value, sum);
  },
  thumbnail: (_, moves) =>
    html`<span class="moves">{${moves.map((pick) => pick.value).join(", ")}}</span>`,
  label: (_, { value }) => `${value}`,
  name: (_, { value }) => `${value}`,
  program: () => "subset-sum",
  values({ state, move, picture: sum }) {
    // The call that placed a number still has the sum that it began with.
    return { i: move?.index, total: state.last?.kind === "place" ? sum - move.value : sum };
  },
  deepest: ({ settings }) => settings.numbers.length,
};
