// npm run build: leaves a static site in dist/.

import { setUp } from "./setup.js";

setUp();
const { buildWasm } = await import("./build/wasm.js");
const { buildWorkers } = await import("./build/workers.js");
const { buildListings } = await import("./build/listings.js");
buildWasm();
await buildListings();
await buildWorkers();
const { buildSite } = await import("./build/site.js");
await buildSite();
