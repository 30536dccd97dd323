// `data-busy` on the page tells scripts and tests that something has yet to settle.

/** @typedef {"game" | "double tap" | "refit" | "history"} Cause */

/** @type {Set<Cause>} */
const causes = new Set();

/** @param {Cause} cause @param {boolean} busy */
export function setBusy(cause, busy) {
  if (busy) causes.add(cause);
  else causes.delete(cause);
  document.documentElement.dataset.busy = String(causes.size > 0);
}
