// Reads the examples out of the docs, so that what is tested is what is written.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { marked } from "marked";

/** The code blocks under a heading, each with the file that the paragraph before it names last. */
export function codeBlocks(page, heading) {
  const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), "utf8");
  const blocks = [];
  let [isInside, file] = [false];
  for (const token of marked.lexer(text)) {
    if (token.type === "heading") isInside = token.text === heading;
    if (token.type === "paragraph") file = token.text.match(/`([^`]+)`:$/)?.[1];
    if (token.type === "code" && isInside) blocks.push({ file, code: `${token.text}\n` });
  }
  assert.ok(blocks.length, `${page} has no code under "${heading}"`);
  return blocks;
}

export const codeBlock = (page, heading, containing) =>
  codeBlocks(page, heading).find(({ code }) => code.includes(containing)).code;
