// Nothing typed on write.html is lost: random edits, menus, links, tabs and reloads, with no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Store } from "../../www/site/store.js";
import { Drafts } from "../../www/workshop/drafts/drafts.js";
import { linkTo as addressOf, readLink } from "../../www/workshop/drafts/link.js";
import { BLANK, BLANK_CASE } from "../../www/workshop/drafts/work.js";
import { Workspace } from "../../www/workshop/drafts/workspace.js";
import { seededRandom } from "../fixtures.js";

const TASKS = ["queens", "free", "subsets", "permutations"];
const LANGUAGES = ["python", "javascript", "c", "cpp", "other"];
const SAMPLE = { ...BLANK, source: "ours:sample", cases: [{ input: "1", expected: "2" }] };

/** Like the browser's, its keys are its own properties. */
class Storage {
  #isFull = false;
  #reads = 0;

  fill(isFull) {
    this.#isFull = isFull;
  }

  countReads() {
    return this.#reads;
  }

  getItem(key) {
    this.#reads++;
    return this[key] ?? null;
  }

  setItem(key, text) {
    if (this.#isFull) throw new Error("QuotaExceededError");
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }
}

class Tab {
  constructor(localStorage, link) {
    this.stores = [localStorage, new Storage()].map((it) => new Store(() => it));
    this.load(link);
  }

  load(link) {
    this.drafts = new Drafts(...this.stores);
    this.workspace = new Workspace(
      this.drafts,
      ({ task, language }) => `ours:${task}:${language}`,
      SAMPLE,
    );
    this.workspace.start(link);
  }

  get source() {
    return this.workspace.work.source;
  }

  replace(from, to, text) {
    const source = this.source.slice(0, from) + text + this.source.slice(to);
    this.workspace.edit(source, { removed: to - from, inserted: text.length });
  }

  write(text) {
    this.replace(0, this.source.length, text);
  }

