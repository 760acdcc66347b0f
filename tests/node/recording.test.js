// Seeded traces go through the wasm that writes a recording and the reader that plays it, and are
// compared with simply replaying them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { excerptOf } from "../../www/figure/engine/recording/excerpt.js";
import { openRecording } from "../../www/figure/engine/recording/format.js";
import { RecordingTimeline } from "../../www/figure/engine/recording/timeline.js";
import { loadSolver } from "../../www/figure/engine/wasm.js";
import { gridDrawing, gridNote } from "../../www/figure/problems/recording/grid.js";
import { tilesOf } from "../../www/figure/problems/recording/tiles.js";
import words from "../../www/locales/en/figure.js";
import { JOBS } from "../../www/workshop/review/jobs.js";
import { BIND, CALL, LINE, PRINT, RETURN, SET, WRITE } from "../../www/workshop/runners/log.js";
import { seededRandom } from "../fixtures.js";
import { mazeRecording, packed } from "../maze-recording.js";

await loadSolver();
const wasm = readFileSync(new URL("../../generated/review_bg.wasm", import.meta.url));

const stored = (name) => readFileSync(new URL(`../data/${name}`, import.meta.url), "utf8").trim();

const NAMES = ["n", "row", "board"];
const VALUES = [
  "0",
  "1",
  "4",
  "True",
  "[]",
  "[1]",
  "[1, 3]",
  "[0, 2]",
  "[1, 3, 0, 2]",
  "[[0, 1], [1, 0]]",
  "{1: '",
  "'中…",
];
const TEXTS = ["", "solve row", ...NAMES, ...VALUES];
const SOURCE =
  "def solve(row): # queens\n  for a in b:\n    if board[row + 1] or (:\n      solve(row)\n  return board";

const record = (events, ended = "finished") => {
  const facts = {
    source: SOURCE,
    syntax: { lines: [], functions: [] },
    code: SOURCE.split("\n").map((line) => [[line]]),
    size: 4,
    wasCalled: true,
    choices: { isAboutQueens: true },
    isCut: false,
    ended,
  };
  const batches = [JSON.stringify({ events, texts: TEXTS.slice(1), output: ["0\n"] })];
  return JOBS.reviewRun(wasm, { request: facts, batches });
};

/** A run that means nothing, and what is in view after each of its steps. */
function randomRun(seed) {
  const below = seededRandom(seed);
  const pick = (texts) => TEXTS.indexOf(texts[below(texts.length)]);
  const [events, moments, scopes, cells, output] = [[], [], [new Map()], [], []];
  const valuesIn = (scope) =>
    Object.fromEntries([...scope].map(([name, read]) => [TEXTS[name], TEXTS[read()]]));
  for (let steps = 1 + below(150); steps--; ) {
    const [line, roll] = [1 + below(5), below(4)];
    const kind = roll === 0 ? "call" : roll === 1 && scopes.length > 1 ? "return" : "line";
    events.push({ line: LINE, call: CALL, return: RETURN }[kind], line, kind === "call" ? 1 : 0, 0);
    if (kind === "call") scopes.push(new Map());
    for (let changes = kind === "return" ? 0 : below(4); changes--; ) {
      const [name, value, cell] = [pick(NAMES), pick(VALUES), below(cells.length + 1)];
      const isGlobal = scopes.length === 1 || !below(3);
      const [scope, what] = [scopes.at(isGlobal ? 0 : -1), below(4)];
      if (what === 0) {
        events.push(PRINT, value, 0, 0);
        output.push(TEXTS[value]);
      } else if (what === 1) {
        events.push(SET, name, value, Number(isGlobal));
        scope.set(name, () => value);
      } else {
        events.push(WRITE, cell, value, 0, BIND, name, cell, Number(isGlobal));
        cells[cell] = value;
        scope.set(name, () => cells[cell]);
      }
    }
    const locals = scopes.length > 1 ? valuesIn(scopes.at(-1)) : {};
    moments.push({
      kind,
      line,
      depth: scopes.length - 1,
      locals,
      globals: valuesIn(scopes[0]),
      output: [...output],
    });
    if (kind === "return") scopes.pop();
  }
  return { events, moments, below };
}

function inView(timeline) {
  const { calls, picture } = timeline.frame();
  const values = (all) => Object.fromEntries(all.map(({ name, value }) => [name, value]));
  const depth = (calls.at(-1)?.depth ?? -1) + 1;
  return {
    ...picture.step,
    depth,
    locals: values(picture.locals),
    globals: values(picture.globals),
    output: picture.output,
  };
}

