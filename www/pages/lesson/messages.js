// The words that the script adds. The lesson's own text is in www/lesson/.

const en = {
  answer: "Your answer",
  check: "Check",
  right: "Right.",
  wrong: "Not quite.",
  done: "Done.",
  notANumber: "Type one whole number, in digits.",
  restore: "Restore",
  markup: "HTML of this figure",
  markupHelp: "Put queenstep.js beside your own page, and paste this in:",
  copy: "Copy",
  copied: "Copied",
  selected: "Selected: now copy it",
  finished: "done",
  progress: (/** @type {number} */ done, /** @type {number} */ all) => `${done} of ${all} done.`,
  clear: "Clear progress",
  storage: {
    kept: "Progress is kept in this browser.",
    refused: "This browser won’t save progress, so it lasts only while the page is open.",
    newer:
      "Your saved progress is from a newer version of this lesson, and is left as it is. What you do now isn’t saved.",
  },
};

/** @typedef {typeof en} LessonWords */

/** @type {LessonWords} */
const zh = {
  answer: "你的答案",
  check: "提交",
  right: "答对了。",
  wrong: "还不对。",
  done: "已完成。",
  notANumber: "请用阿拉伯数字输入一个整数。",
  restore: "还原",
  markup: "这幅图的 HTML",
  markupHelp: "把 queenstep.js 放在你的网页旁边，再粘贴这段代码：",
  copy: "复制",
  copied: "已复制",
  selected: "已选中，请手动复制",
  finished: "已完成",
  progress: (done, all) => `已完成 ${done} / ${all}。`,
  clear: "清除进度",
  storage: {
    kept: "进度保存在这个浏览器里。",
    refused: "浏览器不允许保存，关闭页面后进度会丢失。",
    newer: "已保存的进度来自更新版本的教程，会原样保留。这次的进度不会保存。",
  },
};

export const LESSON_WORDS = { en, zh };
