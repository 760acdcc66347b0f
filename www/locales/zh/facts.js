/** @import { Passed, Test } from "#generated/review.js" */
import { grouped } from "../../figure/common/format.js";

const code = (/** @type {string} */ text) => `\`${text}\``;

/** @type {Record<string, string>} */
const LINES = {
  row: "同一行",
  column: "同一列",
  diagonal: "同一条斜线",
  antidiagonal: "同一条斜线",
};

/** @param {Test | null} test */
function seen(test) {
  if (test?.asked) {
    const [name, result, line] = test.asked;
    return `${code(name)} 在第 ${line} 行${result ? `返回了 ${code(result)}` : "结束，没有返回值"}。`;
  }
  const values = test?.values.map(([name, value]) => code(`${name} = ${value}`));
  return values?.length ? `当时 ${values.join("，")}。` : "";
}

/** @type {(how: Passed, line: number, choice: string) => string} */
function passed(how, line, choice) {
  if (how.kind === "refused") return `第 ${line} 行的判断排除了${choice}。${seen(how.test)}`;
  if (how.kind === "returned")
    return `经过第 ${line} 行的判断，这次调用没有试${choice}就返回了。${seen(how.test)}`;
  if (how.kind === "loopEnded") return `第 ${line} 行的循环结束了，没有选${choice}。`;
  return how.kind === "loopLeft"
    ? `第 ${line} 行离开了循环，没有选${choice}。`
    : `这次调用没有选${choice}。`;
}

/** @type {typeof import("../en/facts.js").default} */
export default {
  sentences: {
    repeatedCall: ({ call }, line) =>
      `第 ${line} 行调用了 ${code(call)}，各个值都和一次还在等它的调用相同。`,
    wentOn: (_, line) => `这次调用在第 ${line} 行已经找到一个答案，之后又进入了循环。`,
    unset: ({ place }, line) => `第 ${line} 行读取了 ${code(place)}，而它还没有值。`,
    changedAfterStoring: ({ stored, changed, now }, line) =>
      `第 ${line} 行存下的是列表本身，当时是 ${code(stored)}。之后第 ${changed} 行改动了它，存下的答案就变成了 ${code(now)}。`,
    sharedRows: ({ variable, changed }, line) =>
      `第 ${line} 行创建了 ${code(variable)}。之后第 ${changed} 行一次改动了它的每一行，就像它们是同一个列表。`,
    neverRan: ({ functions }) => `${functions.map(code).join(" 和 ")} 从来没有运行过。`,
    neverDeeper: ({ test }, line) =>
      `搜索停在第一次调用里，没有深入。它在第 ${line} 行的判断处折返。${seen(test)}`,
    leftSet: ({ place, value }, line) =>
      `第 ${line} 行把 ${code(place)} 设为 ${code(value)}。那次调用已经返回，它却还是 ${code(value)}。`,
    leftIn: ({ variable, item }, line) =>
      `第 ${line} 行把 ${code(item)} 加进了 ${code(variable)}。那次调用已经返回，它却还在里面。`,
    ignoredResult: ({ function: name, result }, line) =>
      result
        ? `${code(name)} 把 ${code(result)} 返回给第 ${line} 行，这一行却没有用它。`
        : `第 ${line} 行调用了 ${code(name)}，却没有用它的结果，所以那次调用没有运行。`,
    lostResult: ({ function: name, result, passedOn }, line) =>
      `${code(name)} 把 ${code(result)} 返回给第 ${line} 行，之后这次调用却${passedOn ? `返回了 ${code(passedOn)}` : "什么也没有返回"}。`,
    unreported: (_, line) =>
      `这个棋盘是一个解。经过第 ${line} 行的判断，它没有被输出、存下或计数。`,
    attacked({ attack, test, isAnswer, isStored }, line, at) {
      const [to, from, along] = [at(attack.to), at(attack.from), LINES[attack.line]];
      const what = isStored
        ? `${isAnswer ? `程序接受了一个在 ${to} 有皇后的棋盘` : `搜索带着 ${to} 的皇后继续了下去`}。她和 ${from} 的皇后在${along}上。`
        : `搜索选了 ${to}。它先前已经选了${along}上的 ${from}。`;
      return `${test ? `经过第 ${line} 行的判断` : `从第 ${line} 行起`}，${what}${seen(test)}`;
    },
    repeated: ({ answer, earlier }, line) =>
      earlier
        ? `第 ${line} 行在这里找到了 ${code(answer)}。它和先前从另一条路找到的 ${code(earlier)} 元素相同。`
        : `第 ${line} 行在这里找到了${answer ? ` ${code(answer)}` : "这个解"}。先前从另一条路也找到过它。`,
    unexpected: ({ answer }, line) => `第 ${line} 行在这里找到了 ${code(answer)}，它不在预期之中。`,
    passedSquare: ({ square, how }, line, at) =>
      `${at(square)} 这时是安全的，而且通向一个解。${passed(how, line, "它")}`,
    passedAnswer: ({ answer, path, next, how }, line) =>
      next === null
        ? `搜索到达过缺少的 ${code(answer)}，但经过第 ${line} 行的判断，没有把它当作答案。`
        : `缺少 ${code(answer)}。${path.length ? `搜索走到了 ${code(path.join(", "))}。` : ""}${passed(how, line, ` ${code(next)} `)}`,
  },
  note: "提示：",
  others: (count) => `还发生了 ${count} 件事`,
  show: "查看",
  reached: (reached, all) =>
    reached === all
      ? `它到达了全部 ${grouped(all)} 个解。`
      : `它到达了 ${grouped(all)} 个解中的 ${grouped(reached)} 个。`,
  attackInOutput: (board) => `输出的第 ${board} 个棋盘上，有两个皇后互相攻击。`,
};
