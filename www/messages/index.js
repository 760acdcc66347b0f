import { en } from "./en.js";
import { zh } from "./zh.js";

/** @typedef {typeof en} Words */

/** @param {string} tag a language tag, such as `zh-CN` */
export const isChinese = (tag) => /^\s*zh(?![a-z])/i.test(tag);

/** @param {string} tag */
export const wordsFor = (tag) => (isChinese(tag) ? zh : en);
