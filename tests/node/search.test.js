import assert from "node:assert/strict";
import { test } from "node:test";
import { createSearch, transcript } from "../../dist/solver.js";
import { allSteps, MISTAKES, readData, readTable, STRATEGIES, seededRandom } from "../fixtures.js";

test("N = 4 takes the known steps, forward and back", () => {
  const trace = readData("trace-4.jsonl").trim().split("\n").map(JSON.parse);
  for (const strategy of ["marks", "scan"]) {
    const search = createSearch({ n: 4, strategy });
    assert.deepEqual(allSteps(search), trace);
    assert.deepEqual(trace.map(() => search.back()).reverse(), trace);
    assert.equal(search.back(), null);
  }
});

test("a state is plain data", () => {
  const search = createSearch({ n: 4 });
  const none = {
    enter: 0,
    conflict: 0,
    place: 0,
    backtrack: 0,
    solution: 0,
    reject: 0,
    exhausted: 0,
  };
  assert.deepEqual(search.state(), { position: 0, queens: [], counts: none, last: null });
  search.seek(44);
  assert.deepEqual(JSON.parse(JSON.stringify(search.state())), search.state());
  assert.deepEqual(search.state().last, { kind: "solution", depth: 4, columns: [1, 3, 0, 2] });
});

test("lengths and counts are the known totals", () => {
  for (const { strategy, n, steps, first_solution_at: first, ...kinds } of readTable(
    "totals.tsv",
  )) {
    const search = createSearch({ n: Number(n), strategy });
    assert.equal(search.length(), Number(steps));
    assert.equal(search.state().position, 0);
    search.seek(Number.MAX_SAFE_INTEGER);
    assert.deepEqual(
      search.state().counts,
      Object.fromEntries(Object.entries(kinds).map(([kind, it]) => [kind, Number(it)])),
    );
    if (!first) continue;
    search.seek(Number(first));
    assert.deepEqual([search.state().last.kind, search.state().counts.solution], ["solution", 1]);
  }
});

test("the length is known to N = 14, wherever it is a safe integer", () => {
  const totals = readTable("counts.tsv");
  assert.equal(createSearch({ n: 14 }).length(), 459_977_056);
  const largest = {
    squares: 11,
    rows: 13,
    permutations: 14,
    scan: 14,
    marks: 14,
    bits: 14,
    fewest: 13,
  };
  for (const [strategy, n] of Object.entries(largest)) {
    const search = createSearch({ n, strategy });
    const length = search.length();
    search.seek(length);
    assert.equal(search.state().position, length);
    assert.equal(search.step(), null);
    assert.equal(search.state().counts.solution, Number(totals[n - 1].total));
    assert.equal(createSearch({ n: 32, strategy }).length(), null);
  }
  assert.equal(createSearch({ n: 12, strategy: "squares" }).length(), null);
});

test("seeks that land far apart agree with the steps between them", () => {
  const random = seededRandom(1);
  for (const strategy of STRATEGIES) {
    const options = { n: strategy === "squares" ? 10 : 13, strategy };
    const [jumper, walker] = [createSearch(options), createSearch(options)];
    for (let round = 0; round < 12; round++) {
      const position = random(jumper.length() - 3000);
      walker.seek(position);
      for (let step = 0; step < 3000; step++) walker.step();
      jumper.seek(position + 3000);
      assert.deepEqual(jumper.state(), walker.state());
    }
  }
});

test("each mistake reports the known number of boards", () => {
  for (const [mistake, reported] of Object.entries(MISTAKES)) {
    const found = [4, 5, 6, 8].map((n) => {
      const search = createSearch({ n, mistake });
      search.seek(search.length());
      assert.equal(search.step(), null);
      return search.state().counts.solution;
    });
    assert.deepEqual(found, reported, mistake);
  }
});

