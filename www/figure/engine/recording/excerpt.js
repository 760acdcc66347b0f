// Cuts a range of steps out of a recording. Each step keeps its number, and looks as it did.

/** @import { History, Recording, Search, Span } from "./format.js" */
import { pack } from "../pack.js";
import { answersOf, latest, MOST_OUTPUT_SHOWN, VERSION } from "./format.js";

/** A frame marks what has changed since at most this many steps before it. */
const LOOK_BACK = 2;
/** A tree this small is kept even where no panel shows it, since an author may add one by hand. */
const SMALL_TREE = 200;

/**
 * Gives things new numbers, in the order that they are first asked for.
 * @param {number[]} kept their old numbers, which it adds to
 */
function renumbering(kept) {
  const numbers = new Map(kept.map((old, index) => [old, index]));
  return (/** @type {number} */ old) => {
    if (!numbers.has(old)) numbers.set(old, kept.push(old) - 1);
    return Number(numbers.get(old));
  };
}

/**
 * The spans that are wanted and their ancestors, each with its parent's new number.
 * @type {<S extends Span>(spans: S[], isWanted: (span: S, index: number) => boolean) => [S[], (old: number) => number]}
 */
function withAncestors(spans, isWanted) {
  const isKept = spans.map((span, index) => !index || isWanted(span, index));
  for (let index = spans.length - 1; index; index--) isKept[spans[index][2]] ||= isKept[index];
  const kept = [...spans.keys()].filter((index) => isKept[index]);
  const numberOf = renumbering(kept);
  const renumbered = kept.map((index) => {
    const span = /** @type {(typeof spans)[0]} */ (spans[index].slice());
    span[2] = numberOf(span[2]);
    return span;
  });
  return [renumbered, numberOf];
}

/** @type {(history: History, from: number, to: number) => History} with the value that it starts on */
const during = (history, from, to) =>
  history.slice(Math.max(latest(history, from), 0), latest(history, to) + 1);

/** @type {(recording: Recording, from: number, to: number) => History} and as much before as a console shows */
function printsDuring({ output, texts }, from, to) {
  let start = latest(output, from) + 1;
  for (let shown = 0; start && shown < MOST_OUTPUT_SHOWN; )
    shown += texts[output[--start][1]].length;
  return output.slice(start, latest(output, to) + 1);
}

/**
 * @param {Search} search with only the answers that are kept
 * @param {(old: number) => number} text
 * @param {(old: number) => number} node
 * @param {(history: History) => History} cut
 * @returns {Search}
 */
function searchDuring({ answers, tiles, grid, ragged, fact, ...rest }, text, node, cut) {
  // A cell's first text tells whether it is a wall, and whether the program has written it.
  const cells = (/** @type {{ name: number, cells: History[] }} */ it) => ({
    name: text(it.name),
    cells: it.cells.map((history) => {
      const kept = cut(history);
      return history[0] && history[0][0] !== kept[0]?.[0] ? [...cut([history[0]]), ...kept] : kept;
    }),
  });
  return {
    ...rest,
    answers: answers.map(([at, of, answer, isWrong]) => [at, node(of), text(answer), isWrong]),
    tiles: tiles.map(([name, history]) => [text(name), cut(history)]),
    grid: grid && {
      ...grid,
      ...cells(grid),
      marks: grid.marks && cells(grid.marks),
      wall: text(grid.wall),
    },
    ragged: ragged && text(ragged),
    fact: fact && {
      ...fact,
      nodes: fact.nodes.map(node),
      missing: fact.missing && {
        node: node(fact.missing.node),
        labels: fact.missing.labels.map(text),
      },
    },
  };
}

/**
 * @param {Recording} recording
 * @param {number} first
 * @param {number} until
 * @param {boolean} keepsTree otherwise it keeps what the board needs, and the solutions so far
 * @returns {Promise<string>} the text of a recording
 */
export async function excerptOf(recording, first, until, keepsTree) {
  const { code, n, lines, search } = recording;
  // With one step more, the last of the range doesn't look like the end of the program.
  const [from, to] = [first - LOOK_BACK, Math.min(until + 1, lines.length - 1)];
  const isOpen = (/** @type {Span} */ [start, end]) => start <= to && end >= from;

  const [texts, cells] = [[0], /** @type {number[]} */ ([])];
  const [text, cell] = [renumbering(texts), renumbering(cells)];
  /** @type {(history: History) => History} */
  const renumbered = (history) => history.map(([at, it]) => [at, it < 0 ? ~cell(~it) : text(it)]);

  const calls = withAncestors(recording.calls, isOpen)[0].map(
    ([start, end, parent, name, result, variables]) => [
      ...[start, end, parent, text(name), text(result)],
      variables.map(([it, history]) => [
        text(it),
        renumbered(during(history, from - start, to - start)),
      ]),
    ],
  );
  const isWhole = keepsTree || recording.nodes.length <= SMALL_TREE;
  const answers = answersOf(recording).filter(([at]) => isWhole || at <= to);
  const { nodes: faulty = [], missing } = search?.fact ?? {};
  const named = new Set([...answers.map((it) => it[1]), ...faulty, missing?.node]);
  const [kept, node] = withAncestors(
    recording.nodes,
    (it, index) => isWhole || isOpen(it) || named.has(index),
  );
  const nodes = kept.map((it) =>
    it.map((value, at) => ((at === 3 && !n) || at === 5 ? text(value ?? 0) : value)),
  );
  const cut = (/** @type {History} */ history) => renumbered(during(history, from, to));
  const excerpt = {
    code,
    first,
    lines: lines.slice(0, to + 1).fill(0, 0, first),
    calls,
    cells: cells.map((it) => cut(recording.cells[it])),
    output: renumbered(printsDuring(recording, first, to)),
    n,
    nodes,
    search: search && searchDuring({ ...search, answers }, text, node, cut),
    texts: texts.map((it) => recording.texts[it]),
  };
  return VERSION + (await pack(JSON.stringify(excerpt)));
}
