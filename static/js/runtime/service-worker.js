// Keeps one whole release in a cache of its own, and serves the game from it.

import { cacheName } from "./cache-name.js";

/**
 * Written by the build: the release's id, and the SHA-256 of each of its files but the page.
 * @type {{id: string, files: Record<string, string>}}
 */
// @ts-expect-error: the name is defined when this file is bundled.
const release = RELEASE;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = new URL("./", worker.location.href);
const PAGE = "";
const PAGE_NAMES = [PAGE, "index.html"];
const CACHE_PREFIX = cacheName(home);
const CACHE = cacheName(home, release.id);

const ownCaches = async () => (await caches.keys()).filter((key) => key.startsWith(CACHE_PREFIX));

/**
 * Look in this release first. Tabs that are still on an older one ask for that one's files.
 * @param {string} path
 */
async function stored(path) {
  const url = home + path;
  const own = await caches.match(url, { cacheName: CACHE, ignoreVary: true });
  if (own || path === PAGE) return own;
  for (const name of await ownCaches()) {
    const older = await caches.match(url, { cacheName: name, ignoreVary: true });
    if (older) return older;
  }
  return undefined;
}

/**
 * @param {string} path
 * @param {Response | undefined} response
 * @returns {Promise<boolean>} Whether this is that file of this release, whole.
 */
async function isGenuine(path, response) {
  if (!response?.ok) return false;
  if (path === PAGE) {
    // Some hosts add to the HTML that they serve, so the page is known by its id and its end.
    const text = await response.clone().text();
    return text.includes(release.id) && text.includes("</html>");
  }
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === release.files[path];
}

/**
 * Get a file from the nearest place that has it whole.
 * @param {string} path
 */
async function obtain(path) {
  for (const source of [
    () => stored(path),
    () => fetch(home + path, { cache: "force-cache" }),
    () => fetch(home + path, { cache: "reload" }),
  ]) {
    try {
      const response = await source();
      if (response && (await isGenuine(path, response))) return response;
    } catch {
      // Cut off: try the next source.
    }
  }
  throw new Error(`${home + path} did not arrive whole`);
}

/** Nothing is stored until everything is here, and a failure leaves no cache behind. */
async function install() {
  const paths = [...Object.keys(release.files), PAGE];
  const files = await Promise.all(paths.map(async (path) => ({ path, body: await obtain(path) })));
  const isNew = !(await caches.has(CACHE));
  try {
    const cache = await caches.open(CACHE);
    await Promise.all(files.map(({ path, body }) => cache.put(home + path, body)));
  } catch (error) {
    if (isNew) await caches.delete(CACHE);
    throw error;
  }
}

/** Drop other releases, unless another tab may be running one or a newer one is on its way. */
async function prune() {
  const others = (await ownCaches()).filter((key) => key !== CACHE);
  const tabs = await worker.clients.matchAll({ type: "window" });
  const { installing, waiting } = worker.registration;
  if (tabs.length > 1 || installing || waiting) return;
  await Promise.all(others.map((key) => caches.delete(key)));
}

/**
 * @param {string} path
 * @param {Request} request
 */
async function respond(path, request) {
  // This is how the page asks for a repair when a copy has proved damaged.
  const afresh =
    request.mode !== "navigate" &&
    (request.cache === "reload" || request.headers.has("Cache-Control"));
  const copy = await stored(path).catch(() => undefined);
  if (copy && !afresh) return copy;
  // Offline, the copy is all there is. The page checks it for itself.
  const response = await fetch(request).catch((error) => copy ?? Promise.reject(error));
  if ((path === PAGE || path in release.files) && (await isGenuine(path, response))) {
    const keep = response.clone();
    await caches
      .open(CACHE)
      .then((cache) => cache.put(home + path, keep))
      .catch(() => {});
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data === "activate") worker.skipWaiting();
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || !url.href.startsWith(home.href)) return;
  const name = url.pathname.slice(home.pathname.length);
  const path = PAGE_NAMES.includes(name) ? PAGE : name;
  if (path === PAGE || path in release.files || /^(assets|runtime)\//.test(path)) {
    event.respondWith(respond(path, request));
  }
  // A tab that asks for this release's script has left its previous release behind.
  if (path.startsWith("assets/main-") && path in release.files) event.waitUntil(prune());
});
