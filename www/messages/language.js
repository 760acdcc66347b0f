/** @param {string} tag a language tag, such as `zh-CN` */
export const isChinese = (tag) => /^\s*zh(?![a-z])/i.test(tag);
