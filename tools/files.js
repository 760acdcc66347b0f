import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { root } from "./shell.js";

/** A text file, with Unix line endings. @param {string[]} path from the project's folder */
export const read = (...path) =>
  readFileSync(resolve(root, ...path), "utf8").replaceAll("\r\n", "\n");

/**
 * The full paths of the files with one of these endings, at any depth.
 * @param {string} folder inside the project
 * @param {string[]} endings
 */
export const filesIn = (folder, ...endings) =>
  readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => endings.some((ending) => name.endsWith(ending)))
    .map((name) => join(root, folder, name))
    .sort();

/**
 * A hash that changes when any of these files does.
 * @param {string[]} paths
 */
export function fingerprint(paths) {
  const hash = createHash("sha256");
  for (const path of paths) hash.update(readFileSync(path));
  return hash.digest("hex");
}
