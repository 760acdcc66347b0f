// The playground: one figure that fills the screen, and below it the board's key and Count.

import "../../figure/element/register.js";
import { html, nothing, render } from "lit-html";
import PAGE_WORDS from "#generated/words/playground.js";
import { nextTask } from "../../figure/common/next-task.js";
import { panelsFor } from "../../figure/panels/index.js";
import { settingsOf } from "../../figure/problems/index.js";
import { readAddress } from "../address.js";
import { openEmbedDialog } from "../embed-dialog/dialog.js";
import { byId, currentLanguage, startShell } from "../shell.js";
import { alert, button } from "../widgets.js";
import { boardKey } from "./board-key.js";
import { CountSection } from "./count/index.js";
import { Playground, USUAL_PANELS } from "./playground.js";
import { Toolbar } from "./toolbar/index.js";
import { raceNotice } from "./toolbar/queens.js";

const playground = new Playground(byId("figure"), draw);
const toolbar = new Toolbar(playground, draw);
const count = new CountSection(byId("count"));

function drawIntro() {
  const say = PAGE_WORDS[currentLanguage()];
  const { title, puzzle } = say.problems[playground.problem];
  const strategy = playground.figure.hasAttribute("strategy") && playground.get("strategy");
  const [notice, purpose] = [
    raceNotice(playground, say),
    Reflect.get(say.strategies, strategy) ?? puzzle,
  ];
  const picker = toolbar.isCompact ? nothing : toolbar.problemPicker(say);
  byId("intro").classList.toggle("has-picker", !toolbar.isCompact);
  render(
    html`<h1>${title}</h1>${picker}<p aria-live="polite">${notice ? html`<b>${notice}</b>` : purpose}</p>`,
    byId("intro"),
  );
}

function draw() {
  const say = PAGE_WORDS[currentLanguage()];
  const { problem, linkFaults } = playground;
  const { title, puzzle } = say.problems[problem];
  const dismiss = () => {
    playground.linkFaults = [];
    draw();
  };
  drawIntro();
  const messages = linkFaults.map((it) => alert(it(say)));
  render(messages.length ? [messages, button(say.close, dismiss)] : nothing, byId("faults"));
  render(
    html`<h2>${title}</h2><p>${puzzle}</p>${problem === "queens" ? boardKey(say) : nothing}`,
    byId("about"),
  );
  toolbar.draw(say);
  count.follow(playground.get("n"));
}

function embed() {
  playground.figure.pause();
  const { values, problem } = playground;
  // An author's text goes on to speak of this very puzzle, so it is not left to a default.
  for (const name of problem === "queens" ? [] : Object.keys(settingsOf(problem).attributes)) {
    if (!values.has(name)) values.set(name, playground.get(name));
  }
  const { figure } = playground;
  openEmbedDialog(
    { figure, values, panels: panelsFor(problem), linkPanels: USUAL_PANELS },
    byId("embed"),
  );
}

document.querySelector(".brand")?.after(byId("intro"));
const header = /** @type {HTMLElement} */ (document.querySelector("header"));
// The figure fills what the header leaves, and the rules may take more than a line.
new ResizeObserver(() =>
  byId("figure").style.setProperty("--header", `${header.offsetHeight}px`),
).observe(header);
playground.open(readAddress());
// On a slow phone, the header shows without waiting for the rest.
startShell(() => {
  drawIntro();
  nextTask().then(draw);
});
Object.assign(byId("embed"), { hidden: false, onclick: embed });
addEventListener("hashchange", () => {
  playground.open(readAddress());
  draw();
});
