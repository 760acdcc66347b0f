// Getting a program onto write.html, and keeping it: links, files, drafts and the runtime.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { assertAccessible, browserTest, eventually, fromDisk, overHttp, press } from "./harness.js";
import { command, fragmentOf, outcomeOf, paste, sourceOn } from "./write-page.js";
import { JAVASCRIPT, javascript, PYTHON, python } from "./write-samples.js";

async function visit(page, fragment = "") {
  await page.goto("about:blank");
  await page.goto(overHttp(`write.html${fragment}`));
}

const expectSource = (page, source) =>
  eventually(page, async () => assert.equal(await sourceOn(page), source));
const expectAlert = (page, text) => page.getByRole("alert").filter({ hasText: text }).waitFor();
const storedDrafts = (page) =>
  page.evaluate(() => Object.values(localStorage).map((text) => JSON.parse(text)));

browserTest("a link's program shows at once, and only Run fetches and runs it", async (page) => {
  const fetched = [];
  page.on("request", (request) => /runtimes/.test(request.url()) && fetched.push(request.url()));
  await visit(page, fragmentOf(python()));
  await expectSource(page, PYTHON);
  await page.getByText(/first run downloads Python: 1\d\.\d\sMB/).waitFor();
  assert.deepEqual(fetched, []);
  assert.equal(await page.locator("#result[data-verdict], iframe").count(), 0);
  await press(page, "Run");
  assert.equal((await outcomeOf(page)).verdict, "correct");

  fetched.length = 0;
  await page.reload();
  await press(page, "Run");
  assert.equal((await outcomeOf(page)).verdict, "correct");
  assert.deepEqual(fetched, [overHttp("runtimes/index.json")]);
});

browserTest("a link means the same however it was encoded", async (page) => {
  const source = "a = 1 + 2\nprint(a, '中')";
  for (const fragment of [
    fragmentOf({ source, language: "PY" }),
    `#${new URLSearchParams({ source: source.replace("\n", "\r\n") })}`,
    `#source=${encodeURI(source)}&language=python`,
  ]) {
    await visit(page, fragment);
    await expectSource(page, source);
    assert.equal(await page.getByLabel("Programming language").inputValue(), "python");
  }
});

browserTest("the page's own link carries the program, its input and its task", async (page) => {
  await visit(page, fragmentOf({ ...javascript(JAVASCRIPT, "5\n中"), task: "free" }));
  await command(page, "share", "Link");
  const link = await page.locator("#link").inputValue();
  await visit(page, new URL(link).hash);
  await expectSource(page, JAVASCRIPT);
  assert.equal(await page.getByLabel("Input").inputValue(), "5\n中");
  assert.equal(await page.getByRole("combobox", { name: "Exercises" }).inputValue(), "free");

  const bomb = deflateSync(" ".repeat(50e6)).toString("base64url");
  for (const [fragment, cause] of [
    [new URL(link).hash.slice(0, -20), "damaged"],
    ["#source=%E4%B8", "damaged"],
    [`#packed=1.${bomb}`, "100 KB"],
    [fragmentOf({ source: "#".repeat(103_000) }), "100 KB"],
    ["#packed=2.AAAA", "later version"],
  ]) {
    await visit(page, fragment);
    await expectAlert(page, cause);
    await expectSource(page, "");
  }
});

browserTest("drafts are kept, and neither a link nor a paste overwrites one", async (page) => {
  await visit(page);
  await paste(page, JAVASCRIPT);
  await page.getByLabel("Input").fill("6");
  const [first] = await storedDrafts(page);
  assert.deepEqual(
    { ...first, saved: 0 },
    { version: 1, saved: 0, ...javascript(JAVASCRIPT, "6"), task: "queens" },
  );

  await visit(page, fragmentOf(python("print(1)")));
  await expectSource(page, "print(1)");
  assert.deepEqual(await storedDrafts(page), [first]);
  await page.locator(".cm-content").press("Control+End");
  await page.keyboard.type("#");
  await page.reload();
  await expectSource(page, "print(1)#");
  await paste(page, "print(2)");
  await eventually(page, async () => assert.equal((await storedDrafts(page)).length, 3));
  await command(page, "file", "Your drafts");
  await press(page, "Delete: solve");
  assert.equal((await storedDrafts(page)).length, 2);
  await assertAccessible(page);
  await press(page, "Undo");
  await page.getByRole("button", { name: /^solve JavaScript · 21 lines/ }).click();
  await expectSource(page, JAVASCRIPT);
  assert.equal(await page.getByLabel("Input").inputValue(), "6");
});

browserTest("a tab keeps its own program, and what was typed over is still there", async (page) => {
  await visit(page);
  await paste(page, PYTHON);
  await page.locator("#file-menu summary").click();
  await page.getByLabel("Name", { exact: true }).fill("homework");
  const other = await page.context().newPage();
  await visit(other);
  await expectSource(other, PYTHON);
  await other.locator(".cm-content").press("Control+a");
  await other.keyboard.type("x = 1");
  await Promise.all([page.reload(), other.reload()]);
  await expectSource(page, PYTHON);
  await expectSource(other, "x = 1");

  const [file] = await Promise.all([
    page.waitForEvent("download"),
    command(page, "file", "Save as a file"),
  ]);
  assert.equal(file.suggestedFilename(), "homework.py");
  assert.equal(readFileSync(await file.path(), "utf8"), PYTHON);
  await press(page, "New");
  await expectSource(page, "");
  await command(page, "file", "Your drafts");
  const listed = await page.locator("#drafts li > :first-child").allInnerTexts();
  assert.deepEqual(
    listed.map((it) => it.split("\n")[0]),
    ["homework (2)", "homework"],
  );
});

