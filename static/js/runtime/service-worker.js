// Keeps one whole release in a cache of its own, and serves the game from it.

import { cacheName } from "./cache-name.js";
import { discardSnapshot } from "./snapshot-store.js";

/**
 * Written by the build: the release's id, the hash of each of the game's files but its page, and
 * the paths of the guide's plain pages in each language.
 * @type {{id: string, files: Record<string, string>, guide: Record<string, string[]>}}
 */
// @ts-expect-error: the name is defined when this file is bundled.
const release = RELEASE;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = new URL("./", worker.location.href);
const PAGE = "";
const PAGE_NAMES = [PAGE, "index.html"];
const NAMED_BY_HASH = /^(assets|languages|runtime)\//;
const GUIDE = Object.values(release.guide).flat();
const CACHE_PREFIX = cacheName();
const CACHE = cacheName(release.id);

const ownCaches = async () => (await caches.keys()).filter((key) => key.startsWith(CACHE_PREFIX));

/** The language that a file is for, if it is for one. @param {string} path */
const languageOf = (path) => /^languages\/([^/]+)\//.exec(path)?.[1];

/** The languages that have been used on this device. */
async function keptLanguages() {
  const kept = await Promise.all(
    (await ownCaches()).map(async (n) => (await caches.open(n)).keys()),
  );
  return kept.flat().map(({ url }) => languageOf(url.slice(home.href.length)));
}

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
 * Download a file of this release. Rejects unless it arrives whole.
 * @param {string} path
 * @param {RequestCache} cache
 */
async function fetchWhole(path, cache) {
  if (path !== PAGE) return fetch(home + path, { cache, integrity: release.files[path] });
  // A host may have no directory index, and give the page only by its name.
  for (const name of PAGE_NAMES) {
    const response = await fetch(home + name, { cache });
    // Some hosts add to the HTML that they serve, so the page is known by its id and its end.
    const text = await response.clone().text();
    // A browser refuses to show a page that was redirected to, so the response is made anew.
    if (text.includes(release.id) && text.includes("</html>"))
      return new Response(response.body, response);
  }
  throw new Error("The page is not that of this release");
}

/**
 * Get a file from the nearest place that has it. One that is named by its hash may be stored
 * already, for an earlier release.
 * @param {string} path
 */
async function obtain(path) {
  const copy = NAMED_BY_HASH.test(path) && (await stored(path));
  return copy || fetchWhole(path, "force-cache").catch(() => fetchWhole(path, "reload"));
}

/**
 * Nothing is stored until everything is here, and a failure leaves no cache behind.
 * @param {string[]} paths
 */
async function keep(paths) {
  const files = await Promise.all(paths.map(async (path) => ({ path, body: await obtain(path) })));
  const isNew = !(await caches.has(CACHE));
  try {
    const cache = await caches.open(CACHE);
    await Promise.all(files.map(({ path, body }) => cache.put(home + path, body)));
  } catch (error) {
    if (isNew) await caches.delete(CACHE);
    // Storage may be full, and offline play comes before a quick start. The next try has room.
    await Promise.all((await ownCaches()).map(discardSnapshot));
    throw error;
  }
}

/**
 * Download a page of the guide, and keep it if it comes. A page carries its own styles, so it
 * suits any release, and one that is waiting to take over gets a copy too.
 * @param {string} path
 */
async function renewGuide(path) {
  const response = await fetch(home + path, { cache: "no-cache" });
  if (!response.ok) return response;
  // A browser refuses to show a page that was redirected to, so the response is made anew.
  const page = new Response(await response.blob(), response);
  const put = async (/** @type {string} */ name) =>
    (await caches.open(name)).put(home + path, page.clone());
  await ownCaches()
    .then((names) => Promise.all(names.map(put)))
    .catch(() => {});
  return page;
}

