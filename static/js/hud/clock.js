// The timer. It runs only while the board can be played: a game is under way, the engine answers,
// the tab is visible and no dialog is open.

import * as storage from "../bridge/storage.js";
import { byId, setText } from "../dom.js";

let id = "";
let banked = 0;
/** When the present stretch of play began. @type {number | null} */
let since = null;
let running = false;
let live = false;
let covered = false;
let timer = 0;

const elapsed = () => Math.round(banked + (since === null ? 0 : performance.now() - since));

/** The time played, for Python to store with the game. */
export function reading() {
  return { id, elapsed: elapsed() };
}

function tick() {
  clearTimeout(timer);
  banked = elapsed();
  since = running && live && !covered && !document.hidden ? performance.now() : null;
  const seconds = Math.floor(banked / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const text = parts.map((part) => String(part).padStart(2, "0")).join(":");
  const face = byId("timer");
  setText(face, text.replace(/^00:/, "").replace(/^0/, ""));
  if (since !== null && !face.hidden) timer = window.setTimeout(tick, 1000 - (banked % 1000));
}

/** @param {import("../types").View} view */
export function drawClock(view) {
  if (view.id !== id) {
    const left = /** @type {{id?: unknown, elapsed?: unknown} | null} */ (storage.cached("clock"));
    const kept = left?.id === view.id && view.running ? Number(left.elapsed) : 0;
    [id, banked, since] = [view.id, Number.isSafeInteger(kept) ? kept : 0, null];
  }
  if (view.elapsed > elapsed() || !view.running) [banked, since] = [view.elapsed, null];
  running = view.running;
  byId("timer").hidden = !(view.settings.timer && view.timed);
  tick();
}

/** @param {boolean} answers whether a move could be made now */
export function followEngine(answers) {
  live = answers;
  tick();
}

/** @param {boolean} open whether a dialog covers the board */
export function followDialog(open) {
  covered = open;
  tick();
}

// Python cannot be asked while the page unloads, so the time since the last move is kept here.
function pause() {
  tick();
  if (running) storage.cache("clock", reading());
}
document.addEventListener("visibilitychange", pause);
addEventListener("pagehide", pause);
