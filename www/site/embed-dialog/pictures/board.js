// The board panel in a picture: whichever board the problem has, a race, or the solutions at the end.

/** @import { Scene } from "../../../figure/drawing/scene.js" */
/** @import { Drawing } from "../../../figure/problems/queens/layers.js" */
/** @import { QueensScene } from "../../../figure/problems/queens/types.js" */
/** @import { Block, Content } from "./shapes.js" */
/** @import { Run } from "./text.js" */
import { SIGN_PENS, SIGNS } from "../../../figure/drawing/pieces.js";
import { squareOf } from "../../../figure/engine/recording/format.js";
import { endingOf } from "../../../figure/panels/board/moment.js";
import { runnersOf } from "../../../figure/problems/queens/race.js";
import { mistakeSentence } from "../../../figure/problems/queens/sentences.js";
import { workingsOf } from "../../../figure/problems/queens/workings.js";
import { gridDrawing, gridNote } from "../../../figure/problems/recording/grid.js";
import { tilesOf } from "../../../figure/problems/recording/tiles.js";
import { chessboard, numberedGrid, recordedGrid, sudokuGrid } from "./grids.js";
import { abreast, centred, moved, path, pen, rect, stacked } from "./shapes.js";
import { BOLD, centredText, paragraph, proseWidth, smallPrint, text, wrapped } from "./text.js";
import { listBoard, tilesAbreast } from "./tiles.js";

export const BOARD_WIDTH = 400;
const LANE_WIDTH = 300;

/** @type {(scene: Scene<any>, n: number, width: number) => Block} */
function queensBoard(scene, n, width) {
  const drawing = /** @type {Drawing} */ (scene.problem.drawing?.(scene));
  const { event, row, test } = drawing;
  return numberedGrid({
    n,
    base: scene.settings.base,
    width,
    content: (side) => chessboard(n, side, drawing),
    activeRow: event ? row : null,
    counts: test?.by === "fewest" ? test.counts : [],
  });
}

/** @type {(scene: QueensScene, rival: NonNullable<QueensScene["rival"]>) => Block} */
function race(scene, rival) {
  const { words, settings, ask, playback } = scene;
  const length = ask.length() ?? Math.max(playback.reached, 1);
  const [first, second] = runnersOf(scene, rival).map((runner) => {
    const { position, counts, isFinished } = runner.frame;
    const found = words.race[isFinished ? "home" : "found"](counts.solution);
    const track = LANE_WIDTH - 48;
    const distance = [
      rect(24, 0, track, 6, { fill: "rule" }),
      rect(24, 0, (track * position) / length, 6, { fill: isFinished ? "good" : "accent" }),
    ];
    return stacked(
      paragraph([[runner.name, BOLD]], { width: LANE_WIDTH, size: 15 }),
      queensBoard(runner, settings.n, LANE_WIDTH),
      { width: LANE_WIDTH, height: 10, draw: () => distance },
      paragraph([[words.race.steps(position), BOLD]], { width: LANE_WIDTH, size: 15 }),
      smallPrint([[found]], LANE_WIDTH),
    );
  });
  return abreast(first, second);
}

/** @type {(scene: Scene<any>, moves: any[], side: number) => Content} */
function thumbnail(scene, moves, side) {
  const { problem, n } = scene.settings;
  if (problem === "queens") return chessboard(n, side, { queens: moves });
  if (problem === "sudoku") return sudokuGrid(scene, side, moves);
  if (scene.facts?.n)
    return chessboard(scene.facts.n, side, {
      queens: moves.map((it) => squareOf(scene.facts, it)),
    });
  const written = `${scene.problem.thumbnail(scene, moves)}`;
  const lines = wrapped([[written]], side - 8, (it) => proseWidth(it, 13));
  const most = Math.floor(side / 17);
  const shown = lines.length > most ? [...lines.slice(0, most - 1), "…"] : lines;
  return shown.map((line, index) =>
    centredText(side / 2, side / 2 + 17 * (index + 0.5 - shown.length / 2), 13, line),
  );
}

