import assert from "node:assert/strict";
import { transcript } from "../../dist/solver.js";
import { assertStayPut, browserTest, eventually, NARROW, part, press, stateOf } from "./harness.js";
import {
  complete,
  feedback,
  open,
  openWithStored,
  pasteOutput,
  says,
  section,
  started,
  ticks,
} from "./lesson-page.js";

const sheet = (page, name) => section(page, name).locator(".sheet");
const pick = (page, name) => page.getByRole("radio", { name }).check();

browserTest(
  "on a phone, a failure opens its own run at the wrong step, and no runtime is fetched",
  async (page) => {
    const fetched = [];
    page.on("request", (it) => fetched.push(new URL(it.url()).pathname));
    const scripts = () => fetched.filter((it) => /\.js$|runtimes/.test(it) && it.startsWith("/"));
    await open(page);
    assert.deepEqual(scripts(), ["/assets/lesson.js"]);

    await pick(page, "C++");
    await press(section(page, "recursion"), "Run");
    await says(feedback(page, "recursion"), /Fill every gap/);
    await complete(page, "recursion", [1, 1, 1]);
    await says(feedback(page, "recursion"), /^Not quite.*\[0, 3, 1\].*\(3,\s2\) is safe/);
    const run = section(page, "recursion").locator("dfs-trace");
    await says(part(run, "current-line"), /row == n - 1/);
    assert.equal((await stateOf(run)).queens.length, 3);
    assert.equal(await ticks(page), 0);

    await sheet(page, "recursion").getByLabel("Gap 1").selectOption("n");
    await run.waitFor({ state: "detached" });
    await press(section(page, "recursion"), "Run");
    await says(feedback(page, "recursion"), /^Right/);
    assert.equal(await ticks(page), 1);
    assert.deepEqual(scripts(), ["/assets/lesson.js", "/assets/marking.js"]);
  },
  { viewport: NARROW, hasTouch: true, isMobile: true },
);

