// Starts the page that runs a reader's own program.

import { byId, startShell } from "../../site/shell.js";
import { draw } from "./draw.js";
import { closeMenusWhenDone } from "./menus.js";
import { acceptFiles, followAddress } from "./opening.js";
import { Page } from "./page.js";
import { followStep } from "./step.js";

const page = new Page(draw);

addEventListener("beforeunload", (event) => page.drafts.unsaved.length && event.preventDefault());
addEventListener("resize", () => page.isEditing || followStep(page));
byId("figure").addEventListener("step", () => followStep(page));
byId("editor").addEventListener("click", (event) => {
  const isOnText = /** @type {Element} */ (event.target).closest(".cm-content");
  if (isOnText && !page.isEditing) page.setEditing(true);
});
byId("loading").remove();
closeMenusWhenDone();
startShell(page.draw);
acceptFiles(page);
followAddress(page);
page.findRuntimes();