/** @type {(scene: Scene<any>, ending: NonNullable<ReturnType<typeof endingOf>>) => Block} */
function solutions(scene, { solutions, more, columns }) {
  const cell = (BOARD_WIDTH - 24) / columns;
  const side = cell - 16;
  const cells = [
    ...solutions.map((moves) => [
      moves && thumbnail(scene, moves, side),
      rect(0, 0, side, side, pen("good", 2)),
    ]),
    ...(more ? [centredText(side / 2, side / 2, 15, more)] : []),
  ];
  const top = 16 + (cell * (columns - Math.ceil(cells.length / columns))) / 2;
  return {
    width: BOARD_WIDTH,
    height: BOARD_WIDTH - 12,
    draw: () =>
      cells.map((it, index) =>
        moved(20 + cell * (index % columns), top + cell * Math.floor(index / columns), it),
      ),
  };
}

/** @type {(scene: Scene<any>) => Block} */
function recorded(scene) {
  const [{ n, search, texts }, lists, note] = [scene.facts, tilesOf(scene), gridNote(scene)];
  const grid = !n && search?.grid;
  return stacked(
    n > 0 && queensBoard(scene, n, BOARD_WIDTH),
    grid && smallPrint([[texts[grid.name] ?? "", BOLD]], BOARD_WIDTH),
    grid && centred(recordedGrid(gridDrawing(scene, grid), BOARD_WIDTH)),
    Boolean(note) && smallPrint([[note]], BOARD_WIDTH),
    { ...tilesAbreast(lists, BOARD_WIDTH), width: BOARD_WIDTH },
  );
}

/** @type {(scene: Scene<any>) => Block} */
function stage(scene) {
  const { settings, frame, rival, hand } = scene;
  const ending = endingOf(scene);
  if (ending && !hand) return solutions(scene, ending);
  if (rival) return race(scene, rival);
  if (settings.problem === "recording") return recorded(scene);
  if (settings.n) return queensBoard(scene, settings.n, BOARD_WIDTH);
  if (settings.problem === "sudoku") {
    const last = frame.isFinished ? null : frame.last;
    const content = (/** @type {number} */ side) => sudokuGrid(scene, side, frame.moves, last);
    return numberedGrid({ n: 9, base: settings.base, width: BOARD_WIDTH, content });
  }
  return listBoard(Object(scene.problem.drawing?.(scene)), BOARD_WIDTH);
}

/** @type {(scene: QueensScene) => Block | undefined} what the mistake is, and the key to its sign */
function mistake({ settings, facts, words }) {
  if (!settings.mistake) return;
  const [title, sentence] = [
    words.mistake.title(),
    mistakeSentence(words, settings.mistake, settings.base),
  ];
  const meaning = words.mistake.blocked();
  const key = {
    width: 28 + proseWidth(meaning, 13),
    height: 24,
    draw: () => [
      path(`M0 0${SIGNS["!"][1]}`, {
        ...SIGN_PENS.blocked,
        "stroke-width": 0.07,
        transform: "scale(24)",
      }),
      text(28, 12, 13, meaning, { fill: "muted" }),
    ],
  };
  return stacked(
    paragraph([[`${title} `, { fill: "bad", ...BOLD }], [sentence]], {
      width: BOARD_WIDTH,
      size: 13,
    }),
    facts.mistake?.blocksFreeSquares && centred(key),
  );
}

/** @type {(scene: QueensScene) => Block | undefined} */
function workings(scene) {
  const pieces = scene.hand || scene.rival ? undefined : workingsOf(scene);
  /** @type {Run[] | undefined} */
  const runs = pieces?.flatMap(({ line, code, text, isHit }) => [
    [
      [code, text]
        .filter(Boolean)
        .join(" ")
        .replaceAll(" ", line ? "\u00a0" : " "),
      { fill: line ?? "muted", "text-decoration": isHit ? "underline" : undefined },
    ],
    ["\u2002 "],
  ]);
  return runs && paragraph(runs.slice(0, -1), { width: BOARD_WIDTH, size: 12, leastLines: 1.5 });
}

/** @type {(scene: Scene<any>) => Block} */
export const board = (scene) =>
  scene.settings.problem === "queens"
    ? stacked(mistake(scene), centred(stage(scene)), workings(scene))
    : centred(stage(scene));
