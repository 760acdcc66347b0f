import styles from "../views/index.css";

/** @type {CSSStyleSheet | undefined} */
let sheet;

/**
 * Gives a shadow root the styles that all figures share. A content security policy can
 * forbid `<style>`, but not an adopted sheet.
 *
 * Returns a probe that inherits the host's text colour. It has a transition, so a change of
 * that colour is heard however it comes about.
 * @param {ShadowRoot} root
 * @param {() => void} onColourChange
 */
export function furnish(root, onColourChange) {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
  }
  root.adoptedStyleSheets = [sheet];
  const probe = root.appendChild(document.createElement("span"));
  probe.className = "probe";
  probe.addEventListener("transitionend", onColourChange);
  return probe;
}
