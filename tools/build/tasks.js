// Gathers the set tasks from www/workshop/tasks/NAME/: their tests, words, starters and answers.

import { existsSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { filesIn, read } from "../files.js";
import { writeValue } from "./generated.js";

/** @type {Record<string, string>} */
const LANGUAGES = { ".py": "python", ".cjs": "javascript", ".c": "c", ".cpp": "cpp" };

/** The first line of `is_safe` or `solve`, and then its body. */
const SEARCH = /^(\w+ (?:is_safe|solve)\(.*\n)(?:( +).*\n)(?: .*\n)*/gm;

/** With no starter of its own, a task starts from its answer with the search taken out. */
function starterOf(/** @type {string} */ answer) {
  const own = join(dirname(answer), `starter${extname(answer)}`);
  if (existsSync(own)) return read(own);
  return read(answer).replace(SEARCH, `$1$2${answer.endsWith(".py") ? "pass  #" : "//"} TODO\n`);
}

/**
 * @param {Record<string, string>} [others] languages that write.html can't run, by extension
 * @returns {Record<string, Record<string, { answer: string, starter: string }>>}
 */
export function readAnswers(others) {
  const languages = { ...LANGUAGES, ...others };
  /** @type {ReturnType<typeof readAnswers>} */
  const tasks = {};
  const endings = Object.keys(languages).map((extension) => `answer${extension}`);
  for (const path of filesIn("www/workshop/tasks", ...endings)) {
    const [task, language] = [basename(dirname(path)), languages[extname(path)]];
    tasks[task] = { ...tasks[task], [language]: { answer: read(path), starter: starterOf(path) } };
  }
  return tasks;
}

export function buildTasks() {
  const tasks = filesIn("www/workshop/tasks", "task.json").map((path) => {
    const [task, folder] = [JSON.parse(read(path)), dirname(path)];
    const words = JSON.parse(read(join(folder, "words.json")));
    return { name: basename(folder), toWatch: task.tests[0].input, ...task, words };
  });
  tasks.sort((a, b) => a.place - b.place);
  writeValue("set-tasks", tasks, 'import("../www/workshop/tasks/index.js").SetTask[]');
  const type = "Record<string, Record<string, { answer: string, starter: string }>>";
  writeValue("answers", readAnswers(), type);
}