test("any mix of step, back and seek gives the state of plain stepping", () => {
  const random = seededRandom(2);
  const setups = [
    ...STRATEGIES.map((strategy) => ({ n: 4, strategy })),
    ...Object.keys(MISTAKES).map((mistake) => ({ n: 5, mistake })),
    { problem: "subset-sum", numbers: [3, 5, 8, 2, 6, 1], target: 11 },
  ];
  for (const options of setups) {
    const [plain, search] = [createSearch(options), createSearch(options)];
    const states = [plain.state()];
    while (plain.step()) states.push(plain.state());
    for (let round = 0, position = 0; round < 300; round++) {
      const command = ["step", "back", "back", "seek"][random(4)];
      position = {
        step: position + 1,
        back: Math.max(position - 1, 0),
        seek: random(states.length + 5),
      }[command];
      search[command](position);
      position = Math.min(position, states.length - 1);
      assert.deepEqual(search.state(), states[position], JSON.stringify(options));
    }
  }
});

test("a bad argument is named with what is allowed, and harms no search", () => {
  const search = createSearch({ n: 20 });
  search.seek(10);
  const before = search.state();
  for (const n of [0, 33, 4.5, 2 ** 32 + 4, Number.NaN]) {
    assert.throws(
      () => createSearch({ n }),
      new RangeError(`n must be a whole number from 1 to 32, not ${n}`),
    );
  }
  assert.throws(() => createSearch({ n: "four" }), {
    name: "TypeError",
    message: /1 to 32.*"four"/,
  });
  assert.throws(() => createSearch(8), { name: "TypeError", message: /object/ });
  assert.throws(() => createSearch({ strategy: "guess" }), /squares, rows.*fewest.*"guess"/);
  assert.throws(() => createSearch({ mistake: "stale-total" }), /no-undo.*"stale-total"/);
  assert.throws(() => createSearch({ n: 9, mistake: "no-undo" }), /mistake.*1 to 8, not 9/);
  assert.throws(() => createSearch({ strategy: "bits", mistake: "no-undo" }), /marks, not "bits"/);
  for (const position of [-1, 1.5, Infinity, "3", undefined])
    assert.throws(() => search.seek(position), /position must be/);
  assert.throws(() => search.seek(1e15), { name: "RangeError", message: /limit .* 4000000000/ });
  assert.deepEqual(search.state(), before);
});

test("no step goes past the largest safe integer", () => {
  const search = createSearch({ n: 32, strategy: "squares" });
  search.seek(Number.MAX_SAFE_INTEGER);
  assert.throws(() => search.step(), RangeError);
  assert.equal(
    Object.values(search.state().counts).reduce((a, b) => a + b),
    Number.MAX_SAFE_INTEGER,
  );
});

test("transcript prints its three formats", () => {
  assert.deepEqual([...transcript({ n: 4, format: "solutions" })], ["2 4 1 3 ", "3 1 4 2 ", "2"]);
  assert.deepEqual([...transcript({ n: 3 })], ["0"]);
  const boards = [...transcript({ n: 4, format: "boards" })];
  assert.deepEqual(boards.slice(0, 5), [
    "Place (0, 0)",
    "Q X X X",
    "X X X X",
    "X X X X",
    "X X X X",
  ]);
  assert.equal(boards.filter((line) => /^[QX]( [QX]){3}$/.test(line)).length, (16 + 16 + 2) * 4);
  for (const lang of ["en", "zh-CN"]) {
    const calls = [...transcript({ n: 4, format: "calls", lang })];
    const steps = allSteps(createSearch({ n: 4 })).filter((step) => step.kind !== "conflict");
    assert.deepEqual(
      calls.map((line) => line.search(/\S/)),
      steps.map((step) => 2 * step.depth),
    );
    assert.equal(/放置/.test(calls[1]), lang !== "en");
  }
});

test("transcript is lazy, but refuses bad options at once", () => {
  assert.equal(transcript({ n: 32, format: "calls" }).next().value, "Call at depth 0");
  assert.equal(transcript({ n: 20 }).next().value.split(" ").length, 21);
  assert.throws(() => transcript({ n: 4, format: "pdf" }), /solutions, boards, calls, not "pdf"/);
});
