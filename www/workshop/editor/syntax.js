// What the review needs to know of a program's form, from the editor's syntax tree.

/** @import { SyntaxNode } from "@lezer/common" */
/** @import { Syntax } from "#generated/review.js" */
/** @import { Runnable } from "./languages.js" */
import { Text } from "@codemirror/state";
import { around, functionsIn } from "./functions.js";
import { parserOf } from "./languages.js";

const LOOP = /^(For|While|Do)(Statement|RangeLoop)$/;
const STATEMENT = /(Statement|Loop|Declaration)$/;
const VARIABLE = /^(VariableName|Identifier|MemberExpression|FieldExpression)$/;

/** @type {(source: string, language: Runnable) => Syntax} */
export function syntaxOf(source, language) {
  const text = Text.of(source.split("\n"));
  const written = (/** @type {SyntaxNode} */ { from, to }) => source.slice(from, to);
  const lineOf = (/** @type {{ from: number }} */ { from }) => text.lineAt(from).number;
  /** @type {Syntax["lines"]} */
  const lines = Array.from({ length: text.lines }, () => ({
    isLoop: false,
    isTest: false,
    leavesLoop: false,
    names: [],
    ignores: [],
  }));
  const loopMacros = [...source.matchAll(/#\s*define\s+(\w+).*\bfor\b/g)].map((it) => it[1]);
  const { functions } = functionsIn(source, language);

  parserOf(language)
    .parse(source)
    .iterate({
      enter({ node }) {
        const { name, parent } = node;
        const line = lines[lineOf(node) - 1];
        const isKeyword = STATEMENT.test(parent?.name ?? "");
        line.isLoop ||= isKeyword && ["for", "while"].includes(name);
        line.leavesLoop ||= /^(Break|Return)Statement$/.test(name) && Boolean(around(node, LOOP));
        line.isTest ||=
          (isKeyword && ["if", "elif"].includes(name)) || name === "ConditionalExpression";
        if (name === "CallExpression" && node.firstChild) {
          const called = written(node.firstChild).match(/[\w$]*$/)?.[0] ?? "";
          line.isLoop ||= called === "forEach";
          if (parent?.name === "ExpressionStatement") line.ignores.push(called);
        }
        if (VARIABLE.test(name) && node.to - node.from < 40) {
          const variable = written(node).replace("this->", "");
          const statement = around(node, STATEMENT);
          line.isLoop ||= loopMacros.includes(variable) && parent?.name !== "PreprocDirective";
          // A condition may run on over several lines.
          for (const { names } of [line, lines[lineOf(statement ?? node) - 1]])
            if (!names.includes(variable) && names.length < 20) names.push(variable);
        }
      },
    });
  return {
    lines,
    functions: functions.map((it) => ({ name: it.name, line: lineOf(it), calls: it.calls })),
  };
}
