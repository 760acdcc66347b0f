// A sentence for each fact about a run. What stands between backticks is set as code.

/** @import { Fact, Passed, Square, Test } from "#generated/review.js" */
import { grouped } from "../../figure/common/format.js";

const code = (/** @type {string} */ text) => `\`${text}\``;

/** @param {Test | null} test */
function seen(test) {
  if (test?.asked) {
    const [name, result, line] = test.asked;
    return ` ${code(name)} returned ${result ? code(result) : "nothing"}, at line ${line}.`;
  }
  const values = test?.values.map(([name, value]) => code(`${name} = ${value}`));
  return values?.length ? ` It saw ${values.join(", ")}.` : "";
}

/** @type {(how: Passed, line: number, choice: string) => string} */
function passed(how, line, choice) {
  if (how.kind === "refused")
    return `The test on line ${line} turned ${choice} away.${seen(how.test)}`;
  if (how.kind === "returned")
    return `After the test on line ${line}, the call returned without trying ${choice}.${seen(how.test)}`;
  if (how.kind === "loopEnded") return `The loop on line ${line} ended without taking ${choice}.`;
  return how.kind === "loopLeft"
    ? `Line ${line} left the loop without taking ${choice}.`
    : `This call never went on with ${choice}.`;
}

export default {
  /** @type {{ [Kind in Fact["kind"]]: (fact: Extract<Fact, { kind: Kind }>, line: number, at: (square: Square) => string) => string }} */
  sentences: {
    repeatedCall: ({ call }, line) =>
      `Line ${line} called ${code(call)} with the same values as a call that is still waiting for it.`,
    wentOn: (_, line) =>
      `This call had found an answer at line ${line}, and then went on to its loop.`,
    unset: ({ place }, line) =>
      `Line ${line} read ${code(place)} before it had been given a value.`,
    changedAfterStoring: ({ stored, changed, now }, line) =>
      `Line ${line} stored the list itself, as ${code(stored)}. Line ${changed} changed it afterwards, and what was stored is now ${code(now)}.`,
    sharedRows: ({ variable, changed }, line) =>
      `Line ${line} made ${code(variable)}. Line ${changed} then changed all its rows at once, as if they were one list.`,
    neverRan: ({ functions }) => `${functions.map(code).join(" and ")} never ran.`,
    neverDeeper: ({ test }, line) =>
      `The search never went deeper than its first call. It turned back at the test on line ${line}.${seen(test)}`,
    leftSet: ({ place, value }, line) =>
      `Line ${line} set ${code(place)} to ${code(value)}. That call has returned, and it is still ${code(value)}.`,
    leftIn: ({ variable, item }, line) =>
      `Line ${line} added ${code(item)} to ${code(variable)}. That call has returned, and it is still there.`,
    ignoredResult: ({ function: name, result }, line) =>
      result
        ? `${code(name)} returned ${code(result)} to line ${line}, which did nothing with it.`
        : `Line ${line} called ${code(name)} and did nothing with the result, so that call never ran.`,
    lostResult: ({ function: name, result, passedOn }, line) =>
      `${code(name)} returned ${code(result)} to line ${line}, and that call then returned ${passedOn ? code(passedOn) : "nothing"}.`,
    unreported: (_, line) =>
      `This board is a solution. After the test on line ${line}, it wasn't printed, stored or counted.`,
    attacked({ attack, test, isAnswer, isStored }, line, at) {
      const [to, from] = [at(attack.to), at(attack.from)];
      const along = attack.line === "antidiagonal" ? "diagonal" : attack.line;
      const what = isStored
        ? `${isAnswer ? "the program accepted a board" : "the search went on"} with a queen on ${to}. The queen on ${from} attacks her along a ${along}.`
        : `the search chose ${to}. It had already chosen ${from}, on the same ${along}.`;
      return `${test ? `After the test on line ${line}` : `From line ${line}`}, ${what}${seen(test)}`;
    },
    repeated: ({ answer, earlier }, line) =>
      earlier
        ? `Line ${line} found ${code(answer)} here. It has the same items as ${code(earlier)}, which was found earlier by another path.`
        : `Line ${line} found ${answer ? code(answer) : "this solution"} here. It was found earlier too, by another path.`,
    unexpected: ({ answer }, line) =>
      `Line ${line} found ${code(answer)} here, which isn't expected.`,
    passedSquare: ({ square, how }, line, at) =>
      `${at(square)} is safe here, and leads to a solution. ${passed(how, line, "it")}`,
    passedAnswer: ({ answer, path, next, how }, line) =>
      next === null
        ? `The search reached ${code(answer)}, which is missing, and made nothing of it after the test on line ${line}.`
        : `${code(answer)} is missing. ${path.length ? `The search got as far as ${code(path.join(", "))}. ` : ""}${passed(how, line, code(next))}`,
  },
  note: "Note: ",
  others: (/** @type {number} */ count) =>
    `${count} more ${count === 1 ? "thing" : "things"} that happened`,
  show: "Show",
  /** @type {(reached: number, all: number) => string} */
  reached: (reached, all) =>
    reached === all
      ? `It reached ${all === 1 ? "the one solution" : `all ${grouped(all)} solutions`}. `
      : `It reached ${grouped(reached)} of the ${grouped(all)} solutions. `,
  attackInOutput: (/** @type {number} */ board) =>
    `On board ${board} of the output, two queens attack each other.`,
};
