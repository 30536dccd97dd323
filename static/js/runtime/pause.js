/** @param {() => void} listener @param {AbortSignal} signal */
export function onInput(listener, signal) {
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, listener, { capture: true, signal });
}

/**
 * Wait for a pause in play, so that heavy work does not slow a tap.
 * @param {number} length How long the player must have pressed nothing, in milliseconds.
 * @param {number} [patience] After this long, stop waiting for one.
 * @returns {Promise<void>}
 */
export function nextPause(length, patience = Infinity) {
  const latest = performance.now() + patience;
  const listening = new AbortController();
  let timer = 0;
  return new Promise((resolve) => {
    const wait = () => {
      clearTimeout(timer);
      timer = window.setTimeout(end, Math.min(length, latest - performance.now()));
    };
    const end = () => {
      listening.abort();
      resolve();
    };
    onInput(wait, listening.signal);
    wait();
  });
}
