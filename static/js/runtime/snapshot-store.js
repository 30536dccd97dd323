// Keeps the snapshot in its release's offline cache, so that it goes when the release does.

import { integrityOf } from "./download.js";

/** Caches are keyed by address. Nothing is ever fetched from this one. */
const KEY = "/snapshot";
const SEAL = "Snapshot-Seal";

/**
 * Differs if the bytes do, or the browser: Pyodide notes in its memory what the browser can do.
 * @param {ArrayBuffer} snapshot
 */
const sealOf = async (snapshot) =>
  encodeURI(`${await integrityOf(snapshot)} ${navigator.maxTouchPoints} ${navigator.userAgent}`);

/** Null if the release has gone: `caches.open` would bring it back. @param {string} cacheName */
export const openIfKept = async (cacheName) =>
  (await caches.has(cacheName)) ? caches.open(cacheName) : null;

/**
 * Not by `match`: a response that lies unread keeps its room, even once it is discarded.
 * @param {Cache} cache
 */
export const hasSnapshot = async (cache) => (await cache.keys(KEY)).length > 0;

/** @param {string} cacheName */
export const discardSnapshot = async (cacheName) => (await openIfKept(cacheName))?.delete(KEY);

/**
 * Null unless there is one, whole, that this browser made. Any other is discarded.
 * @param {string} cacheName
 */
export async function readSnapshot(cacheName) {
  try {
    const response = await caches.match(KEY, { cacheName });
    if (!response) return null;
    const snapshot = await response.arrayBuffer();
    if (response.headers.get(SEAL) === (await sealOf(snapshot))) return snapshot;
  } catch {
    // One that cannot be read is as bad as one that is damaged.
  }
  await discardSnapshot(cacheName).catch(() => {});
  return null;
}

/**
 * Stores all of it or, if there is no room, nothing.
 * @param {string} cacheName
 * @param {ArrayBuffer} snapshot
 */
export async function writeSnapshot(cacheName, snapshot) {
  const response = new Response(snapshot, { headers: { [SEAL]: await sealOf(snapshot) } });
  await (await openIfKept(cacheName))?.put(KEY, response);
}
