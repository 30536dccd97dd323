// The page's side of offline play and updates.

import { language } from "../language.js";
import { cacheName } from "./cache-name.js";
import { firstMet } from "./choose-language.js";
import { nextPause } from "./pause.js";
import { engineEvents, release } from "./release.js";

const CHECK_ANYWAY_MS = 5000;
/** Storing the game is a second's work, so it waits for a pause in play, but not for ever. */
const PAUSE_MS = { length: 1000, patience: 10_000 };

/** The whole game as one file. Null inside that file. */
export const downloadUrl = release.download;

/** The licence and third-party notices, as plain text. */
export const noticesUrl = openable(release.notices);

/**
 * Browsers refuse to follow a link to a `data:` URL, but follow one to a blob.
 * @param {string} url
 */
function openable(url) {
  if (!url.startsWith("data:")) return url;
  const bytes = Uint8Array.from(atob(url.slice(url.indexOf(",") + 1)), (c) => c.charCodeAt(0));
  return URL.createObjectURL(new Blob([bytes], { type: "text/plain;charset=utf-8" }));
}

/** Null over plain HTTP, and where site data is blocked: there, even reading it throws. */
function serviceWorkers() {
  try {
    return navigator.serviceWorker ?? null;
  } catch {
    return null;
  }
}

/** The cache in which the service worker keeps this release, if one serves the page. */
export function offlineCopy() {
  return serviceWorkers()?.controller ? cacheName(release.id) : null;
}

/** `offlineCopy`, once there is one. @returns {Promise<string>} */
export function whenKeptOffline() {
  return new Promise((resolve) => {
    const look = () => {
      const cache = offlineCopy();
      if (cache) resolve(cache);
    };
    serviceWorkers()?.addEventListener("controllerchange", look);
    look();
  });
}

const manifest = document.querySelector("link[rel=manifest]");
const usualManifest = manifest?.getAttribute("href") ?? "";

/** If the page's language is not the browser's, link to a manifest that opens the app in it. */
function chooseManifest() {
  const href = language() === firstMet([]) ? usualManifest : release.manifests[language()];
  if (manifest?.getAttribute("href") !== href) manifest?.setAttribute("href", href);
}
chooseManifest();

/** Store the page's language for offline play, and have an app installed from here open in it. */
export function keepLanguage() {
  chooseManifest();
  serviceWorkers()?.ready.then(({ active }) => active?.postMessage({ keep: language() }));
}

/**
 * Keep the game for offline play, and look for a new version now and whenever the tab is shown.
 * @param {(apply: () => void) => void} offer Called when a whole new version is on the device.
 *   `apply` switches to it and reloads this tab; other tabs play on, and get their own offer.
 */
export function watchForUpdates(offer) {
  const workers = serviceWorkers();
  const script = release.serviceWorker;
  if (!workers || !script) return;

  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  /** @type {ServiceWorker | null} */
  let offered = null;
  let controlled = Boolean(workers.controller);
  let applying = false;

  const apply = () => {
    applying = true;
    if (registration?.waiting) registration.waiting.postMessage("activate");
    else location.reload();
  };

  /** @param {ServiceWorker | null | undefined} version */
  const offerOnce = (version) => {
    if (!version || version === offered) return;
    offered = version;
    offer(apply);
  };

  const offerIfInstalled = () => {
    registration?.installing?.addEventListener("statechange", offerIfInstalled);
    if (registration?.active) offerOnce(registration.waiting);
  };

  const check = async () => {
    try {
      // A first install that failed leaves no registration behind, so register every time.
      registration = await workers.register(script, { updateViaCache: "none" });
      registration.addEventListener("updatefound", offerIfInstalled);
      offerIfInstalled();
      if (registration.active && !registration.installing) await registration.update();
    } catch {
      // Offline, or service workers are turned off. The game plays on; the next check may succeed.
    }
  };

  const checkIfShown = () => document.hidden || check();

  const begin = () => {
    check();
    keepLanguage();
    addEventListener("online", check);
    document.addEventListener("visibilitychange", checkIfShown);
  };

  workers.addEventListener("controllerchange", () => {
    if (applying) location.reload();
    else if (controlled) offerOnce(workers.controller);
    controlled = true;
  });
  // A first visit waits for the engine, so that its files come from the browser's cache and are not
  // downloaded twice. Later visits wait only briefly: a release that cannot start needs the update.
  const fallback = controlled ? setTimeout(begin, CHECK_ANYWAY_MS) : 0;
  engineEvents.addEventListener(
    "ready",
    () => {
      clearTimeout(fallback);
      if (controlled) begin();
      else nextPause(PAUSE_MS.length, PAUSE_MS.patience).then(begin);
    },
    { once: true },
  );
}
