// Gives each <dfs-trace data-run> of dist/lesson.html its recording, of a set task's answer in Python.

import { setTask } from "../../www/workshop/tasks/index.js";
import { attemptPython } from "./record-python.js";
import { publish, published } from "./site.js";
import { readAnswers } from "./tasks.js";

/** Each runs on the task's first test unless it names another, and may leave out some code. */
const RUNS = [
  { name: "every-order", task: "combination-sum", without: /start, (?=len)/ },
  { name: "one-order", task: "combination-sum" },
  { name: "equal-siblings", task: "unique-permutations", without: " or nums[i] in tried" },
  { name: "no-equal-siblings", task: "unique-permutations" },
  { name: "steel", task: "word-search" },
  { name: "no-unmark", task: "word-search", test: 2, without: /.*\] = False\n/ },
];

export async function buildLessonRuns() {
  const answers = readAnswers();
  let page = published("lesson.html");
  for (const { name, task, test = 0, without = "" } of RUNS) {
    const source = answers[task].python.answer.replace(without, "");
    const input = setTask(task)?.tests[test].input ?? "";
    const { recording, review } = await attemptPython({ task, source, input });
    // A tree is whole at the end, but a grid shows its path only while that is being tried.
    const position = (review.search?.grid && review.search.answers[0]?.position) || review.steps;
    page = page.replaceAll(`data-run="${name}"`, `position="${position}" recording="${recording}"`);
  }
  publish("lesson.html", page);
}