/** Goes everywhere that the panels can send it. */
function explore(recording) {
  const timeline = new RecordingTimeline(recording);
  const view = { from: 0, span: Infinity, pixels: 400, follows: true };
  do timeline.frame();
  while (timeline.step());
  for (const to of [0, { solution: "next" }, { openCalls: 0 }, { call: 0, depth: 2 }]) {
    assert.ok(timeline.route(to)(1));
    assert.ok(timeline.position >= 0 && timeline.position < recording.lines.length);
    for (const near of [undefined, { rows: 4, columns: 4, widest: 100 }])
      assert.ok(timeline.outline({ view: { ...view, near } }, Infinity).nodes.length);
  }
  timeline.free();
}

test("every position shows what replaying the trace gives, however it is reached", async () => {
  for (let seed = 1; seed <= 150; seed++) {
    const { events, moments, below } = randomRun(seed);
    const timeline = new RecordingTimeline(await openRecording((await record(events)).recording));
    assert.equal(timeline.size().steps, moments.length);
    for (let moves = 0; moves < 60; moves++) {
      const roll = below(3);
      if (roll) timeline[roll === 1 ? "step" : "back"]();
      else timeline.route(below(moments.length + 9))(1);
      if (timeline.position)
        assert.deepEqual(inView(timeline), moments[timeline.position - 1], `seed ${seed}`);
    }
    timeline.free();
  }
});

/** Fails unless each step of the range looks the same in both, down to what it marks as changed. */
function assertAlike(recordings, first, until, message) {
  const timelines = recordings.map((it) => new RecordingTimeline(it));
  for (let position = first; position <= until; position++) {
    const [whole, excerpt] = timelines.map((timeline) => {
      timeline.play(position);
      const { isFinished, calls, counts, picture } = timeline.frame();
      const { step, line, queens, result, locals, globals, output } = picture;
      return [isFinished, step, calls, counts, line, queens, result, locals, globals, output];
    });
    assert.deepEqual(excerpt, whole, `${message}, step ${position}`);
  }
  for (const timeline of timelines) timeline.free();
}

test("each step of an excerpt looks as it does in the whole recording", async () => {
  for (let seed = 1; seed <= 150; seed++) {
    const { events, moments, below } = randomRun(seed);
    const whole = await openRecording((await record(events)).recording);
    const [first, until] = [0, 0].map(() => below(moments.length + 1)).sort((a, b) => a - b);
    const excerpt = await openRecording(await excerptOf(whole, first, until, false));
    assertAlike([whole, excerpt], first, until, `seed ${seed}`);
    explore(excerpt);
  }
});

test("an excerpt in version 1 of the format still plays", async () => {
  const files = ["recording-1.txt", "recording-1-excerpt.txt"];
  const recordings = await Promise.all(files.map((it) => openRecording(stored(it))));
  assert.equal(recordings[1].first, 100);
  assertAlike(recordings, 100, 140, "stored");
});

test("a forged trace still gives a review, and a recording that plays", async () => {
  for (let seed = 1; seed <= 400; seed++) {
    const { events, below } = randomRun(seed);
    for (let left = below(6); left--; )
      events[below(events.length)] = [below(8), below(3), 2 ** 31][below(3)];
    const { review, recording } = await record(events, seed % 2 ? "finished" : "crashed");
    const opened = await openRecording(recording);
    assert.equal(opened.lines.length, review.steps + 1, `seed ${seed}`);
    assert.ok(review.openAt <= review.steps);
    explore(opened);
  }
});

test("a changed recording is refused, or plays without an error", async () => {
  const text = stored("recording-1.txt");
  const json = inflateSync(Buffer.from(text.slice(2), "base64")).toString();
  const numbers = [...json.matchAll(/-?\d+(?=[,\]])/g)];
  const outcomes = new Set();
  for (let seed = 1; seed <= 300; seed++) {
    const below = seededRandom(seed);
    const pick = (items) => items[below(items.length)];
    const at = 2 + below(text.length - 8);
    const mistyped = text.slice(0, at) + (text[at] === "A" ? "g" : "A") + text.slice(at + 1);
    assert.equal(
      await openRecording(pick([mistyped, text.slice(0, at)])),
      "damage",
      `seed ${seed}`,
    );

    const { index, 0: old } = pick(numbers);
    const forged =
      json.slice(0, index) +
      pick([0, 1, -1, -999, 999, 0.5, "null", '"x"', "[]"]) +
      json.slice(index + old.length);
    const opened = await openRecording(`1:${deflateSync(forged).toString("base64")}`);
    outcomes.add(typeof opened);
    if (opened !== "damage") explore(opened);
  }
  assert.equal(outcomes.size, 2);
});

const MAZE = ["..a.", ".#..", "....", "#x#."];

