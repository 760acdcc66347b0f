// A program's functions, their parameters and who calls whom, from the editor's syntax tree.

/** @import { SyntaxNode } from "@lezer/common" */
/** @import { Runnable } from "./languages.js" */
import { blank, codeOf } from "../runners/clang/source.js";
import { parserOf } from "./languages.js";

/**
 * @typedef {object} Parameter
 * @property {string} name
 * @property {string} type as it is written, or ""
 * @property {boolean} isOptional
 * @property {boolean} [isRest] it takes any number of arguments
 */

/**
 * @typedef {object} Definition
 * @property {string} name a constructor has that of its class
 * @property {number} from where it starts in the source
 * @property {string[]} calls
 * @property {string} owner its class, or ""
 * @property {Definition} [outer] the outermost function that it is inside
 * @property {boolean} isExposed could a line at the end of the program call it?
 * @property {Parameter[]} parameters
 * @property {string} returns its type in C or C++
 */

const FUNCTION =
  /^(Function(Definition|Declaration|Expression)|MethodDeclaration|ArrowFunction|LambdaExpression)$/;
const CLASS = /^Class(Definition|Declaration|Expression)$/;
const NAME = /^((Variable|Property)(Name|Definition)|(Field|Scoped)?Identifier|DestructorName)$/;
const SCOPE =
  /\b(?:(?:class|struct)\s+(\w+)|namespace)[^;(){}=]{0,200}\{|\b(?:public|private|protected)\s*:|[{}]/g;
const ASSIGNS = /^(Assign|VariableDeclaration|PropertyDeclaration|Property$|InitDeclarator)/;

/** @type {(node: SyntaxNode | null, kind: RegExp) => SyntaxNode | null} */
export const around = (node, kind) =>
  !node || kind.test(node.name) ? node : around(node.parent, kind);

/** @type {(node: SyntaxNode | null | undefined) => SyntaxNode[]} */
function childrenOf(node) {
  const children = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) children.push(child);
  return children.filter((it) => !it.name.endsWith("Comment"));
}

/** What a node defines. C wraps that name in its pointers and brackets. @type {(node: SyntaxNode) => SyntaxNode | undefined} */
function nameIn(node) {
  const children = childrenOf(node);
  const declarator = children.find((it) => it.name.endsWith("Declarator"));
  return declarator ? nameIn(declarator) : children.find((it) => NAME.test(it.name));
}

/** A function that is a value has the name of what holds it. */
function nameOf(/** @type {SyntaxNode} */ node) {
  if (!/Arrow|Expression/.test(node.name)) {
    const name = nameIn(node);
    return name?.parent?.getChild("ParamList") || name?.parent?.getChild("ParameterList")
      ? name
      : undefined;
  }
  if (!ASSIGNS.test(node.parent?.name ?? "")) return undefined;
  let holder = node.prevSibling;
  while (holder && !NAME.test(holder.name) && holder.name !== "MemberExpression")
    holder = holder.prevSibling;
  return holder ?? undefined;
}

/** @type {(node: SyntaxNode, source: string) => Parameter[]} */
function declaredParameters(node, source) {
  const declarations = childrenOf(node).filter((it) => it.name.endsWith("ParameterDeclaration"));
  const parameters = declarations.map((it) => {
    const { from, to } = nameIn(it) ?? { from: it.to, to: it.to };
    const [type] = (source.slice(it.from, from) + source.slice(to, it.to)).split("=");
    return { name: source.slice(from, to), type, isOptional: it.name.startsWith("Optional") };
  });
  return parameters.filter((it) => it.type.trim() !== "void");
}

/**
 * Python's and JavaScript's are a flat list. LeetCode's templates may give their types in comments.
 * @type {(node: SyntaxNode | null, source: string, nearby: string) => Parameter[]}
 */
function listedParameters(node, source, nearby) {
  /** @type {Parameter[]} */
  const parameters = [];
  let before = "";
  for (const { name: kind, from, to } of childrenOf(node)) {
    const [text, last] = [source.slice(from, to), parameters[parameters.length - 1]];
    const isRest = ["*", "**", "..."].includes(before);
    if (before === "=") last.isOptional = true;
    else if (kind === "TypeDef") last.type = text.slice(1);
    else if (NAME.test(kind) || kind.endsWith("Pattern")) {
      const word = text.replace(/\W/g, "");
      const comment = nearby.match(`:type ${word}: *(.*)|@param +\\{(.*)\\} +${word}\\b`);
      const type = comment?.[1] ?? comment?.[2] ?? "";
      parameters.push({ name: text, type, isOptional: isRest, isRest });
    }
    before = text;
  }
  return parameters.filter(({ name }, at) => at || !["self", "cls"].includes(name));
}