browserTest("cases that are typed under a link's program outlast it", async (page) => {
  await visit(page, fragmentOf(javascript()));
  await press(page, "Add a case");
  await page.getByLabel("Input").fill("6");
  await press(page, "Remove");
  await page.reload();
  await press(page, "Undo");
  await press(page, "New");
  await command(page, "file", "Your drafts");
  await page.getByRole("button", { name: /^solve JavaScript/ }).click();
  await expectSource(page, JAVASCRIPT);
  await press(page, "Case 2");
  assert.equal(await page.getByLabel("Input").inputValue(), "6");
});

browserTest("a draft of a later version is left alone", async (page) => {
  await visit(page);
  const later = { version: 2, source: "later" };
  await page.evaluate(
    (text) => localStorage.setItem("queenstep.draft.x", text),
    JSON.stringify(later),
  );
  await page.reload();
  await paste(page, "print(1)");
  await eventually(page, async () => assert.equal((await storedDrafts(page)).length, 2));
  assert.deepEqual(
    (await storedDrafts(page)).find(({ version }) => version === 2),
    later,
  );
});

browserTest("a file opens in any usual encoding, and a large one is refused", async (page) => {
  await visit(page);
  const open = (name, buffer) =>
    page.locator("#file").setInputFiles({ name, mimeType: "text/plain", buffer });
  const queensInGbk = Buffer.from("b0cbbbcabaf3cecacce2", "hex");
  await open("a.js", Buffer.concat([Buffer.from("// "), queensInGbk, Buffer.from("\r\nlet a")]));
  await expectSource(page, "// 八皇后问题\nlet a");
  assert.equal(await page.getByLabel("Programming language").inputValue(), "javascript");
  await open("b.py", Buffer.from("\ufeffprint(1)\r\n", "utf16le"));
  await expectSource(page, "print(1)\n");
  await open("c.py", Buffer.alloc(150_000, "#"));
  await expectAlert(page, "100 KB");
  await paste(page, "#".repeat(103_000));
  await expectSource(page, "print(1)\n");
});

browserTest("a blog's damage is named as the cause, and one click mends it", async (page) => {
  const source = PYTHON.trimEnd()
    .split("\n")
    .map((line, at) => `${at + 1} ${line}`.trimEnd());
  await visit(page, fragmentOf(python(source.join("\n").replace('"Total:"', "“Total:”"))));
  await press(page, "Run");
  const { verdict, said } = await outcomeOf(page);
  assert.equal(verdict, "error");
  assert.match(said, /^Error ?The code has line numbers.*curly quotes, from line 21/);
  await press(page, "Fix it");
  await expectSource(page, PYTHON.trimEnd());
  assert.equal(await page.getByRole("button", { name: "Fix it" }).count(), 0);
  assert.equal((await storedDrafts(page)).length, 1);
});

browserTest("our listing runs in every language, and Java goes to the checker", async (page) => {
  await visit(page);
  await command(page, "file", "Start from our N-Queens");
  for (const language of ["python", "javascript", "c", "cpp"]) {
    await page.getByLabel("Programming language").selectOption(language);
    await page.locator(".cm-content").press("Control+Enter");
    const { verdict, state } = await outcomeOf(page);
    assert.deepEqual([verdict, state.queens], ["correct", []]);
  }
  await paste(page, "public class Queens {}");
  await page.getByRole("link", { name: /checker/ }).click();
  await page.waitForURL(/check\.html/);
});

browserTest(
  "a download can be cancelled, or fail, and be tried again",
  async (page) => {
    await visit(page, fragmentOf(python()));
    await page.route("**/*.wasm", () => {});
    await press(page, "Run");
    await page.getByText(/Downloading Python \(1\d\.\d\sMB/).waitFor();
    await page.getByRole("progressbar").waitFor();
    await press(page, "Cancel");
    for (const answer of [{ status: 503 }, { body: "cut short" }]) {
      await page.route("**/*.wasm", (route) => route.fulfill(answer));
      await press(page, "Run");
      await expectAlert(page, "Press Run to try again");
    }
    await expectSource(page, PYTHON);
    await page.unrouteAll({ behavior: "ignoreErrors" });
    await press(page, "Run");
    assert.equal((await outcomeOf(page)).verdict, "correct");
  },
  { allowErrors: /503/ },
);

browserTest(
  "with no runtimes, the page says what it can't run, and still runs JavaScript",
  async (page) => {
    await page.route("**/runtimes/**", (route) => route.fulfill({ status: 404 }));
    for (const [home, why] of [
      [overHttp, "no runtimes folder"],
      [fromDisk, "opened from a file"],
    ]) {
      await page.goto(home("write.html") + fragmentOf(python()));
      await expectSource(page, PYTHON);
      await press(page, "Run");
      await expectAlert(page, why);
      await page.goto(home("write.html") + fragmentOf(javascript()));
      await expectSource(page, JAVASCRIPT);
      await press(page, "Run");
      assert.equal((await outcomeOf(page)).verdict, "correct");
    }
  },
  { allowErrors: /404/ },
);
