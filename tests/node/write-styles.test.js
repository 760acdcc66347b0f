// Ways of writing the search that could lead the review to a line that is not at fault.

import assert from "node:assert/strict";
import { test } from "node:test";
import { c, cpp, python } from "../browser/write-samples.js";
import { goldenTest } from "./workshop/golden.js";
import { run, timelineOf } from "./workshop/index.js";

const PRINTS_IN_PLACE = `n = int(input())
grid = [[0] * n for _ in range(n)]

def free(r, c):
    return not any(grid[i][j] and abs(c - j) in (0, r - i) for i in range(r) for j in range(n))

def queens(r):
    if r == n:
        for cells in grid:
            for cell in cells:
                if cell:
                    print("Q", end=" ")
                else:
                    print(".", end=" ")
            print()
        return
    for c in range(n):
        if free(r, c):
            grid[r][c] = 1
            queens(r + 1)
            grid[r][c] = 0

queens(0)
`;

const KEEPS_SETS = `n = int(input())
files, rising, falling = set(), set(), set()

def queens(r):
    if r == n:
        return 1
    total = 0
    for c in range(n):
        if c in files or r + c in rising or r - c in falling:
            continue
        files.add(c); rising.add(r + c); falling.add(r - c)
        total += queens(r + 1)
        files.remove(c); rising.remove(r + c); falling.remove(r - c)
    return total

print(queens(0))
`;

const NEVER_STORES_THE_LAST = `n = int(input())
at = [0] * n

def queens(r):
    total = 0
    for c in range(n):
        if all(abs(at[i] - c) not in (0, r - i) for i in range(r)):
            if r + 1 == n:
                total += 1
                continue
            at[r] = c
            total += queens(r + 1)
    return total

print(queens(0))
`;

const TESTS_WHEN_FULL = `n = int(input())
at = []

def queens(r):
    if r == n:
        if all(abs(at[i] - at[j]) != i - j for i in range(n) for j in range(i)):
            print(at)
        return
    for c in range(n):
        if c not in at:
            at.append(c)
            queens(r + 1)
            at.pop()

queens(0)
`;

const CLEARS_FIRST = `class Solution {
public:
  int at[9];
  bool safe(int r, int c) {
    for (int i = 0; i < r; i++) if (at[i] == c || abs(at[i] - c) == r - i) return false;
    return true;
  }
  int from(int r, int n) {
    int total = r == n;
    for (int c = 0; r < n && c < n; c++) {
      if (!safe(r, c)) continue;
      at[r] = c;
      total += from(r + 1, n);
      at[r] = -1;
    }
    return total;
  }
  int totalNQueens(int n) {
    fill(at, at + 9, -1);
    return from(0, n);
  }
};`;

const ASKS_FOR_THE_SIZE = `class Solution {
  vector<int> at, file, rising, falling;
  int total = 0;
  void from(int r) {
    int n = at.size();
    if (r == n) { total++; return; }
    for (int c = 0; c < n; c++) {
      if (file[c] || rising[r + c] || falling[r - c + n]) continue;
      file[c] = rising[r + c] = falling[r - c + n] = 1;
      at[r] = c;
      from(r + 1);
      file[c] = rising[r + c] = falling[r - c + n] = 0;
    }
  }
public:
  int totalNQueens(int n) {
    at.resize(n), file.resize(n), rising.resize(2 * n), falling.resize(2 * n);
    from(0);
    return total;
  }
};`;

const ROWS_ON_THE_HEAP = `int n, total;
char **rows;
int safe(int r, int c) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      if (rows[i][j] == 'Q' && (i == r || j == c || abs(i - r) == abs(j - c))) return 0;
  return 1;
}
void from(int r) {
  if (r == n) { total++; return; }
  for (int c = 0; c < n; c++) {
    if (!safe(r, c)) continue;
    rows[r][c] = 'Q';
    from(r + 1);
    rows[r][c] = '.';
  }
}
int main() {
  scanf("%d", &n);
  rows = malloc(n * sizeof *rows);
  for (int r = 0; r < n; r++) {
    rows[r] = malloc(n + 1);
    for (int c = 0; c < n; c++) rows[r][c] = '.';
    rows[r][n] = 0;
  }
  from(0);
  printf("%d", total);
}`;

