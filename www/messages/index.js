import { en } from "./en.js";
import { isChinese } from "./language.js";
import { zh } from "./zh.js";

/** @typedef {typeof en} Words */

/** @param {string} tag */
export const wordsFor = (tag) => (isChinese(tag) ? zh : en);
