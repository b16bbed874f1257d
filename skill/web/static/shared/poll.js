// Asks again and again, but not while the page is hidden, and not once nothing is happening.

const SLOW_AFTER_MS = 2 * 60_000;
const SLOWER = 4;
const SLOWEST_MS = 8000;
const STOP_AFTER_MS = 10 * 60_000;
// A long rest is taken in steps, so that it can be cut short.
const STEP_MS = 1000;

/**
 * @param {() => Promise<boolean>} check resolves to whether anything changed. A touch or a key
 *   counts as a change too.
 * @param {number | (() => number)} everyMs
 * @param {(isAsleep: boolean) => void} showAsleep
 */
export function poll(check, everyMs, showAsleep) {
  let lastChange = Date.now();
  let isRunning = false;
  let restMs = 0;

  async function run() {
    isRunning = true;
    showAsleep(false);
    while (!document.hidden && Date.now() - lastChange < STOP_AFTER_MS) {
      if (restMs <= 0) {
        if (await check()) lastChange = Date.now();
        restMs = typeof everyMs === "number" ? everyMs : everyMs();
        if (Date.now() - lastChange > SLOW_AFTER_MS) restMs = Math.min(restMs * SLOWER, SLOWEST_MS);
      }
      await new Promise((done) => setTimeout(done, Math.min(restMs, STEP_MS)));
      restMs -= STEP_MS;
    }
    showAsleep(true);
    isRunning = false;
    restMs = 0;
  }

  function wake() {
    lastChange = Date.now();
    if (!isRunning) run();
  }

  function catchUp() {
    restMs = 0;
    wake();
  }

  for (const event of ["pointerdown", "keydown"]) document.addEventListener(event, wake);
  document.addEventListener("visibilitychange", catchUp);
  window.addEventListener("online", catchUp);
  wake();
  return wake;
}
