// What the code panel shows of one of our listings, as plain data.

/** @import { Scene } from "../../drawing/scene.js" */
import { kept } from "../../drawing/kept.js";
import { assignments } from "../../drawing/widgets.js";
import { languagesOf, listing } from "../../problems/listing.js";

/** In characters: the room for "3 calls wait" beside the recursive call. */
const NOTE_WIDTH = 13;

/** A listing is made once, and not for each step. */
const madeFor = kept(() => /** @type {Record<string, ReturnType<typeof listing>>} */ ({}));

/** @param {Scene} scene */
export function listingOf(scene) {
  const { problem, settings, words } = scene;
  const { last, calls } = scene.frame;
  const program = problem.program?.(scene) ?? "";
  const languages = languagesOf(program);
  const language = languages.find((it) => it === settings.code) ?? languages[0];
  const [made, key] = [madeFor(scene.run), language + settings.base];
  made[key] ??= listing(program, language, settings.base);

  const innermost = calls.at(-1);
  const variables = innermost && problem.call(scene, innermost);
  const values = Object.entries({ ...variables?.given, ...variables?.loop }).filter(
    ([name, value]) => name !== value,
  );
  const { lines, source } = made[key];
  const entry = lines.findIndex((it) => it.steps.includes("enter"));
  return {
    languages,
    language,
    source,
    /** How many lines stand before the function that searches, with the blank one between. */
    helperLines: lines.findLastIndex((it, index) => index < entry && !it.tokens.length) + 1,
    values: assignments(Object.fromEntries(values)),
    lines: lines.map(({ tokens, steps, change }) => ({
      tokens,
      width: tokens.reduce(
        (sum, [text]) => sum + text.length,
        steps.includes("call") ? NOTE_WIDTH : 0,
      ),
      change,
      isCurrent: Boolean(last && steps.includes(last.kind)),
      waiting:
        steps.includes("call") && innermost?.depth ? words.panel.waiting(innermost.depth) : "",
    })),
  };
}