browserTest("one choice of language sets all the code, the figure and the links", async (page) => {
  await open(page);
  await pick(page, "C++");
  await page.reload();
  await started(page);
  for (const name of ["safe", "loops", "recursion", "depth", "marks"]) {
    const text = await section(page, name).innerText();
    assert.match(text, /\((int|auto) /, name);
    assert.doesNotMatch(text, /def |range\(|function \w+\(/, name);
  }
  const depth = section(page, "depth");
  await says(depth.locator(".current:visible"), /push_back/);
  await press(depth, "Step");
  await says(depth.locator(".current:visible"), /row == n/);
  await page.getByRole("link", { name: "Subsets" }).click();
  await page.getByRole("heading", { name: "Subsets" }).waitFor();
  assert.equal(await page.getByLabel("Programming language").inputValue(), "cpp");
});

browserTest(
  "hints come one at a time, and nothing loses the reader's choices",
  async (page) => {
    await open(page);
    const marks = section(page, "marks");
    const pieces = await marks.locator(".pieces button").all();
    for (const at of [3, 0, 2, 0]) await assertStayPut(pieces, () => pieces[at].click());
    await sheet(page, "safe").getByLabel("Gap 2").selectOption("col - row");
    const isKept = async (placed) => {
      await says(marks.locator(".placed"), placed);
      const gaps = await sheet(page, "safe").locator("select").all();
      assert.deepEqual(await Promise.all(gaps.map((it) => it.inputValue())), ["", "1", ""]);
    };

    for (const name of ["Hint", "Next hint", "Show the answer"]) {
      const offered = marks.locator(".hints details:not([open]) > summary:visible");
      assert.deepEqual(await offered.allInnerTexts(), [name]);
      assert.equal(await marks.locator(".hints pre:visible").count(), 0);
      await offered.click();
    }
    await says(marks.locator(".hints pre:visible"), /= True\s+solve\(row \+ 1\)/);
    assert.equal(await ticks(page), 0);
    await isKept(/continue\s+queens.append\(col\)\s*$/);
    await pick(page, "JavaScript");
    await press(page, "中文");
    await isKept(/continue;\s+queens.push\(col\);\s*$/);
    await page.reload();
    await isKept(/continue;\s+queens.push\(col\);\s*$/);
  },
  { viewport: NARROW },
);

browserTest("damaged choices count as none, and a later version's are left alone", async (page) => {
  const key = "queenstep-lesson-work";
  const newer = '{"version":2,"language":"go"}';
  for (const text of ['{"version":1,"language":"go","safe":[9,"', newer]) {
    await openWithStored(page, text, key);
    await complete(page, "safe", [1, 2, 0]);
    await eventually(page, async () => assert.equal(await ticks(page), 1));
    const kept = await page.evaluate((it) => localStorage.getItem(it), key);
    assert.equal(kept, text === newer ? newer : '{"version":1,"safe":[1,2,0]}');
  }
});

browserTest("a right output from elsewhere finishes the lesson, and no other", async (page) => {
  const right = [...transcript({ n: 7, format: "solutions" })].join("\n");
  await open(page);
  for (const [text, reply] of [
    ["40", /0 of the 40 solutions/],
    ["2 4 1 3\n3 1 4 2\n2", /for N = 4, and not for N = 7/],
    [`Enter N: 7\n${right}`, /Take out the prompt/],
  ]) {
    await pasteOutput(page, text);
    await says(feedback(page, "write"), reply);
  }
  assert.equal(await ticks(page), 0);
  await pasteOutput(page, `7\n${right}\n请按任意键继续. . .`.replaceAll("\n", "\r\n"));
  await says(feedback(page, "write"), /^Right/);
  assert.equal(await ticks(page), 1);
});

browserTest(
  "if the tests can't be fetched it says so, and Run tries again",
  async (page) => {
    await open(page);
    await page.route("**/marking.js", (route) => route.abort(), { times: 1 });
    await complete(page, "safe", [1, 2, 0]);
    await says(feedback(page, "safe"), /couldn’t be loaded/);
    await press(section(page, "safe"), "Run");
    await says(feedback(page, "safe"), /^Right/);
  },
  { allowErrors: /ERR_FAILED/ },
);

browserTest(
  "a Java reader pastes an output, and the checker's link brings it along",
  async (page) => {
    await open(page);
    await page.getByRole("radio", { name: "Java", exact: true }).check();
    assert.equal(await page.getByRole("link", { name: "Open the editor" }).count(), 0);
    await says(section(page, "write"), /public class Main/);
    await pasteOutput(page, "1 2 3 4 5 6 7\n5040");
    await feedback(page, "write").getByRole("link").click();
    await says(page.locator("#verdict"), /attack/);
    assert.equal(await page.locator("#output").inputValue(), "1 2 3 4 5 6 7\n5040");
    assert.equal(await page.locator("#n").inputValue(), "7");
  },
);

browserTest("a switch to Chinese keeps a half-placed board and the predict score", async (page) => {
  await open(page);
  const [puzzle, quiz] = ["puzzle", "back"].map((it) =>
    section(page, it).locator(".task n-queens"),
  );
  await puzzle.getByRole("gridcell", { name: "Row 0, column 1" }).click();
  await quiz.getByRole("gridcell", { name: "Row 2, column 1" }).click();
  await quiz.getByRole("button", { name: "Go back" }).click({ clickCount: 3 });
  await quiz.getByText("4 of 4").waitFor();
  await press(page, "中文");
  await quiz.getByText(/\p{sc=Han}.*4.*4/u).waitFor();
  assert.deepEqual((await stateOf(puzzle)).queens, [{ row: 0, col: 1 }]);
});

browserTest(
  "what is said of an exercise is of the code above it, in any language",
  async (page) => {
    await open(page);
    await complete(page, "recursion", [2, 1, 1]);
    await says(feedback(page, "recursion"), /^Right/);
    await pick(page, "C++");
    await says(feedback(page, "recursion"), /^Right/);
    await complete(page, "recursion", [2, 0, 0]);
    await says(feedback(page, "recursion"), /Line 10 called solve\(0\)/);
    await pick(page, "Python");
    await says(feedback(page, "recursion"), /Line 9 called solve\(0\)/);
    await press(page, "中文");
    await says(feedback(page, "recursion"), /^还不对.*solve\(0\)/);
    await says(part(section(page, "recursion"), "code"), /def solve/);
    await page.reload();
    await says(feedback(page, "recursion"), /^这道题你以前做对过/);
    assert.equal(await ticks(page), 1);
  },
);
