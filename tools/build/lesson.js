// Finishes dist/lesson.html: adds its text in each language, the contents, the code and the tasks.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import TASKS from "#generated/set-tasks.js";
import LANGUAGES from "#generated/words/language.js";
import LESSON_WORDS from "#generated/words/lesson.js";
import { wordsOf } from "../../www/workshop/tasks/index.js";
import { read } from "../files.js";
import { bundleStyles } from "./bundle.js";
import { asText, asValue } from "./html.js";
import { withCode } from "./lesson-code.js";
import { publish, published } from "./site.js";
import { locales } from "./words.js";

/** The number of the first file of part one, of part two and of the extras. */
const PARTS = [0, 20, 30];

/** @type {(section: string, language: string) => string} */
function taskLinks(section, language) {
  const links = TASKS.filter((it) => it.section === section).map(
    (it) =>
      `<li><a href="write.html#task=${it.name}" data-task="${it.name}" data-page>${asText(wordsOf(it, language).title)}</a></li>`,
  );
  return `<ul class="tasks">${links.join("")}</ul>`;
}

/**
 * Keeps (0, 3), N = 8 and 4 × 4 from breaking across lines. Tags and code are left alone.
 * @param {string} page
 */
const unbroken = (page) =>
  page.replace(
    /(<pre[\s\S]*?<\/pre>|<code[\s\S]*?<\/code>|<[^>]*>)|\(\d+, \d+\)|N = \d+|\b\w × \w\b(?! ×)|(?:row|col) [−+] (?:row|col)/g,
    (match, markup) => markup ?? match.replaceAll(" ", "&nbsp;"),
  );

/**
 * A language's first file opens the lesson, and each of the others is a section.
 * @param {string} language
 */
function readLesson(language) {
  const folder = join(locales, language, "lesson");
  const files = readdirSync(folder).filter((file) => file.endsWith(".html"));
  const [opening, ...rest] = files.sort().map((file) => read(folder, file));
  const sections = rest.map((html, at) => ({
    html,
    part: PARTS.findLastIndex((first) => first <= Number.parseInt(files[at + 1], 10)),
    name: html.match(/data-section="(.*?)"/)?.[1],
    title: html.match(/<h2>(.*?)<\/h2>/s)?.[1],
  }));
  return { opening, sections };
}

/**
 * The article, after an anchor for each link into it. without-scripts.css says why they are outside.
 * @param {string} language
 */
function article(language) {
  const { opening, sections } = readLesson(language);
  const say = LESSON_WORDS[language];
  const ids = sections.map(({ name }) => `lang=${language}&amp;section=${name}`);
  const anchors = [`lang=${language}`, ...ids].map((id) => `<a id="${id}"></a>`);
  const titleOfPart = (/** @type {number} */ at) =>
    sections[at].part === sections[at - 1]?.part ? "" : say.parts[sections[at].part];
  const contents = sections.map(({ title }, at) => {
    const label = titleOfPart(at) && ` data-label="${asValue(titleOfPart(at))}"`;
    return `<li${label}><a href="#${ids[at]}">${title}</a></li>`;
  });
  const body = sections.map(({ html }, at) =>
    at && titleOfPart(at)
      ? html.replace("<h2>", `<p class="part">${asText(titleOfPart(at))}</p><h2>`)
      : html,
  );
  const text = `<article lang="${LANGUAGES[language].tag}"><div class="opening">${opening}
<details class="contents"><summary>${asText(say.contents)}</summary>
<nav aria-label="${asValue(say.contents)}"><ol>${contents.join("")}</ol></nav></details></div>
${body.join("")}</article>`;
  return `${anchors.join("")}\n${withCode(unbroken(text), language, say)}`
    .replaceAll('class="question"', (match) => `${match} data-label="${asValue(say.tryIt)}"`)
    .replaceAll(
      '<div class="feedback">',
      (match) => `${match}<details><summary>${asText(say.showAnswer)}</summary></details>`,
    )
    .replace(/<!-- tasks (.*?) -->/g, (_, section) => taskLinks(section, language));
}

/** The row of each section's anchor, and whatever a language asks for in its own lesson.css. */
async function addedStyles() {
  const rows = readLesson("en").sections.map(
    ({ name }, index) => `[id$="section=${name}"]{grid-row:${index + 3}}`,
  );
  const sheets = Object.keys(LANGUAGES).map((language) => join(locales, language, "lesson.css"));
  return [...rows, ...(await Promise.all(sheets.filter(existsSync).map(bundleStyles)))].join("");
}

export async function buildLesson() {
  const links = Object.entries(LANGUAGES).map(
    ([language, { name, tag }]) => `<a href="#lang=${language}" lang="${tag}">${asText(name)}</a>`,
  );
  const englishLast = [...Object.keys(LANGUAGES).filter((it) => it !== "en"), "en"];
  const text = `<p id="plain-languages">${links.join(" ")}</p>\n${englishLast.map(article).join("\n")}`;
  publish(
    "lesson.html",
    published("lesson.html").replace("<!-- the lesson in each language -->", () => text),
  );
  publish("assets/lesson.css", published("assets/lesson.css") + (await addedStyles()));
}
