// dist/queenstep.js. It may run twice on one page.

import { DfsSearch, NQueens } from "./elements.js";

if (!customElements.get("n-queens")) customElements.define("n-queens", NQueens);
if (!customElements.get("dfs-search")) customElements.define("dfs-search", DfsSearch);
