/** The puzzle that `<dfs-search>` shows when it is given none. It has three dead ends. */
export const FIRST_PUZZLE =
  "82316....1.427.6835.7..314.9.1.523677856.192463249.8.1.563..7.8479.182.6....26495";
