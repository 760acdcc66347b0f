// Draws the whole page from its state.

/** @import { Attempt } from "../runs/attempt.js" */
/** @import { Page } from "./page.js" */
import { render } from "lit-html";
import WRITE_WORDS from "#generated/words/write.js";
import { byId, currentLanguage } from "../../site/shell.js";
import { button } from "../../site/widgets.js";
import { setTask } from "../tasks/index.js";
import { assignment } from "./assignment.js";
import { figure } from "./figure.js";
import { drawReport } from "./report.js";
import { runBar } from "./run-bar.js";
import { drawStep } from "./step.js";
import { notices, tools } from "./toolbar.js";

/** It stays in view while the next run is under way. @type {Attempt | undefined} */
let shown;

/** @param {Page} page */
export function draw(page) {
  const { runs, isEditing } = page;
  const [say, { work }] = [WRITE_WORDS[currentLanguage()], page.workspace];
  shown = runs.attempt ?? (runs.progress && shown);
  const old = runs.progress ? say.running : page.isOld ? say.old : "";
  const { classList } = byId("workbench");
  classList.toggle("has-run", Boolean(shown));
  classList.toggle("old", Boolean(old));
  classList.toggle("editing", isEditing || !runs.attempt || Boolean(page.refusal));
  if (old) figure()?.pause();
  if (!shown && !runs.progress) byId("figure").replaceChildren();
  page.editor.configure(work.language, say);
  byId("keys").textContent = say.keys;
  byId("purpose").hidden = Boolean(setTask(work.task));
  const toggle = button(isEditing ? say.toRun : say.toEditor, () => page.setEditing(!isEditing));
  render(toggle, byId("switch"));
  render(assignment(page, !shown, say), byId("assignment"));
  render(tools(page, say), byId("tools"));
  render(notices(page, say), byId("notices"));
  render(runBar(page, say), byId("launch"));
  drawReport(page, shown, old, say);
  drawStep(page);
}
