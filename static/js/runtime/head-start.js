// Part of boot.js, and so in ES5: starts the Worker before the page's own script has loaded. It
// takes a while to start, and cannot while the board is being drawn.

import { cacheName } from "./cache-name.js";
import { readRelease } from "./read-release.js";

/** Kept in sessionStorage during a start from a snapshot. Found on load, it tells of a crash. */
export var CRASH_MARK = "aces-up:snapshot-on-trial";

function canUseSnapshot() {
  try {
    return Boolean(navigator.serviceWorker.controller) && !sessionStorage.getItem(CRASH_MARK);
  } catch (_absentOrBlocked) {
    return false;
  }
}

/**
 * What the Worker needs to start Python from the offline copy. It is given as the Worker's name,
 * since a message would not be delivered until the page had drawn the board.
 */
function startOptions() {
  var release = readRelease();
  /** @type {import("./types").Start} */
  var start = {
    files: release.engine,
    cache: cacheName(release.id),
    snapshot: true,
    touchPoints: navigator.maxTouchPoints,
  };
  return JSON.stringify(start);
}

export function startWorker() {
  var url = /** @type {HTMLElement} */ (document.currentScript).getAttribute("data-worker");
  if (!url || location.protocol === "file:") return;
  var worker = new Worker(url, { type: "module", name: canUseSnapshot() ? startOptions() : "" });
  /** @type {MessageEvent[]} */
  var messages = [];
  window.earlyWorker = { worker: worker, messages: messages };
  worker.onmessage = function (event) {
    messages.push(event);
  };
  // supervisor.js then starts another, and reports its failure.
  worker.onerror = function (event) {
    event.preventDefault();
    window.earlyWorker = undefined;
  };
}
