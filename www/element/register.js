// dist/queenstep.js. It may run twice on one page, or on a server with no DOM.

import { DfsSearch, NQueens } from "./elements.js";

const registry = globalThis.customElements;
if (registry && !registry.get("n-queens")) registry.define("n-queens", NQueens);
if (registry && !registry.get("dfs-search")) registry.define("dfs-search", DfsSearch);
