/** @type {typeof import("../en/pages.js").default} */
export default {
  site: {
    playground: "演示",
    lesson: "教程",
    invitation: "第一次来？从教程开始",
    write: "你的程序",
    embed: "嵌入",
    language: "语言",
  },
  clipboard: {
    copy: "复制",
    copied: "已复制。",
    refused: "浏览器不允许使用剪贴板。文字已经选中，请手动复制。",
  },
  index: {
    title: "queenstep：看回溯法解 N 皇后",
    description: "一步一步看回溯法解 N 皇后，可进可退，搜索树、调用栈和代码同步显示。",
    noScripts: "棋盘需要 JavaScript。教程不用它也能读。",
  },
  offline: { noScripts: "棋盘需要 JavaScript。", licences: "许可证" },
  embed: { noScripts: "这幅图需要 JavaScript。如果用了 sandbox，请加上 allow-scripts。" },
  lesson: {
    title: "queenstep：从 N 皇后学回溯",
    description: "一小时内学会回溯：从动手摆皇后，到自己写出程序。",
  },
  write: {
    title: "queenstep：看你自己的回溯程序怎么跑",
    description:
      "在浏览器里运行你的 Python、JavaScript、C 或 C++，一步一步看它的搜索树、网格和答案。",
    noScripts: "运行程序需要 JavaScript。",
    loading: "正在载入编辑器…",
    failed: "这个页面的脚本没能载入。请检查网络，然后刷新页面。",
    heading: "看你自己的程序怎么跑",
    purpose:
      "运行一个回溯程序，它的搜索过程就会一步一步画在这里。只有函数也行：把参数填进“输入”。内容不会离开你的浏览器。",
  },
  check: {
    title: "queenstep：我的 N 皇后程序错在哪里？",
    description: "粘贴你的 N 皇后程序的输出，看看对不对，以及哪种常见错误会得到同样的结果。",
    noScripts: "检查需要 JavaScript。",
    heading: "我的程序错在哪里？",
    purpose: "把你的 N 皇后程序的输出粘贴到这里。内容不会离开你的浏览器。",
    output: "程序的输出",
    check: "检查",
    open: "打开文件",
    example: "看个例子",
    clear: "清空",
  },
};
