// Keeps the snapshot in its release's offline cache, so that it goes when the release does.

/** Caches are keyed by address. Nothing is ever fetched from this one. */
const KEY = "/snapshot";
const SEAL = "Snapshot-Seal";

/**
 * Any one changed word changes it. It need only catch accidents, and SHA-256 slows a start.
 * @param {ArrayBuffer} bytes
 */
function checksum(bytes) {
  const words = new Int32Array(bytes);
  let sum = words.length;
  for (let at = 0; at < words.length; at++)
    sum = Math.imul(((sum << 5) | (sum >>> 27)) ^ words[at], 0x9e3779b1);
  return sum;
}

/**
 * Differs if the bytes do, or the browser: Pyodide notes in its memory what the browser can do.
 * @param {ArrayBuffer} snapshot
 */
const sealOf = (snapshot) => encodeURI(`${checksum(snapshot)} ${navigator.userAgent}`);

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
 * Null if there is none. That is known long before its `bytes` have been read, which reject unless
 * they are whole and this browser made them.
 * @param {string} cacheName
 */
export async function findSnapshot(cacheName) {
  const response = await caches.match(KEY, { cacheName }).catch(() => null);
  if (!response) return null;
  const bytes = response.arrayBuffer().then((snapshot) => {
    if (response.headers.get(SEAL) === sealOf(snapshot)) return snapshot;
    throw new Error("The snapshot is damaged, or another browser's");
  });
  bytes.catch(() => {}); // It may never be asked for.
  return { bytes };
}

/**
 * Stores all of it or, if there is no room, nothing.
 * @param {string} cacheName
 * @param {ArrayBuffer} snapshot
 */
export async function writeSnapshot(cacheName, snapshot) {
  const response = new Response(snapshot, { headers: { [SEAL]: sealOf(snapshot) } });
  await (await openIfKept(cacheName))?.put(KEY, response);
}
