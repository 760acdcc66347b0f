import { quote } from "../../figure/common/arguments.js";
import { grouped } from "../../figure/common/format.js";

/** @type {typeof import("../en/embed.js").default} */
export default {
  title: "把这幅图嵌入你的网页",
  close: "关闭",
  preview: "预览",
  stepToChoose: "走到哪一步，就从哪一步开始。",
  placeToChoose: "摆好的皇后会一起带上。",
  figure: "一步一步看回溯搜索",
  program: "一步一步看程序运行",

  mendFirst: "图里有一个不能用的值，原因见预览。请关闭这个窗口，先把它改正。",
  position: "从第几步开始",
  until: "到第几步停止",
  theEnd: "直到结束",
  more: "更多选项",
  language: "语言",
  theme: "主题",
  themes: { auto: "自动", light: "浅色", dark: "深色" },
  base: "行列从几开始",
  code: "代码语言",
  oneColumn: "排成一列，方便手机阅读",
  autoplay: "自动播放",
  loop: "循环播放",
  panels: "面板",
  board: "棋盘",
  controls: "播放控件",
  notAStep: (field, text) => `“${field}”要填不小于 0 的整数，不能是 ${quote(text)}。`,
  backwards: (position, until) =>
    `停止的位置（第 ${grouped(until)} 步）比开始的位置（第 ${grouped(position)} 步）还早，请改一下其中一个。`,
  startsAtEnd: (end) => `一共只有 ${grouped(end)} 步，所以一打开就是结尾。`,
  stopsAtEnd: (end) => `一共只有 ${grouped(end)} 步，到那里就会停止。`,
  useRange: (from, to) => `改为第 ${grouped(from)} 到 ${grouped(to)} 步`,

  way: "嵌入方式",
  ways: { script: "脚本", iframe: "iframe", link: "链接", picture: "图片" },
  uses: {
    script: "把这段代码粘贴到你的网页里。不管放几幅图，script 标签都只要一个。",
    iframe: "适合允许 iframe 的网站。后面的脚本用来自动调整高度，可以不要。",
    link: "打开这个链接，就能看到现在这幅图。",
    programLink: "打开后是只有这幅图的页面，运行记录就存在链接里。",
    picture: "适合知乎、CSDN、微信公众号这类只能放图片的地方。",
  },
  holdsOnly: (from, to) => `为了减小体积，只保留了第 ${grouped(from)} 到 ${grouped(to)} 步。`,
  tooLarge: (size, most, from, to) =>
    `这些步骤有 ${grouped(size)} KB，超过了 ${most} KB 的上限。只取第 ${grouped(from)} 到 ${grouped(to)} 步就放得下。`,
  treeTooLarge: (most) =>
    `带上搜索树，哪怕只取一步也超过 ${most} KB 的上限。请去掉搜索树，或者改用图片。`,
  stepTooLarge: (most) =>
    `哪怕只取一步也超过 ${most} KB 的上限。请换一个小一点的输入，或者改用图片。`,

  needsHome: "先要把文件放到网上。",
  homeOfScript: "读者访问不到你本地的文件。请下载脚本，和你的网页放在同一个文件夹里。",
  homeOfPages: "读者访问不到你本地的文件。请把 dist 文件夹上传到任意静态网站。",
  home: "上传后文件夹的网址",
  homeOfFile: "读者访问不到你本地的文件。请把这个文件上传到任意静态网站。",
  fileHome: "上传后的网址",
  notAnAddress: (text) => `${quote(text)} 不是网址。请写成 https://example.org/queenstep/ 这样。`,
  downloadScript: "下载 queenstep.js",
  noScript: "找不到 assets/source.js。请直接从本页所在的文件夹复制 queenstep.js。",
  asText: "没有下载？显示为文本",

  caption: "图注",
  captions: { ours: "每一步的解说", own: "自己写", none: "不要" },
  ownCaption: "图注内容",
  longCaption: (length, most) => `图注有 ${grouped(length)} 个字，最多只能有 ${most} 个。`,
  pictures: "PNG 和 SVG 是预览里的这一步；GIF 从开始播放到停止。",
  pace: "GIF 的帧",
  paces: {
    auto: (most) => `自动，最多 ${most} 帧`,
    steps: (most) => `每步一帧，最多 ${most} 帧`,
    moves: (most) => `每次调用或选择一帧，最多 ${most} 帧`,
  },
  save: (format) => `保存 ${format}`,
  preparing: "正在定位…",
  frame: (done, total) => `第 ${done} 帧，共 ${total} 帧`,
  cancel: "取消",
  tooLong: (most, last) =>
    `这张 GIF 最多 ${most} 帧，现在超出了。请最晚在第 ${grouped(last)} 步停止。`,
  failed: (cause) => `图片生成失败：${cause}`,
  markdown: "Markdown 写法",
  madePicture: "生成的图片",
  saved: (name, kilobytes) =>
    `${name}，${grouped(kilobytes)} KB。如果没有开始下载，请右键点击或长按图片来保存。`,
};
