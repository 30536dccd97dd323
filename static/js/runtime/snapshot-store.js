// Keeps each release's snapshot in IndexedDB, under the name of the release's offline cache. Chromium
// reads it from there with far less work than from that cache. It is kept as bytes, since a blob
// that has been read keeps its room even once it is discarded.

const DATABASE = "aces-up";
const STORE = "snapshots";
const PATIENCE_MS = 5000;

/**
 * Null if the answer is too long in coming. IndexedDB may never give one, as when another tab
 * blocks it, and neither a start nor an update must wait for that.
 * @template T
 * @param {Promise<T>} answer
 * @returns {Promise<T | null>}
 */
const unlessLate = (answer) =>
  Promise.race([answer, new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS, null))]);

/**
 * Make one request, and wait until it is final.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
async function transact(mode, ask) {
  /** @type {IDBDatabase} */
  const database = await new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, mode);
    const request = ask(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
}

/**
 * Changes if any one 32-bit word does. It need only catch accidents, and SHA-256 slows a start.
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
const sealOf = (snapshot) => `${checksum(snapshot)} ${navigator.userAgent}`;

/** @param {string} cacheName */
export const hasSnapshot = async (cacheName) =>
  (await transact("readonly", (store) => store.count(cacheName))) > 0;

/** @param {string} cacheName */
export const discardSnapshot = (cacheName) =>
  unlessLate(transact("readwrite", (store) => store.delete(cacheName))).catch(() => {});

/**
 * Null if there is none to be had. One that is damaged, or another browser's, is discarded.
 * @param {string} cacheName
 * @returns {Promise<ArrayBuffer | null>}
 */
export async function readSnapshot(cacheName) {
  try {
    const kept = await unlessLate(transact("readonly", (store) => store.get(cacheName)));
    if (!kept) return null;
    if (kept.seal === sealOf(kept.snapshot)) return kept.snapshot;
  } catch {
    // It cannot be read, which comes to the same.
  }
  await discardSnapshot(cacheName);
  return null;
}

/**
 * Stores all of it or, if there is no room or the release has gone meanwhile, nothing.
 * @param {string} cacheName
 * @param {ArrayBuffer} snapshot
 */
export async function writeSnapshot(cacheName, snapshot) {
  const kept = { snapshot, seal: sealOf(snapshot) };
  await transact("readwrite", (store) => store.put(kept, cacheName));
  if (!(await caches.has(cacheName))) await discardSnapshot(cacheName);
}
