// How the benchmarks measure and print.

/** The shortest of several runs, in milliseconds. */
export function bestTime(/** @type {() => unknown} */ work, rounds = 5) {
  const times = Array.from({ length: rounds }, () => {
    const began = performance.now();
    work();
    return performance.now() - began;
  });
  return Math.min(...times);
}

export const median = (/** @type {number[]} */ values) =>
  values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * @param {string} finding
 * @param {string} target
 * @param {boolean} isMet
 */
export function report(finding, target, isMet) {
  console.log(`${finding} (target: ${target}; ${isMet ? "met" : "MISSED"})`);
}