/**
 * The editor's grammar loses its way in a C++ class at a member such as `int total{};`. So it is
 * given the members without their classes, and the braces say where each one is.
 */
function withoutClasses(/** @type {string} */ source) {
  /** A class's name, or null for a block of code. @type {(string | null)[]} */
  const open = [];
  /** @type {{ from: number, owner: string, isInner: boolean, isCode: boolean }[]} */
  const scopes = [];
  const letters = source.split("");
  for (const { 0: text, 1: name, index: from } of codeOf(source).matchAll(SCOPE)) {
    const opened = text === "{" ? null : (name ?? "");
    const scope = text === "}" ? open.pop() : opened;
    if (text.endsWith("{")) open.push(opened);
    if (scope !== null) letters.splice(from, text.length, ...blank(text));
    const classes = open.filter(Boolean);
    scopes.push({
      from,
      owner: classes[0] ?? "",
      isInner: classes.length > 1,
      isCode: open.includes(null),
    });
  }
  return { text: letters.join(""), scopes };
}

/** @type {(node: SyntaxNode, name: SyntaxNode, source: string, ofClass: string) => Definition} */
function definitionOf(node, name, source, ofClass) {
  const written = (/** @type {SyntaxNode=} */ it) => (it ? source.slice(it.from, it.to) : "");
  const [own, scope] = written(name).split(/::|\./).reverse();
  const declared = name.parent?.getChild("ParameterList");
  const inClass = around(node, CLASS);
  const owner = scope ?? (inClass ? written(nameIn(inClass)) : ofClass);
  const isInner =
    !declared && (around(node.parent, FUNCTION) || around(inClass?.parent ?? null, CLASS));
  const isProperty = name.name === "MemberExpression" || around(node, /^ObjectExpression$/);
  const statement = around(node, /Declaration$|Statement$/) ?? node;
  const comment = statement.prevSibling?.name === "BlockComment" ? statement.prevSibling : node;
  return {
    name: ["__init__", "constructor"].includes(own) ? owner : own,
    from: node.from,
    calls: [],
    owner,
    isExposed: !isInner && !isProperty,
    parameters: declared
      ? declaredParameters(declared, source)
      : listedParameters(node.getChild("ParamList"), source, source.slice(comment.from, node.to)),
    returns: declared ? source.slice(node.from, name.from) : "",
  };
}

/**
 * `used` is what the code outside every function calls, or hands to something that may call it.
 * @type {(source: string, language: Runnable) => { functions: Definition[], used: string[] }}
 */
export function functionsIn(source, language) {
  const isC = language === "c" || language === "cpp";
  const { text, scopes } = isC ? withoutClasses(source) : { text: source, scopes: [] };
  const lastWord = (/** @type {SyntaxNode} */ { from, to }) =>
    source.slice(Math.max(from, to - 100), to).match(/[\p{L}\d_$]*$/u)?.[0] ?? "";
  /** @type {ReturnType<typeof functionsIn>} */
  const found = { functions: [], used: [] };
  /** @type {{ definition: Definition, to: number }[]} */
  const open = [];
  parserOf(language)
    .parse(text)
    .iterate({
      enter({ node }) {
        while (open.length && open[open.length - 1].to <= node.from) open.pop();
        const name = FUNCTION.test(node.name) && nameOf(node);
        const scope = name ? scopes.findLast((it) => it.from < name.from) : undefined;
        const isLambda = node.name === "LambdaExpression";
        // In C, what looks like a function inside another is a macro's loop.
        if (name && (isLambda || !scope?.isCode)) {
          const definition = definitionOf(node, name, text, scope?.owner ?? "");
          definition.outer = open[0]?.definition;
          definition.isExposed &&= !isC || !(isLambda || scope?.isInner);
          found.functions.push(definition);
          const end = scopes.find((it) => !isLambda && it.from > name.from && !it.isCode);
          open.push({ definition, to: end?.from ?? node.to });
        }
        const isCall =
          /^Arg(ument)?List$/.test(node.name) && node.parent?.name !== "ClassDefinition";
        if (!isCall || !node.prevSibling) return;
        const called = lastWord(node.prevSibling);
        if (open.length) open[open.length - 1].definition.calls.push(called);
        else if (!isC) found.used.push(called, ...childrenOf(node).map(lastWord));
      },
    });
  return found;
}
