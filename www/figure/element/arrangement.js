// Which panels stand together, and which take turns behind tabs.

/** @import { Settings } from "./settings.js" */
import { isSidePanel } from "../panels/names.js";

/** Below this width, or on a screen below this height, a side panel has no room beside another. */
const ROOMY = { width: 760, height: 420 };
/** From this width a screen has two panels in a row. It has two rows, and the tree takes one. */
const TWO_ABREAST = 1100;
/** Below this width a workbench shows its picture and its tree by turns. */
const ROOMY_BENCH = 600;

/**
 * @typedef {object} Arrangement
 * @property {string[]} main the board and the controls, and the tree if it stands in for a picture
 * @property {string[]} together
 * @property {string[]} tabs
 * @property {string} tab the one that is open, or ""
 * @property {boolean} isTabbed there is room for one side panel only
 * @property {boolean} fills it has the height of a screen to fill
 * @property {boolean} [isBare] its board has no picture
 * @property {"wide" | "narrow"} [bench] a wide workbench opens no tab until one is chosen
 */

/**
 * @param {Settings} settings
 * @param {{ purpose: string, isBare: boolean }} figure
 * @param {() => { width: number, height: number }} measure
 * @returns {Arrangement}
 */
export function arrange({ panels, layout, mode, tab }, { purpose, isBare }, measure) {
  const [names, fills] = [panels.split(" "), Boolean(purpose)];
  const isTreeMain = isBare && names.includes("board") && purpose !== "workbench";
  const isSide = (/** @type {string} */ name) =>
    isSidePanel(name) && !(isTreeMain && name === "tree");
  const main = names.filter((name) => !isSide(name));
  // Queens placed by hand have no search for the side panels to show.
  const side = mode === "place" ? [] : names.filter(isSide);
  const [tree, others] = [side.filter((it) => it === "tree"), side.filter((it) => it !== "tree")];
  const plain = { main, together: side, tabs: [], tab: "", isTabbed: false, fills, isBare };
  /** @type {(together: string[], tabs: string[], first?: string) => Arrangement} */
  const withTabs = (together, tabs, first = tabs[0] ?? "") => ({
    ...plain,
    together,
    tabs,
    tab: tabs.includes(tab) ? tab : first,
  });
  if (purpose === "workbench") {
    if (measure().width >= ROOMY_BENCH) return { ...withTabs(tree, others, ""), bench: "wide" };
    return { ...withTabs([], [...(isBare ? [] : ["board"]), ...tree, ...others]), bench: "narrow" };
  }
  if (!fills && layout !== "tabs") return plain;

  const { width, height } = measure();
  if (width < ROOMY.width || (fills && (height < ROOMY.height || height > width))) {
    return { ...(side.length > 1 ? withTabs([], side) : plain), isTabbed: true };
  }
  if (!fills) return plain;
  const slots = (width < TWO_ABREAST ? 1 : 2) * (tree.length ? 1 : 2);
  const tabs = others.length > slots ? others.splice(slots - 1) : [];
  return withTabs([...tree, ...others], tabs);
}