const TESTS_ON_ENTRY = `n = int(input())
at, total = [], 0

def queens():
    global total
    if any(abs(at[-1] - c) == len(at) - 1 - r for r, c in enumerate(at[:-1])):
        return
    if len(at) == n:
        total += 1
        return
    for c in range(n):
        if c not in at:
            at.append(c)
            queens()
            at.pop()

queens()
print(total)
`;

const KEEPS_STRUCTS = `struct { int row, col; } at[9];
int n, total;
void queens(int r) {
  if (r == n) { total++; return; }
  for (int c = 0; c < n; c++) {
    int i = 0;
    while (i < r && at[i].col != c && abs(at[i].col - c) != r - at[i].row) i++;
    if (i < r) continue;
    at[r].row = r;
    at[r].col = c;
    queens(r + 1);
  }
}
int main() { scanf("%d", &n); queens(0); printf("%d", total); }`;

const WITH_NO_RETURN = PRINTS_IN_PLACE.replace("        return\n", "");

/** A right program, a change to it, the line to mark, and what to say. */
const BREAKS = [
  [python(PRINTS_IN_PLACE), "r == n", "r == n - 1", 8, /the call returned without trying/],
  [python(WITH_NO_RETURN), "r == n", "r == n - 1", undefined, /has 3 queens, not 4/],
  [
    python(KEEPS_SETS, "6"),
    "r + c in rising or ",
    "",
    13,
    /KeyError.*line 9, the search chose \(2, 1\)/,
  ],
  [
    python(NEVER_STORES_THE_LAST, "6"),
    "range(r)",
    "range(1, r)",
    7,
    /went on with a queen on \(1, 0\)/,
  ],
  [python(TESTS_WHEN_FULL), "print(at)", "print(at[n])", 7, /^Error ?Line 7: IndexError/],
  [python(TESTS_WHEN_FULL), "at[j]", "at[n]", 6, /^Error ?Line 6: IndexError/],
  [python(TESTS_ON_ENTRY, "6"), "abs(", "(", 6, /accepted a board with/],
  [c(KEEPS_STRUCTS, "6"), "abs(", "(", 8, /the search chose \(1, 1\)/],
  [cpp(CLEARS_FIRST, "6"), "i = 0", "i = 1", 11, /went on with a queen on \(1, 0\)/],
  [cpp(ASKS_FOR_THE_SIZE, "6"), "c = 0", "c = 1", 7, /ended without taking/],
  [c(ROWS_ON_THE_HEAP, "6"), "    rows[r][c] = '.';\n  }", "  }", 13, /it is still/],
  [c(ROWS_ON_THE_HEAP, "6"), "j == c || ", "", 12, /along a column/],
];

goldenTest(
  "blame",
  "setting up, printing and crashing take no blame for the search",
  async (run) => {
    const faults = [];
    for (const [right, from, to, marked, sentence] of BREAKS) {
      assert.equal(
        (await run(right, `${right.source.slice(0, 60)}…`)).verdict,
        "correct",
        right.source,
      );
      const source = right.source.replace(from, to);
      const { line, said } = await run(
        { ...right, source },
        `the same, with "${to}" for "${from}"`,
      );
      if (line !== marked || !sentence.test(said)) faults.push(`${from}: line ${line}: ${said}`);
    }
    assert.deepEqual(faults, []);
  },
);

test("a loop that prints a guess is not taken for a search", async () => {
  const source = `n = int(input())
queens = [3, 5, 4, 1, 0, 2]
for row in range(n):
    print(queens[row], end=" ")
print()`;
  const { verdict, line } = await run(python(source, "6"));
  assert.deepEqual([verdict, line], ["wrong", undefined]);
});

test("a helper's loop over `n` does not hide the size of the board", async () => {
  const source = PRINTS_IN_PLACE.replace("n = int(input())", "")
    .replace(/\bn\b/g, "6")
    .replace(
      / {4}return not any.*/,
      `    for n in range(r):
        if abs(grid[n].index(1) - c) in (0, r - n):
            return False
    return True`,
    );
  const outcome = await run(python(source, ""));
  const { queens } = (await timelineOf(outcome)).moment();
  assert.deepEqual([outcome.verdict, Array.isArray(queens)], ["correct", true]);
});
