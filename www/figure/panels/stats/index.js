// The stats panel: what each strategy's whole search costs at this N, against the one on the board.

/** @import { Panel } from "../../drawing/scene.js" */
/** @import { Strategy } from "../../engine/names.js" */
/** @import { Queens } from "../../problems/queens/types.js" */
import { html } from "lit-html";
import { bigNumber } from "../../common/format.js";
import { heading, note } from "../../drawing/widgets.js";
import { STRATEGIES } from "../../engine/names.js";
import styles from "./styles.css";

/** @type {Panel<Queens>} */
export const stats = {
  styles,
  only: ["queens"],
  draw({ words, settings, ask }) {
    const say = words.panel;
    const own = ask.work(settings.n, settings.strategy)?.steps;
    const comparison = (/** @type {number} */ steps) => {
      if (!own) return "";
      if (steps === own) return say.sameWork();
      return steps > own
        ? say.moreWork(words.times(steps / own))
        : say.lessWork(words.times(own / steps));
    };
    const row = (/** @type {Strategy} */ strategy) => {
      const [work, isOwn] = [ask.work(settings.n, strategy), strategy === settings.strategy];
      return html`<tr aria-current=${isOwn}>
        <th scope="row">${words.strategies[strategy]}${note(isOwn ? say.ownWork() : work && comparison(work.steps))}</th>
        <td>${work ? bigNumber(work.steps) : work === null ? say.tooMany() : "…"}</td>
        <td>${work ? bigNumber(work.fullBoards) : "–"}</td></tr>`;
    };
    return html`${heading(words.panels.stats)}<table>
      <tr><th scope="col">${say.work(settings.n)}</th><th scope="col">${say.steps()}</th><th scope="col">${say.fullBoards()}</th></tr>
      ${STRATEGIES.map(row)}</table>`;
  },
};
