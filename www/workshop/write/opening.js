// Programs that come from outside the page: in its address, or in a file.

/** @import { Page } from "./page.js" */
import { readAddress, writeAddress } from "../../site/address.js";
import { LINK_NAMES, readLink } from "../drafts/link.js";
import { isTooLong, MOST_BYTES, TASKS } from "../drafts/work.js";
import { onFileChosen } from "../file-picker.js";
import { decodeInBackground } from "../review/background.js";

const LONGEST_NAMED = 40;

/** @type {(page: Page, isVisit: boolean) => Promise<void>} */
async function openAddress(page, isVisit) {
  const { hash } = location;
  const { work, fault, unknownTask, lostCases } = await readLink(hash.slice(1));
  if (hash !== location.hash) return;
  const link = work && { work, fragment: LINK_NAMES.map((it) => readAddress().getAll(it)).join() };
  if (fault) return page.refuse((say) => say[fault]);
  if (isVisit) page.update(() => page.workspace.start(link));
  else if (link) page.update(() => page.workspace.follow(link));
  if (lostCases) page.refuse((say) => say.lostCases(lostCases));
  if (unknownTask)
    page.refuse((say) => say.unknownTask(unknownTask.slice(0, LONGEST_NAMED), [...TASKS]));
}

/** @param {Page} page */
export function followAddress(page) {
  addEventListener("hashchange", () => openAddress(page, false));
  openAddress(page, true);
}

/** Takes a program out of the address, so that a reload doesn't open it again. */
export function forgetLink() {
  const address = readAddress();
  if (!LINK_NAMES.some((name) => address.has(name))) return;
  for (const name of LINK_NAMES) address.delete(name);
  writeAddress(address);
}

/** @type {(page: Page, file: File) => Promise<void>} */
async function openFile(page, file) {
  // UTF-16 takes two bytes for each.
  const fits = file.size <= 2 * MOST_BYTES + 2;
  const text = fits ? await decodeInBackground(file, new AbortController().signal) : "";
  if (!fits || isTooLong(text)) page.refuse((say) => say.tooLong);
  else if (text.includes("\0")) page.refuse((say) => say.notText(file.name));
  else page.update(() => page.workspace.openFile(file.name, text.replace(/\r\n?/g, "\n")));
}

/** @param {Page} page */
export function acceptFiles(page) {
  onFileChosen((file) => openFile(page, file));
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  const drop = (/** @type {DragEvent} */ event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    openFile(page, file);
  };
  // Before the editor sees it, which would take any file for UTF-8.
  addEventListener("drop", drop, { capture: true });
}
