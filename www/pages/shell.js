// What every page does: follow the system's darkness, and show one of its two languages.
// Fixed text is written in the HTML in both, as elements with lang="en" and lang="zh".

import { isChinese } from "../messages/language.js";
import { fragmentOf, readAddress, writeAddress } from "./address.js";

/** @typedef {"en" | "zh"} Language */

const page = document.documentElement;

/** @returns {Language} */
export const currentLanguage = () => (isChinese(page.lang) ? "zh" : "en");

/**
 * The element that a page's own HTML is known to have.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 */
export const byId = (id) => /** @type {T} */ (document.getElementById(id));

function followDarkness() {
  const darkness = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => {
    page.classList.toggle("dark-theme", darkness.matches);
    page.classList.toggle("light-theme", !darkness.matches);
  };
  darkness.addEventListener("change", follow);
  follow();
}

/**
 * @param {object} options
 * @param {Record<Language, string>} options.title
 * @param {(language: Language) => void} [options.onLanguage] called now, and at each change
 */
export function startShell({ title, onLanguage }) {
  const toggle = byId("language");

  /** @param {string | null} asked */
  function show(asked) {
    const language = isChinese(asked ?? navigator.language) ? "zh" : "en";
    page.lang = language === "zh" ? "zh-CN" : "en";
    document.title = title[language];
    toggle.textContent = language === "zh" ? "English" : "中文";
    toggle.lang = language === "zh" ? "en-GB" : "zh-CN";
    for (const link of document.querySelectorAll("a[data-page]")) {
      const [file, fragment] = (link.getAttribute("href") ?? "").split("#");
      const values = new URLSearchParams(fragment);
      if (asked) values.set("lang", language);
      link.setAttribute("href", `${values}` ? file + fragmentOf(values) : file);
    }
    onLanguage?.(language);
  }

  toggle.hidden = false;
  toggle.addEventListener("click", () => {
    const values = readAddress();
    values.set("lang", currentLanguage() === "zh" ? "en" : "zh");
    writeAddress(values);
    show(values.get("lang"));
  });
  addEventListener("hashchange", () => {
    if (readAddress().has("lang")) show(readAddress().get("lang"));
  });
  followDarkness();
  show(readAddress().get("lang"));
}
