// The Embed button in the playground's header, and the dialog that it opens.

/** @import { Playground } from "../playground.js" */

/** @param {Playground} _playground */
export function startEmbedDialog(_playground) {}
