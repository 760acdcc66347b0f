// dist/solver.js: the step API, with no DOM, ready once imported.

import { loadSolver } from "./wasm.js";

await loadSolver();

export { createSearch } from "./search.js";
export { transcript } from "./transcript.js";
