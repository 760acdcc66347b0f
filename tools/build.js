// npm run build: leaves a static site in dist/.

import { setUp } from "./setup.js";

setUp();
const { buildWasm } = await import("./build/wasm.js");
const { buildWorkers } = await import("./build/workers.js");
buildWasm();
await buildWorkers();
