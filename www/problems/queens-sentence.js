// The one sentence that explains a step of N-Queens.

/** @import { Attack, Picture, Square, Step } from "#generated/search.js" */
/** @import { Scene } from "../element/scene.js" */

export const isBruteForce = (/** @type {Scene} */ { settings }) =>
  ["squares", "rows", "permutations"].includes(settings.strategy);

/** @type {(a: Square, b: Square) => boolean} */
export const isSame = (a, b) => a.row === b.row && a.col === b.col;

/** @type {(attacks: Attack[], square: Square) => Attack[]} */
export const attacksOn = (attacks, square) => attacks.filter(({ to }) => isSame(to, square));

/**
 * @param {Scene} scene
 * @param {Attack[]} attacks
 */
export function attackers({ words, at }, attacks) {
  const oneALine = attacks.filter(
    (it, index) => attacks.findIndex(({ line }) => line === it.line) === index,
  );
  return words.list(
    oneALine.map(({ from, line }) => words.queens.attacker(at(from), words.lines[line])),
  );
}

/** @param {Scene} scene */
export function queensSentence(scene) {
  const { words, state, settings, run } = scene;
  if (!state.last) return words.queens.start(settings.n);
  const fault = settings.mistake && faultSentence(scene, state.last);
  if (fault) return fault;
  if (run.isFinished()) return state.counts.solution ? undefined : words.queens.none(settings.n);
  return stepSentence(scene, state.last);
}

/**
 * @param {Scene} scene
 * @param {Step} step
 */
function stepSentence(scene, { kind, depth }) {
  const {
    words: { queens: say },
    settings: { n, base, strategy },
    state,
    move,
    at,
  } = scene;
  /** @type {Picture} */
  const { attacks, nextRow } = scene.picture;
  const isBlind = isBruteForce(scene);
  switch (kind) {
    case "enter":
      if (depth === n) return say.enterFull();
      if (isBlind) return say.enterBlind(depth + 1);
      return (strategy === "fewest" ? say.enterFewest : say.enter)(nextRow + base);
    case "conflict":
      return say.conflict(at(move), attackers(scene, attacksOn(attacks, move)));
    case "place":
      return (isBlind ? say.placeBlind : say.place)(at(move));
    case "backtrack":
      return say.backtrack(at(move));
    case "solution":
      return say.solution(state.counts.solution);
    case "reject":
      return say.reject(attacks.length);
    case "exhausted":
      return strategy === "squares" ? say.exhaustedBlind(depth + 1) : say.exhausted(nextRow + base);
  }
}

/**
 * What a faulty program gets wrong in this step, if anything.
 * @param {Scene} scene
 * @param {Step} step
 */
function faultSentence(scene, { kind, depth }) {
  const {
    words,
    settings: { n, base, mistake },
    state: { counts },
    move,
    at,
    run,
  } = scene;
  /** @type {Picture} */
  const {
    attacks,
    falseAlarms: [alarm],
    marks,
  } = scene.picture;
  const say = words.mistake;
  if (run.isFinished())
    return mistake === "stops-at-first" && counts.solution
      ? say.stopped()
      : say.end(counts.solution);
  if (alarm)
    return (alarm.stale ? say.stale : say.falseAlarm)(
      at(move),
      words.lines[alarm.line],
      at(alarm.queen),
    );
  const missed = kind === "place" ? attacksOn(attacks, move) : [];
  if (missed.length) return say.missed(at(move), attackers(scene, missed));
  if (kind === "solution" && (attacks.length || depth < n))
    return say.falseSolution(counts.solution);
  if (kind === "backtrack" && marks.some((mark) => mark.stale)) return say.leftBehind(at(move));
  if (kind === "backtrack" && mistake === "shared-board" && counts.solution)
    return say.spoiled(at(move));
  if (kind === "exhausted" && run.calls(1, 0)[0].candidates < n) return say.gaveUp(depth + base);
}
