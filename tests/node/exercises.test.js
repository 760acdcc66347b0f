// Every way to complete each exercise is also run by real Python, which must bear out every word
// that the lesson says of it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import startReview, { reviewRun } from "#generated/review.js";
import { transcript } from "../../dist/solver.js";
import { EXERCISES } from "../../www/site/lesson/exercises/programs.js";
import { positionOf, reasonOf } from "../../www/site/lesson/exercises/reason.js";
import { runExercise } from "../../www/site/lesson/exercises/run.js";
import {
  CODE_LANGUAGES,
  searchFor,
  soundChoices,
  sourceOf,
} from "../../www/site/lesson/exercises/source.js";
import { attack } from "../fixtures.js";

const wasm = readFileSync(new URL("../../generated/review_bg.wasm", import.meta.url));
await startReview({ module_or_path: wasm });

const attempt = (name, choices, language = "python") =>
  runExercise(name, language, choices, async ({ request, batches }) => ({
    review: JSON.parse(reviewRun(JSON.stringify(request), `[${batches}]`).split("\n", 1)[0]),
  }));
const programOf = (name, choices, language = "python") =>
  sourceOf(EXERCISES[name], language, choices) + searchFor(EXERCISES[name], language);

function witnessed(programs) {
  const witness = fileURLToPath(new URL("exercise-witness.py", import.meta.url));
  const options = { input: JSON.stringify(programs), maxBuffer: Infinity };
  return JSON.parse(execFileSync("python3", [witness], options));
}

const ordersOf = (items) =>
  items.length
    ? items.flatMap((it, at) => ordersOf(items.toSpliced(at, 1)).map((rest) => [it, ...rest]))
    : [[]];
const waysToComplete = ({ gaps, answer }) =>
  gaps?.reduce((all, gap) => all.flatMap((it) => gap.map((_, at) => [...it, at])), [[]]) ??
  ordersOf(answer);

const asList = (columns) => `[${columns.join(", ")}]`;
const solutions = (n) =>
  [...transcript({ n })].slice(0, -1).map((line) =>
    line
      .trim()
      .split(" ")
      .map((col) => col - 1),
  );
const [FOUR, ...LARGER] = [4, 5, 6].map((n) => solutions(n).map(asList));

/** Whether Python's run bears a fact out. `text` is that of the fact's line. */
function isTrue({ line, fact }, text, { shown, happened }) {
  const has = (it) => happened.includes(it);
  const boards = happened
    .filter((it) => it.startsWith("board"))
    .map((it) => JSON.parse(it.slice(6)));
  const stood = (...squares) =>
    boards.some((it) => squares.every(({ row, col }) => it[row] === col));
  const test = fact.test ?? fact.how?.test;
  const wasSeen = !test?.values.some(
    ([name, value]) => !has(`line ${line} tests ${name} = ${value}`),
  );
  const wasAnswered = !test?.asked || has(`line ${test.asked[2]} returns ${test.asked[1]}`);
  const leadsOn = ({ row, col }) => solutions(4).filter((it) => it[row] === col);
  const byKind = {
    attacked: ({ attack: { from, to } }) => stood(from, to) && attack(from, to),
    passedSquare: ({ square }) =>
      leadsOn(square).some(
        (it) => has(`board ${asList(it.slice(0, square.row))}`) && !shown.includes(asList(it)),
      ),
    leftSet: ({ place, value }) => text.endsWith(`= ${value}`) && has(`leaves ${place}`),
    leftIn: ({ item }) => text.includes("append") && has(`leaves ${item} in queens`),
    neverDeeper: () => !has("deeper"),
    repeatedCall: ({ call }) => has(`line ${line} repeats ${call}`),
    unexpected: ({ answer }) =>
      text.includes("show") && shown.includes(answer) && !FOUR.includes(answer),
  };
  return wasSeen && wasAnswered && byKind[fact.kind]?.(fact);
}

for (const [name, exercise] of Object.entries(EXERCISES)) {
  test(`${name}: just the right programs pass, and all that is said of the others is true`, async () => {
    const ways = waysToComplete(exercise);
    const untrue = [];
    for (const [at, real] of witnessed(ways.map((it) => programOf(name, it))).entries()) {
      const { review, stop } = await attempt(name, ways[at]);
      const reason = reasonOf(review, stop, "en");
      const which = `${ways[at]}: ${reason}`;
      const suitsLarger = name === "loops" || `${real.larger}` === `${LARGER}`;
      const isRight = !real.stop && `${real.shown}` === `${FOUR}` && suitsLarger;
      assert.equal(review.verdict === "correct", isRight, which);
      if (isRight) continue;
      assert.equal(stop ?? null, real.stop, which);
      const board = reason.match(/`(.*?)`/)?.[1];
      const times = real.shown.filter((it) => it === board).length;
      const [fact] = review.facts;
      const lines = programOf(name, ways[at]).split("\n");
      const holds = [
        stop ? review.line === real.line : FOUR.includes(board) ? times !== 1 : times > 0,
        reason.includes("never shows") === (!stop && times === 0),
        !fact || isTrue(fact, lines[fact.line - 1], real),
        positionOf(review) > 0,
      ];
      if (!holds.every(Boolean)) untrue.push(which);
    }
    assert.deepEqual(untrue, []);
  });
}

test("a plausible mistake is shown on the same statement in every language", async () => {
  const mistakes = [
    ["safe", [0, 2, 0], "attacked", /is_safe\(row/],
    ["loops", [1, 0, 3, 2], "attacked", /queens.\w+\(d\)/],
    ["recursion", [2, 0, 0], "repeatedCall", /solve\(row\)/],
    ["marks", [3, 2, 1, 5, 0, 4], "leftSet", /= true/i],
    ["marks", [3, 5, 0, 2, 4, 1], "unexpected", /show/],
  ];
  for (const language of CODE_LANGUAGES) {
    for (const [name, choices, kind, statement] of mistakes) {
      const [{ fact, line }] = (await attempt(name, choices, language)).review.facts;
      assert.equal(fact.kind, kind, `${name} ${choices}`);
      assert.match(programOf(name, choices, language).split("\n")[line - 1], statement);
    }
  }
});

test("stored choices that fit no gap or piece are dropped, and the rest kept", () => {
  assert.deepEqual(soundChoices(EXERCISES.safe, [1, 7, "0", 2]), [1, null, null]);
  assert.deepEqual(soundChoices(EXERCISES.loops, [3, 3, -1, 1.5, null, 0]), [3, 0]);
  assert.deepEqual(soundChoices(EXERCISES.loops, "3"), []);
});