/** A maze with a wall here and there, whose tree is both deep and wide. */
function randomMaze(seed) {
  const below = seededRandom(seed);
  const row = () => Array.from({ length: 20 }, () => "......##ax"[below(10)]).join("");
  return mazeRecording(["a".repeat(20), ...Array.from({ length: 19 }, row)]);
}

function sceneAt(recording, timeline, position) {
  timeline.play(position);
  return { facts: recording, frame: timeline.frame(), words, playback: {}, shown: [] };
}

test("the tree around the present node fits its room, and is part of the whole", () => {
  for (let seed = 1; seed <= 10; seed++) {
    const [recording, below] = [randomMaze(seed), seededRandom(seed)];
    const { nodes, lines } = recording;
    recording.search.fact = undefined;
    const timeline = new RecordingTimeline(recording);
    const view = { from: 0, span: Infinity, pixels: 400, follows: true };
    const assertHangs = (shown) => {
      for (const { code, parent } of shown.filter((it) => it.depth > 1))
        assert.equal(shown[parent].code, nodes[code][2], `seed ${seed}`);
    };
    assertHangs(timeline.outline({ view }, Infinity).nodes);
    for (let round = 0; round < 30; round++) {
      const near = { rows: 3 + below(12), columns: 2 + below(12), widest: 400 };
      const { moves } = sceneAt(recording, timeline, below(lines.length)).frame;
      const shown = timeline.outline({ view: { ...view, near } }).nodes;
      assertHangs(shown);
      assert.equal(shown.findLast((it) => it.isOnPath).code, moves.at(-1) ?? 0);
      assert.ok(shown.every((it) => it.depth <= near.rows));
      for (const a of shown) {
        const others = shown.filter((b) => a !== b && a.depth === b.depth);
        assert.ok(others.every((b) => Math.abs(a.x - b.x) >= 400 / near.columns - 2));
      }
    }
    timeline.free();
  }
});

test("an excerpt keeps the labels, answers, grid and tiles", async () => {
  for (let seed = 1; seed <= 4; seed++) {
    const whole = randomMaze(seed);
    const first = seededRandom(seed)(whole.lines.length - 20);
    const excerpt = await openRecording(await excerptOf(whole, first, first + 15, seed % 2));
    const timelines = [whole, excerpt].map((it) => [it, new RecordingTimeline(it)]);
    for (let position = first; position <= first + 15; position++) {
      const [expected, actual] = timelines.map(([recording, timeline]) => {
        const scene = sceneAt(recording, timeline, position);
        return [timeline.moment(), gridDrawing(scene, recording.search.grid), tilesOf(scene)];
      });
      assert.deepEqual(actual, expected, `seed ${seed}, step ${position}`);
    }
    explore(excerpt);
  }
});

test("of a large grid, the part around the present cell is drawn, and that is said", () => {
  const recording = mazeRecording([`${".".repeat(39)}a`]);
  const scene = sceneAt(recording, new RecordingTimeline(recording), recording.nodes[31][0]);
  const texts = gridDrawing(scene, recording.search.grid).texts.map((it) => it.text);
  assert.deepEqual(
    ["0", "10", "30", "39"].map((it) => texts.includes(it)),
    [true, false, true, true],
  );
  assert.match(gridNote(scene), /part around the present cell/);
});

test("an editor is told where calls wait, and of a line's next step", () => {
  const recording = mazeRecording(MAZE);
  const timeline = new RecordingTimeline(recording);
  timeline.play(recording.nodes[3][0]);
  const { line, waiting, next } = timeline.lines();
  assert.deepEqual([line, [...waiting]], [1, [[4, 3]]]);
  assert.deepEqual([next(1), next(9)], [recording.nodes[4][0], undefined]);
  timeline.play(Infinity);
  assert.equal(next(1), recording.nodes[1][0]);
});

test("a recording with a changed search is refused, or is drawn without an error", async () => {
  const outcomes = new Set();
  for (let seed = 1; seed <= 150; seed++) {
    const [recording, below] = [mazeRecording(MAZE), seededRandom(seed)];
    let [holder, key] = [recording, "search"];
    while (Object.keys(holder[key] ?? 0).length && below(5)) {
      holder = holder[key];
      key = Object.keys(holder)[below(Object.keys(holder).length)];
    }
    holder[key] = [0, 1, -1, 999, 0.5, null, "x", [], {}][below(9)];
    const opened = await openRecording(packed(recording));
    outcomes.add(typeof opened);
    if (opened === "damage") continue;
    explore(opened);
    const scene = sceneAt(opened, new RecordingTimeline(opened), below(opened.lines.length));
    if (opened.search?.grid) gridDrawing(scene, opened.search.grid);
    tilesOf(scene);
    await excerptOf(opened, 5, 20, false);
  }
  assert.equal(outcomes.size, 2);
});
