// dist/solver.js: the step API, with no DOM, ready once imported.

import { loadDiagnoser } from "./diagnose.js";
import { loadSolver } from "./wasm.js";

await Promise.all([loadSolver(), loadDiagnoser()]);

export { countSolutions } from "./count.js";
export { diagnose } from "./diagnose.js";
export { createSearch } from "./search.js";
export { transcript } from "./transcript.js";
