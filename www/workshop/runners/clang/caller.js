// What a judge such as LeetCode puts around a function that has no `main`. The values cross at run
// time, through the hooks in values.js, so that another input needs no compiling.

/** @import { Call, Signature } from "../types.js" */
import { shapeOf } from "../shape.js";
import { conventionsOf } from "./conventions.js";

const C_HEADERS = "assert ctype float limits math stdbool stdint stdio stdlib string time"
  .split(" ")
  .map((it) => `#include <${it}.h>\n`)
  .join("");

const HOOKS = `
#define __HOOK(name) __attribute__((import_module("caller"), import_name(#name))) __##name
bool __HOOK(next_call)(void);
int __HOOK(take_size)(void);
double __HOOK(take_number)(void);
void __HOOK(open_list)(void);
void __HOOK(close_list)(void);
void __HOOK(give_integer)(long long);
void __HOOK(give_number)(double);
void __HOOK(give_boolean)(bool);
void __HOOK(give_character)(int);
void __HOOK(give_string)(const char *);
void __HOOK(end_call)(void);
void __HOOK(refuse)(void);
`;

const TEMPLATES = `
using namespace std;
template <class T> void __take(T &value) {
  if constexpr (is_arithmetic_v<T>) value = __take_number();
  else __refuse();
}
inline void __take(string &text) {
  for (int left = __take_size(); left > 0; left--) text += char(__take_number());
}
template <class T> void __take(vector<T> &list) {
  for (int left = __take_size(); left > 0; left--) {
    T item{};
    __take(item), list.push_back(item);
  }
}
template <class T> auto __give_items(const T &list, int) -> decltype(void(list.begin()));
template <class T> void __give_items(const T &, ...) { __refuse(); }
template <class A, class B> void __give_items(const pair<A, B> &both, int);
template <class T> void __give(const T &value) {
  if constexpr (is_same_v<T, bool>) __give_boolean(value);
  else if constexpr (is_same_v<T, char>) __give_character(value);
  else if constexpr (is_same_v<T, string>) __give_string(value.c_str());
  else if constexpr (is_integral_v<T>) __give_integer(value);
  else if constexpr (is_arithmetic_v<T>) __give_number(value);
  else __open_list(), __give_items(value, 0), __close_list();
}
template <class T> auto __give_items(const T &list, int) -> decltype(void(list.begin())) {
  for (auto &&item : list) __give<typename T::value_type>(item);
}
template <class A, class B> void __give_items(const pair<A, B> &both, int) {
  __give(both.first), __give(both.second);
}
`;

/** C has no templates, so these two write the loops for its pointers. @type {(place: string, depth: number, isText: boolean) => string} */
function taking(place, depth, isText) {
  if (!depth) return `${place} = __take_number();`;
  const [size, at] = [`__size${depth}`, `__at${depth}`];
  const room = isText && depth === 1 ? `${size} + 1` : size;
  return `{ signed ${size} = __take_size();
    ${place} = (__typeof__(${place}))calloc(${room}, sizeof *${place});
    for (signed ${at} = 0; ${at} < ${size}; ${at}++) ${taking(`${place}[${at}]`, depth - 1, isText)} }`;
}

/** @type {(value: string, shape: ReturnType<typeof shapeOf>, sizes: string[]) => string} */
function giving(value, { depth, kind }, [size, ...inner]) {
  if (!depth) return kind ? `__give_${kind}(${value});` : "__refuse();";
  if (!size) return `__give_string(${kind === "character" && depth === 1 ? value : '""'});`;
  const at = `__at${depth}`;
  const item = giving(
    `${value}[${at}]`,
    { depth: depth - 1, kind },
    inner.map((it) => `${it}[${at}]`),
  );
  return `{ __open_list(); for (signed ${at} = 0; ${at} < ${size}; ${at}++) ${item} __close_list(); }`;
}

/** @type {(language: string, call: Call, signature: Signature) => string} */
function callingCode(language, { name, owner, arguments: [values] }, signature) {
  const conventions = conventionsOf(signature);
  if (!conventions) return "__refuse();";
  // The parameters that are left have default values.
  const [asked, { resultSizes }] = [conventions.asked.slice(0, values?.length), conventions];
  const isPlainC = (/** @type {string} */ type) => language === "c" || /[*[]/.test(type);
  /** @type {(value: string, type: string, sizes: string[]) => string} */
  const give = (value, type, sizes) =>
    isPlainC(type) ? giving(value, shapeOf(type), sizes) : `__give(${value});`;

  const [takes, gives, passed] = /** @type {string[][]} */ ([[], [], []]);
  for (const { type, name } of asked.flatMap((it) => [it, ...it.sizes])) {
    const [variable, { depth, kind }] = [`__argument${passed.length}`, shapeOf(type)];
    const held = type.replace(/\bconst\b/g, "").replace(/\[\s*\]/, "*");
    takes.push(
      isPlainC(type)
        ? `${held} ${variable}; ${taking(variable, depth, kind === "character")}`
        : `decay_t<${type}> ${variable}{}; __take(${variable});`,
    );
    const sizes = asked.find((it) => it.name === name)?.sizes;
    passed.push(variable);
    const sizeNames = sizes?.map((_, at) => `__argument${passed.length + at}`);
    if (sizeNames) gives.push(give(variable, type, sizeNames));
  }
  const sizes = ["__count", "__counts"].slice(0, resultSizes.length);
  const callee = owner ? `(new ${owner}())->${name}` : name;
  const called = `${callee}(${[...passed, ...sizes.map((it) => `&${it}`)]})`;
  const listed = (/** @type {string} */ code) => `__open_list(); ${code} __close_list();`;
  const result = /\bvoid\b/.test(signature.returns)
    ? `${called};`
    : `${language === "c" ? "__auto_type" : "auto"} __result = ${called};
      ${give("__result", signature.returns.trim() || "int", sizes)}`;
  return `signed __count = 0, *__counts = 0; ${takes.join("\n")}
    ${listed(gives.join(""))} ${listed(result)} ${listed(gives.join(""))} __end_call();`;
}

/**
 * The code to compile before and after a program.
 * @type {(language: "c" | "cpp", call: Call | undefined) => { before: string, after: string }}
 */
export function withCaller(language, call) {
  if (!call) return { before: "", after: "" };
  const code = call.signature ? callingCode(language, call, call.signature) : "break;";
  const loop = `while (__next_call()) { ${code} }`;
  // A class may have its own names for the parameters' types.
  const body = call.owner
    ? `struct __Caller : ${call.owner} { static void __run() { ${loop} } }; __Caller::__run();`
    : loop;
  // A program's own main, for trying it at home, is set aside.
  return {
    before: `${language === "c" ? C_HEADERS + HOOKS : HOOKS + TEMPLATES}#define main own_main\n`,
    after: `#undef main\nsigned main() { ${body} }\n`,
  };
}
