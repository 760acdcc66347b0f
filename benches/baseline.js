// The yardstick for every speed figure: the usual fast solver in plain JavaScript.

/**
 * @param {number} all a bit for each column
 * @param {number} columns
 * @param {number} left
 * @param {number} right
 * @returns {number}
 */
function fill(all, columns, left, right) {
  if (columns === all) return 1;
  let found = 0;
  let safe = all & ~(columns | left | right);
  while (safe !== 0) {
    const queen = safe & -safe;
    safe ^= queen;
    found += fill(all, columns | queen, (left | queen) << 1, (right | queen) >> 1);
  }
  return found;
}

/**
 * Counts the solutions by recursion on three bit masks. It tries half of the first row,
 * as the other half is its mirror image.
 * @param {number} n
 */
export function countByRecursion(n) {
  const all = (1 << n) - 1;
  let total = 0;
  for (let col = 0; 2 * col < n; col++) {
    const queen = 1 << col;
    const isMiddle = 2 * col + 1 === n;
    total += (isMiddle ? 1 : 2) * fill(all, queen, queen << 1, queen >> 1);
  }
  return total;
}
