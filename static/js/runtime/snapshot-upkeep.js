// The page's side of the snapshot: decides whether to trust it, and when to have one made.

import { CRASH_MARK } from "./head-start.js";
import { offlineCopy, whenKeptOffline } from "./offline.js";
import { nextPause, onInput } from "./pause.js";
import { release } from "./release.js";
import { discardSnapshot, hasSnapshot } from "./snapshot-store.js";

/** @import { ToWorker } from "./types" */

const PAUSE_MS = 3000;
const PATIENCE_MS = 120_000;
/** Free storage below which the game does without: many times a snapshot, an update and the saves. */
const ROOM_BYTES = 150_000_000;
/** A device on which snapshots keep failing does not go on making them. */
const TRIES = { key: "/snapshot-tries", most: 3, withinMs: 7 * 24 * 3600_000 };

let trusted = true;

/** Discard the snapshot, and start the ordinary way until the page is loaded again. */
export function distrustSnapshot() {
  const cache = offlineCopy();
  trusted = false;
  if (cache) void discardSnapshot(cache);
}

/**
 * Leave a mark that only a crash of the tab would fail to clear, and so tell of one the next time.
 * @returns Whether the Worker may start from a snapshot, which it may not after such a crash.
 */
export function markStart() {
  if (!offlineCopy()) return false;
  try {
    if (sessionStorage.getItem(CRASH_MARK)) distrustSnapshot();
    sessionStorage.setItem(CRASH_MARK, "yes");
  } catch {
    return false;
  }
  return trusted;
}

/** The tab has survived the start. */
export function clearStartMark() {
  try {
    sessionStorage.removeItem(CRASH_MARK);
  } catch {
    // Storage is blocked, so no mark was left.
  }
}
addEventListener("pagehide", clearStartMark);

async function hasRoom() {
  const { quota = 0, usage = 0 } = await navigator.storage.estimate();
  return quota - usage >= ROOM_BYTES;
}

/**
 * Count a try before it is made, since it may crash the tab. False if none is left.
 * @param {Cache} cache
 */
async function takeTry(cache) {
  /** @type {number[]} */
  const times = (await (await cache.match(TRIES.key))?.json().catch(() => null)) ?? [];
  const recent = times.filter((time) => Math.abs(Date.now() - time) < TRIES.withinMs);
  if (recent.length >= TRIES.most) return false;
  await cache.put(TRIES.key, new Response(JSON.stringify([...recent, Date.now()])));
  return true;
}

/** False if the player pressed something, which ends the Worker at once. @param {string} cache */
async function runWorker(cache) {
  const worker = new Worker(release.worker, { type: "module" });
  const listening = new AbortController();
  const finished = await new Promise((end) => {
    worker.onmessage = () => end(true);
    worker.onerror = (event) => {
      event.preventDefault();
      end(true);
    };
    setTimeout(end, PATIENCE_MS, true);
    onInput(() => end(false), listening.signal);
    /** @type {ToWorker} */
    const job = {
      type: "snapshot",
      files: release.engine,
      cache,
      touchPoints: navigator.maxTouchPoints,
    };
    worker.postMessage(job);
  });
  listening.abort();
  worker.terminate();
  return finished;
}

/** Have a Worker of its own make a snapshot, if one is wanted. @param {string} cache */
async function make(cache) {
  if (!(await hasRoom())) return void (await discardSnapshot(cache));
  // Opening the cache of a release that has gone would bring it back.
  if ((await hasSnapshot(cache)) || !(await caches.has(cache))) return;
  if (!(await takeTry(await caches.open(cache)))) return;
  // Each wait is longer, so that a slow device is not kept at it for the whole visit.
  for (let pause = 2 * PAUSE_MS; !(await runWorker(cache)); pause *= 2) await nextPause(pause);
}

/** Once the release is kept offline and play pauses, see that it has a snapshot. */
export async function keepSnapshot() {
  try {
    const cache = await whenKeptOffline();
    await nextPause(PAUSE_MS);
    // If another tab holds the lock, it is doing the same.
    await navigator.locks.request(cache, { ifAvailable: true }, (lock) => lock && make(cache));
  } catch {
    // Storage is full, or the browser lacks something. The game starts the ordinary way.
  }
}