  sources() {
    return this.drafts.all().map(({ work }) => work.source);
  }
}

const linkTo = (values) => ({ work: { ...BLANK, ...values }, fragment: JSON.stringify(values) });

test("whatever is done in three tabs, every text that was typed can be brought back", () => {
  for (let seed = 1; seed <= 150; seed++) {
    const below = seededRandom(seed);
    const pick = (list) => list[below(list.length)];
    const local = new Storage();
    const tabs = [new Tab(local)];
    const [typed, labels] = [[], new Map()];
    const fresh = () => typed[typed.push(`<typed ${typed.length}${" and so on".repeat(4)}>`) - 1];
    const opening = () => pick(["", "def solve(row):\n", "#include <vector>\n", "const n = 4;\n"]);
    const anyLink = () =>
      linkTo({
        task: pick(TASKS),
        source: pick(["", "a friend's program"]),
        cases: [{ ...BLANK_CASE, input: `${below(9)}` }],
      });
    const actions = {
      type: (tab) => tab.replace(tab.source.length, tab.source.length, fresh()),
      paste: (tab) => tab.write(opening() + fresh()),
      clear: (tab) => tab.write(""),
      overtype: (tab) => tab.write("x"),
      backspace(tab) {
        // One key at a time can't be told from mending a word, unless it takes a line or so.
        if (tab.source.includes("<typed"))
          while (tab.source) tab.replace(tab.source.length - 1, tab.source.length, "");
      },
      typeInCase({ workspace }) {
        const box = pick(["input", "expected"]);
        const before = workspace.work.cases[workspace.caseIndex][box];
        workspace.changeCase({ [box]: before + fresh() });
      },
      addCase: (tab) => tab.workspace.addCase(),
      chooseCase: ({ workspace }) => (workspace.caseIndex = below(workspace.work.cases.length)),
      removeCaseAndUndo({ workspace }) {
        workspace.removeCase();
        if (workspace.opened.removedCases?.length) workspace.restoreCase();
      },
      order: (tab) =>
        tab.workspace.change({ order: pick(["exact", "items"]), entry: pick(["", "f"]) }),
      rename: (tab) => tab.workspace.change({ name: pick(["a", "b"]) }),
      task: (tab) => tab.workspace.chooseTask(pick(TASKS)),
      language: (tab) => tab.workspace.chooseLanguage(pick(LANGUAGES)),
      bring: (tab) => tab.workspace.bringLeft(),
      run: (tab) => tab.workspace.save(),
      fresh: (tab) => tab.workspace.openNew(below(2) === 0),
      file: (tab) => tab.workspace.openFile("mine.py", fresh()),
      open: (tab) => tab.workspace.openDraft(pick(tab.drafts.all())),
      link: (tab) => tab.workspace.follow(anyLink()),
      newTab: () => tabs.length < 3 && tabs.push(new Tab(local, pick([undefined, anyLink()]))),
      storage: () => local.fill(below(4) === 0),
      deleteAndUndo(tab) {
        const draft = pick(tab.drafts.all());
        if (!draft) return;
        tab.workspace.delete(draft);
        assert.equal(tab.drafts.get(draft.key), undefined);
        tab.load();
        assert.deepEqual(tab.drafts.undoDelete().work, draft.work);
      },
      reload(tab) {
        const { work, draft, isOwn } = tab.workspace.opened;
        const saved = draft && tab.drafts.get(draft.key);
        tab.load();
        assert.deepEqual(
          [tab.workspace.work, tab.workspace.opened.isOwn],
          saved ? [saved.work, !saved.isBorrowed] : [work, isOwn],
        );
      },
    };

    const done = [];
    for (let turn = 0; turn < 60; turn++) {
      done.push(pick(Object.keys(actions)));
      actions[done.at(-1)](pick(tabs));
      const all = tabs.flatMap((tab) => tab.drafts.all());
      const story = `seed ${seed}: ${done.join(" ")}`;
      for (const text of typed)
        assert.ok(
          all.some(({ work }) => JSON.stringify(work).includes(text)),
          `${text} is lost. ${story}`,
        );
      for (const { key, work, isBorrowed } of all) {
        const label = `${work.task} ${work.language}`;
        assert.equal(labels.get(key) ?? label, label, story);
        labels.set(key, label);
        if (!isBorrowed)
          assert.doesNotMatch(work.source, /^(a friend's program|ours:[a-z:]*[^x])$/, story);
      }
    }
  }
});

test("each set task has its own program, which a menu never relabels", () => {
  const tab = new Tab(new Storage(), linkTo({ task: "permutations" }));
  tab.write("my permutations");
  tab.workspace.chooseTask("subsets");
  assert.equal(tab.source, "ours:subsets:python");
  tab.write("my subsets");
  tab.workspace.chooseTask("permutations");
  assert.equal(tab.source, "my permutations");
  tab.workspace.bringLeft();
  assert.deepEqual([tab.source, tab.workspace.work.task], ["my subsets", "permutations"]);
  assert.deepEqual(tab.sources(), ["my subsets", "my permutations"]);
});

test("a pasted program comes along to a task, and to the language that it is in", () => {
  const tab = new Tab(new Storage());
  tab.write("solve(0);");
  tab.workspace.chooseLanguage("javascript");
  tab.workspace.chooseTask("subsets");
  const { source, language, task } = tab.workspace.work;
  assert.deepEqual([source, language, task], ["solve(0);", "javascript", "subsets"]);
});

test("a friend's program stays theirs until its code is edited", () => {
  const link = linkTo({ task: "subsets", source: "theirs" });
  const tab = new Tab(new Storage(), link);
  tab.workspace.save();
  assert.deepEqual(tab.sources(), []);
  tab.workspace.changeCase({ input: "3" });
  tab.load();
  assert.deepEqual([tab.workspace.work.cases[0].input, tab.workspace.opened.isOwn], ["3", false]);
  tab.replace(6, 6, "!");
  assert.deepEqual([tab.sources(), tab.workspace.opened.isOwn], [["theirs!"], true]);
});

test("cases under a friend's program outlast it, and its code is never the reader's", () => {
  const local = new Storage();
  const tab = new Tab(local, linkTo({ task: "subsets", source: "theirs" }));
  tab.workspace.changeCase({ input: "3", expected: "8" });
  tab.workspace.follow(linkTo({ task: "subsets" }));
  assert.equal(tab.source, "ours:subsets:python");
  const { work, isOwn } = new Tab(local).workspace.opened;
  assert.deepEqual(
    [work.source, work.cases, isOwn],
    ["theirs", [{ input: "3", expected: "8" }], false],
  );
});

test("cases that are typed before their program are kept, in one draft", () => {
  const tab = new Tab(new Storage());
  tab.workspace.openNew(true);
  tab.workspace.changeCase({ input: "3" });
  assert.deepEqual(tab.sources(), [""]);
  tab.write("const n = 4;");
  assert.deepEqual(tab.sources(), ["const n = 4;"]);
  assert.equal(tab.drafts.all()[0].work.cases[0].input, "3");
});

test("a removed case can be brought back after an edit and a reload", () => {
  const tab = new Tab(new Storage());
  tab.workspace.addCase({ input: "3", expected: "8" });
  const { cases } = tab.workspace.work;
  tab.workspace.removeCase();
  tab.replace(0, 0, "#");
  tab.load();
  tab.workspace.restoreCase();
  assert.deepEqual([tab.workspace.work.cases, tab.workspace.opened.removedCases], [cases, []]);
});

test("Undo after a paste keeps both, and mending a first word makes no draft", () => {
  const tab = new Tab(new Storage());
  tab.workspace.openNew(true);
  for (const key of "prnit") tab.replace(tab.source.length, tab.source.length, key);
  for (let left = 5; left > 2; left--) tab.replace(left - 1, left, "");
  tab.replace(2, 2, "int(1)");
  tab.write("print(2)");
  tab.write("print(1)");
  assert.deepEqual(tab.sources(), ["print(1)", "print(2)"]);
});

test("a keystroke reads one draft, however many there are", () => {
  const local = new Storage();
  const tab = new Tab(local);
  for (let draft = 0; draft < 300; draft++) tab.write(`program ${draft}`);
  assert.equal(tab.sources().length, 300);
  const before = local.countReads();
  tab.replace(0, 0, "#");
  assert.equal(local.countReads() - before, 1);
});

test("the sample is no draft until it is edited, and its case judges no other program", () => {
  const tab = new Tab(new Storage());
  tab.workspace.save();
  assert.deepEqual([tab.workspace.work, tab.sources()], [SAMPLE, []]);
  tab.replace(0, 0, "#");
  assert.deepEqual([tab.workspace.work.cases, tab.sources()], [SAMPLE.cases, ["#ours:sample"]]);
  tab.write("print(1)");
  assert.deepEqual(tab.workspace.work.cases, BLANK.cases);
});

const fragmentFor = async (work) => new URL(await addressOf(work, "https://a.test/")).hash.slice(1);

test("a link carries every case, and damage to one spares the rest", async () => {
  const cases = [1, 2, 3].map((it) => ({ input: `n = ${it}`, expected: `中\n${it}` }));
  const work = { ...BLANK, source: "def f(n): pass", cases, order: "items", entry: "f" };
  const fragment = await fragmentFor(work);
  assert.deepEqual((await readLink(fragment)).work, work);
  for (const [at, { index }] of [...fragment.matchAll(/&case=/g)].entries()) {
    const read = await readLink(fragment.slice(0, index + 15) + fragment.slice(index + 19));
    assert.deepEqual([read.work, read.lostCases], [{ ...work, cases: cases.toSpliced(at, 1) }, 1]);
  }
  const plain = await readLink("source=print(1)&input=4&expected=%E4%B8");
  assert.deepEqual(
    [plain.work.source, plain.work.cases, plain.lostCases],
    ["print(1)", [{ input: "4", expected: "" }], 1],
  );
  assert.match(
    await fragmentFor({ ...BLANK, source: "1" }),
    /^language=\w+&task=\w+&packed=1[^&]+$/,
  );
});
