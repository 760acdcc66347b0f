// The Embed button in the playground's header, and the dialog that it opens.

/** @import { Playground } from "../playground.js" */
import { html, render } from "lit-html";
import { byId, currentLanguage } from "../../shell.js";
import { dialogView } from "./dialog.js";
import { Draft } from "./draft.js";
import { EMBED_WORDS } from "./messages.js";

/** @param {Playground} playground */
export function startEmbedDialog(playground) {
  const opener = Object.assign(document.createElement("button"), { type: "button" });
  opener.setAttribute("aria-haspopup", "dialog");
  const { en, zh } = EMBED_WORDS;
  render(html`<span lang="en">${en.embed}</span><span lang="zh">${zh.embed}</span>`, opener);
  byId("language").before(opener);

  opener.addEventListener("click", () => {
    playground.figure.pause();
    const dialog = Object.assign(document.createElement("dialog"), { className: "embed" });
    dialog.setAttribute("aria-labelledby", "embed-title");
    const say = EMBED_WORDS[currentLanguage()];
    const draw = () =>
      render(
        dialogView(draft, say, () => dialog.close()),
        dialog,
      );
    const draft = new Draft(playground.figure, currentLanguage(), draw);
    dialog.addEventListener("close", () => {
      draft.discardPicture();
      dialog.remove();
      opener.focus();
    });
    draw();
    document.body.append(dialog);
    dialog.showModal();
  });
}
