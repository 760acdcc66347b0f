// Every attribute of the elements. A problem's own come from its folder.

/** @import { Attribute } from "../common/attribute-kinds.js" */
import { choice, choices, flag, tidy, whole } from "../common/attribute-kinds.js";
import { FORMATS, MAX_POSITION } from "../engine/names.js";
import { openRecording } from "../engine/recording/format.js";
import { CONTROLS } from "../panels/controls/names.js";
import { PANEL_NAMES, RECORDING_PANELS } from "../panels/names.js";
import { PROBLEM_NAMES, PROBLEMS } from "../problems/index.js";
import { LANGUAGE_NAMES } from "../problems/listing.js";

export const SHARED_ATTRIBUTES = {
  position: whole(0, 0, MAX_POSITION),
  until: whole(null, 0, MAX_POSITION),
  loop: flag,
  autoplay: flag,
  /** @type {Attribute<number | "max">} */
  speed: {
    fallback: 2,
    read(text) {
      const speed = tidy(text);
      if (speed === "max") return speed;
      return /^\d*\.?\d+$/.test(speed) && +speed >= 0.5 ? +speed : undefined;
    },
    allowed: (errors) => errors.speed(),
  },
  panels: choices(PANEL_NAMES, "board controls"),
  controls: choices(CONTROLS, CONTROLS.join(" ")),
  layout: choice(["all", "tabs"], "all"),
  tab: choice([...new Set([...PANEL_NAMES, ...RECORDING_PANELS])], ""),
  tree: choice(["walked", "pruned"], "walked"),
  code: choice(Object.keys(LANGUAGE_NAMES), "python"),
  format: choice(FORMATS, "solutions"),
  grouped: flag,
  theme: choice(["auto", "light", "dark"], "auto"),
  base: whole(0, 0, 1),
};

export const QUEENS_ATTRIBUTES = { ...SHARED_ATTRIBUTES, ...PROBLEMS.queens.attributes };

const OTHER_PROBLEMS = PROBLEM_NAMES.filter((name) => name !== "queens");

export const SEARCH_ATTRIBUTES = {
  ...SHARED_ATTRIBUTES,
  problem: choice(OTHER_PROBLEMS, "sudoku"),
  ...Object.fromEntries(
    OTHER_PROBLEMS.flatMap((name) => Object.entries(PROBLEMS[name].attributes)),
  ),
};

export const TRACE_ATTRIBUTES = {
  ...SHARED_ATTRIBUTES,
  panels: choices(RECORDING_PANELS, SHARED_ATTRIBUTES.panels.fallback),
  /** @type {Attribute<string>} */
  recording: { fallback: "", read: (text) => text, open: openRecording },
};
