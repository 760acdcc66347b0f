const BURST = 20;
const MILLISECONDS_EACH = 400;

/**
 * Browsers refuse a page that rewrites its URL too often; Safari, 100 times in 30 seconds.
 * This lets a burst of calls through at once, then paces them, and never loses the last.
 * @param {() => void} action
 */
export function rationed(action) {
  let paidUntil = 0;
  let isWaiting = false;
  return () => {
    if (isWaiting) return;
    const now = performance.now();
    const wait = paidUntil - now - BURST * MILLISECONDS_EACH;
    const act = () => {
      isWaiting = false;
      paidUntil = Math.max(paidUntil, performance.now()) + MILLISECONDS_EACH;
      action();
    };
    isWaiting = wait > 0;
    if (isWaiting) setTimeout(act, wait);
    else act();
  };
}