/** Those of these pages that are on the device. @param {string[]} paths */
async function keptOf(paths) {
  const copies = await Promise.all(paths.map(stored));
  return paths.filter((_, index) => copies[index]);
}

/** Bring the guide's pages into a new release. The game is whole without any that fail. */
async function installGuide() {
  const cache = await caches.open(CACHE);
  const bring = async (/** @type {string} */ path) => {
    const older = await stored(path);
    if (older) await cache.put(home + path, older);
    await renewGuide(path);
  };
  await Promise.allSettled(
    [...new Set([...release.guide.en, ...(await keptOf(GUIDE))])].map(bring),
  );
}

/** A visitor gets no language but those that they have used. */
async function install() {
  const languages = new Set([undefined, ...(await keptLanguages())]);
  await keep(
    [...Object.keys(release.files), PAGE].filter((path) => languages.has(languageOf(path))),
  );
  await installGuide();
}

/**
 * The game may have loaded its language before this worker was there, and its player may have read
 * the guide's pages, which have no script to start a worker with.
 * @param {string} tag
 */
async function keepLanguage(tag) {
  await keep(Object.keys(release.files).filter((path) => languageOf(path) === tag));
  const pages = release.guide[tag] ?? [];
  const kept = await keptOf(pages);
  await Promise.all(pages.filter((path) => !kept.includes(path)).map(renewGuide));
}

/** Drop other releases, unless another tab may be running one or a newer one is on its way. */
async function prune() {
  const others = (await ownCaches()).filter((key) => key !== CACHE);
  const tabs = await worker.clients.matchAll({ type: "window" });
  const { installing, waiting } = worker.registration;
  if (tabs.length > 1 || installing || waiting) return;
  await Promise.all(others.map((key) => caches.delete(key)));
  await Promise.all(others.map(discardSnapshot));
}

/**
 * @param {string} path
 * @param {Request} request
 */
async function respond(path, request) {
  // This is how the page asks for a repair when a copy has proved damaged.
  const afresh = request.mode !== "navigate" && request.cache === "reload";
  const copy = await stored(path).catch(() => undefined);
  if (copy && !afresh) return copy;
  const isOurs = path === PAGE || path in release.files;
  const whole = isOurs && (await fetchWhole(path, request.cache).catch(() => null));
  // The page checks what it gets, and tells the player what is wrong with it.
  if (!whole) return fetch(request).catch((error) => copy ?? Promise.reject(error));
  const toKeep = whole.clone();
  await caches
    .open(CACHE)
    .then((cache) => cache.put(home + path, toKeep))
    .catch(() => {});
  return whole;
}

/**
 * A page of the guide is shown from its copy at once, and renewed for the next time.
 * @param {string} path
 * @param {FetchEvent} event
 */
async function respondWithGuide(path, event) {
  const copy = await stored(path).catch(() => undefined);
  const renewed = renewGuide(path);
  event.waitUntil(renewed.catch(() => {}));
  // A host may have no directory index, and give the page only by its name.
  return copy ?? renewed.then((page) => (page.ok ? page : fetch(event.request)));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data === "activate") worker.skipWaiting();
  else if (event.data.keep) event.waitUntil(keepLanguage(event.data.keep).catch(() => {}));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || !url.href.startsWith(home.href)) return;
  const name = url.pathname.slice(home.pathname.length);
  const path = PAGE_NAMES.includes(name) ? PAGE : name;
  if (path === PAGE || path in release.files || NAMED_BY_HASH.test(path)) {
    event.respondWith(respond(path, request));
  }
  const folder = name.replace(/index\.html$/, "");
  if (GUIDE.includes(folder)) event.respondWith(respondWithGuide(folder, event));
  else if (GUIDE.includes(`${name}/`)) event.respondWith(Response.redirect(`${home}${name}/`));
  // A tab that asks for this release's script runs no older release, so those may now be unused.
  if (path.startsWith("assets/main-") && path in release.files) event.waitUntil(prune());
});
