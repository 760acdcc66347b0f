import { byId } from "../site/shell.js";

/** Listens to the page's hidden file input. @param {(file: File) => Promise<void>} open */
export function onFileChosen(open) {
  /** @type {HTMLInputElement} */
  const picker = byId("file");
  picker.addEventListener("change", async () => {
    if (picker.files?.[0]) await open(picker.files[0]);
    // The same file may be chosen again, once it has been mended.
    picker.value = "";
  });
}
