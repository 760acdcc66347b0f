// npm start: builds the site and serves it.

import { stop } from "./shell.js";

await import("./build.js");
const { dist } = await import("./build/site.js");
const { serve } = await import("./serve.js");

const { PORT } = process.env;
const { url } = await serve(dist, { port: Number(PORT ?? 8080) }).catch((error) =>
  PORT ? stop(`can't serve on port ${PORT}: ${error.message}`) : serve(dist),
);
console.log(`queenstep is at ${url}`);
