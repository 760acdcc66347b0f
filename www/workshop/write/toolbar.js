// What stands above the editor: the program's name and language, a few menus, and any notices.

/** @import { WriteWords } from "../../locales/en/write.js" */
/** @import { Page } from "./page.js" */
/** @import { Work } from "../drafts/work.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { embedButton } from "../../site/embed-dialog/program.js";
import { byId, currentLanguage } from "../../site/shell.js";
import { alert, button, copyButton, download, field, fieldOf } from "../../site/widgets.js";
import { nameOf, showDraftList } from "../drafts/draft-list.js";
import { linkTo } from "../drafts/link.js";
import { TASKS } from "../drafts/work.js";
import { damageIn } from "../editor/copy-damage.js";
import { isRunnable, LANGUAGES } from "../editor/languages.js";
import { needsRuntime } from "../runners/index.js";
import { setTask, wordsOf } from "../tasks/index.js";
import { checkerLink } from "./ending.js";
import { figure } from "./figure.js";
import { menu, picker } from "./menus.js";

/** The link that was last asked for. It is shown until the program changes. */
let shared = { work: {}, link: "" };

/** @param {Work} work */
function saveAsFile(work) {
  const ending = isRunnable(work.language) ? LANGUAGES[work.language].ending : "txt";
  download(new Blob([work.source]), `${nameOf(work)}.${ending}`);
}

/** @type {(page: Page, say: WriteWords) => unknown} */
export function tools(page, say) {
  const { workspace, drafts } = page;
  const { work } = workspace;
  /** @type {[string, string][]} */
  const languages = Object.entries(LANGUAGES).map(([language, { name }]) => [language, name]);
  /** @type {[string, string][]} */
  const tasks = TASKS.map((it) => {
    const set = setTask(it);
    return [it, set ? wordsOf(set, currentLanguage()).title : Reflect.get(say.tasks, it)];
  });
  const share = async () => {
    shared = { work, link: await linkTo(work, location.href) };
    page.draw();
    byId("link")?.focus();
  };
  const rename = (/** @type {Event} */ event) =>
    page.update(() => workspace.change({ name: fieldOf(event).value }));
  const list = () =>
    showDraftList(drafts, {
      open: (draft) => page.update(() => workspace.openDraft(draft)),
      remove: (draft) => page.update(() => workspace.delete(draft)),
    });
  const name = html`<input id="name" maxlength="80" placeholder=${nameOf(work)} .value=${live(work.name)} @input=${rename}>`;
  const restart = button(setTask(work.task) ? say.starter : say.listing, () =>
    page.update(() => workspace.openNew(false)),
  );
  return [
    menu("file-menu", nameOf(work), [
      field(say.name, name),
      button(say.drafts, list),
      button(say.open, () => byId("file").click()),
      button(say.saveFile, () => saveAsFile(work)),
      isRunnable(work.language) ? restart : nothing,
    ]),
    picker({
      id: "program-language",
      label: say.language,
      options: [...languages, ["other", say.otherLanguage]],
      value: work.language,
      choose: (it) => page.update(() => workspace.chooseLanguage(it)),
    }),
    button(say.new, () => page.update(() => workspace.openNew(true)), "quiet"),
    picker({
      id: "task",
      label: say.exercises,
      options: tasks,
      value: work.task,
      text: say.exercises,
      choose: (it) => page.update(() => workspace.chooseTask(it)),
    }),
    menu("share-menu", say.share, [
      button(say.link, share),
      figure() ? embedButton(figure) : nothing,
    ]),
  ];
}

/** @type {(page: Page, say: WriteWords) => unknown} */
function ofLanguage({ workspace, editor }, say) {
  const { language, source } = workspace.work;
  if (!isRunnable(language)) return html`<p class="notice">${say.cantRun} ${checkerLink()}</p>`;
  const isOutOfReach = location.protocol === "file:" && needsRuntime(language);
  const { found, mended } = damageIn(source, language);
  const label = found.every(({ kind }) => kind === "spaces") ? say.mendSpaces : say.mend;
  const mend = mended === source ? nothing : button(label, () => editor.mend(mended));
  return html`${isOutOfReach ? html`<p class="notice">${say.failures.file(LANGUAGES[language].name, "")}</p>` : nothing}
    ${found.length ? html`<p class="notice"><span>${say.damage(found)}</span>${mend}</p>` : nothing}`;
}

/** @type {(page: Page, say: WriteWords) => unknown} */
export function notices(page, say) {
  const { workspace, drafts, refusal } = page;
  const box = html`<input id="link" readonly .value=${shared.link} @focus=${(/** @type {Event} */ event) => fieldOf(event).select()}>`;
  const link = html`<div class="link">${field(say.linkNote, box)}${copyButton(shared.link, () => byId("link").focus())}</div>`;
  const { left } = workspace;
  const bring = button(say.bringLeft, () => page.update(() => workspace.bringLeft()));
  return html`${refusal ? alert(refusal(say)) : nothing}${drafts.unsaved.length ? alert(say.unsaved) : nothing}
    ${left ? html`<p class="notice"><span>${(left.isOwn ? say.leftOwn : say.leftOther)(nameOf(left.work))}</span>${bring}</p>` : nothing}
    ${ofLanguage(page, say)}${shared.work === workspace.work ? link : nothing}`;
}
