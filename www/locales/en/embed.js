import { quote } from "../../figure/common/arguments.js";
import { grouped } from "../../figure/common/format.js";

const words = {
  title: "Embed this figure",
  close: "Close",
  preview: "Preview",
  stepToChoose: "Step it to choose where it starts.",
  placeToChoose: "Its queens go with it.",
  figure: "A backtracking search, step by step",
  program: "A program’s run, step by step",

  mendFirst:
    "This figure has a value that it can’t use, as the preview says. Close this, and correct it first.",
  position: "Start at step",
  until: "Stop at step",
  theEnd: "the end",
  more: "More options",
  language: "Language",
  theme: "Theme",
  themes: { auto: "Automatic", light: "Light", dark: "Dark" },
  base: "Count rows from",
  code: "Code in",
  oneColumn: "One column, for phones",
  autoplay: "Play at once",
  loop: "Loop",
  panels: "Panels",
  board: "Board",
  controls: "Controls",
  /** @type {(field: string, text: string) => string} */
  notAStep: (field, text) => `“${field}” must be a whole number from 0 up, not ${quote(text)}.`,
  /** @type {(position: number, until: number) => string} */
  backwards: (position, until) =>
    `It would stop at step ${grouped(until)}, before it starts at step ${grouped(position)}. Stop later, or start earlier.`,
  /** @type {(end: number) => string} */
  startsAtEnd: (end) => `The run ends at step ${grouped(end)}, so the figure starts at its end.`,
  /** @type {(end: number) => string} */
  stopsAtEnd: (end) => `The run ends at step ${grouped(end)}, so the figure stops there.`,
  /** @type {(from: number, to: number) => string} */
  useRange: (from, to) => `Use steps ${grouped(from)} to ${grouped(to)}`,

  way: "How to embed it",
  ways: { script: "Script", iframe: "Iframe", link: "Link", picture: "Picture" },
  uses: {
    script: "Paste this into your page. One script tag serves any number of figures.",
    iframe: "For sites that allow frames. The script is optional: it fits the frame’s height.",
    link: "It opens the playground on this figure.",
    programLink: "It opens a page with this figure alone. The run is in the link.",
    picture: "For sites that allow no scripts or frames.",
  },
  /** @type {(from: number, to: number) => string} */
  holdsOnly: (from, to) =>
    `To keep it small, it holds only steps ${grouped(from)} to ${grouped(to)}.`,
  /** @type {(size: number, most: number, from: number, to: number) => string} */
  tooLarge: (size, most, from, to) =>
    `These steps take ${grouped(size)} KB, and the limit is ${most} KB. Steps ${grouped(from)} to ${grouped(to)} would fit.`,
  /** @type {(most: number) => string} */
  treeTooLarge: (most) =>
    `With its tree, even one step takes more than the limit of ${most} KB. Turn the tree off, or save a picture.`,
  /** @type {(most: number) => string} */
  stepTooLarge: (most) =>
    `Even one step takes more than the limit of ${most} KB. Run it on a smaller input, or save a picture.`,

  needsHome: "The files need a home first.",
  homeOfScript:
    "Your readers can’t reach this copy. Download the script and put it beside your page.",
  homeOfPages: "Your readers can’t reach this copy. Upload the dist folder to any static host.",
  home: "The address of that folder",
  homeOfFile: "Your readers can’t reach this copy. Upload this file to any static host.",
  fileHome: "Its address there",
  /** @type {(text: string) => string} */
  notAnAddress: (text) =>
    `${quote(text)} is not a web address. Write it like https://example.org/queenstep/`,
  downloadScript: "Download queenstep.js",
  noScript: "assets/source.js is missing. Copy queenstep.js from this page’s folder instead.",
  asText: "No download? Show as text",

  caption: "Caption",
  captions: { ours: "What each step does", own: "My own", none: "None" },
  ownCaption: "Your words",
  /** @type {(length: number, most: number) => string} */
  longCaption: (length, most) =>
    `The caption has ${grouped(length)} characters, and the limit is ${most}.`,
  pictures: "PNG and SVG show the preview’s step. A GIF plays from the start to the stop.",
  pace: "Frames of a GIF",
  /** @type {Record<string, (most: number) => string>} */
  paces: {
    auto: (most) => `Automatic, up to ${most}`,
    steps: (most) => `One for each step, up to ${most}`,
    moves: (most) => `One for each call or move, up to ${most}`,
  },
  /** @type {(format: string) => string} */
  save: (format) => `Save ${format}`,
  preparing: "Finding the steps…",
  /** @type {(done: number, total: number) => string} */
  frame: (done, total) => `Frame ${done} of ${total}`,
  cancel: "Cancel",
  /** @type {(most: number, last: number) => string} */
  tooLong: (most, last) =>
    `This GIF may have at most ${most} frames, and it would have more. Stop at step ${grouped(last)} or earlier.`,
  /** @type {(cause: string) => string} */
  failed: (cause) => `The picture could not be made: ${cause}`,
  markdown: "In Markdown",
  madePicture: "The picture that was made",
  /** @type {(name: string, kilobytes: number) => string} */
  saved: (name, kilobytes) =>
    `${name}, ${grouped(kilobytes)} KB. If no download began, right-click or long-press the picture to save it.`,
};

/** @typedef {typeof words} EmbedWords */

export default words;
