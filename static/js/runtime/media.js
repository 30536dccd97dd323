// Sees that the court pictures and the font arrive. The stylesheet names them, but a browser never
// asks again for one that failed, so a short loss of the network would leave cards blank for good.

import { engineEvents, release } from "./release.js";

const PAUSE_MS = { step: 1000, longest: 15_000 };

const { figtree, ...courts } = release.media;
/** Held here, the pictures stay in memory for the stylesheet. @type {Map<string, HTMLImageElement>} */
const pictures = new Map();

/**
 * Try until a file loads, and give the address that worked. Each try has an address of its own,
 * to get past a cache that holds the failure.
 * @param {string} url
 * @param {(address: string) => Promise<unknown>} load
 */
async function loadAgain(url, load) {
  for (let tries = 1; ; tries++) {
    const listening = new AbortController();
    await new Promise((resume) => {
      setTimeout(resume, Math.min(tries * PAUSE_MS.step, PAUSE_MS.longest));
      addEventListener("online", resume, { signal: listening.signal });
    });
    listening.abort();
    const address = new URL(`${url}?try=${tries}`, location.href).href;
    if (await load(address).catch(() => false)) return address;
  }
}

/** Fetch a court card's picture, unless that is in hand. @param {string} card such as "QS" */
export function loadCourt(card) {
  const url = courts[card];
  if (!url || pictures.has(card)) return;
  const picture = new Image();
  pictures.set(card, picture);
  /** @param {string} src */
  const load = (src) =>
    new Promise((onload, onerror) => Object.assign(picture, { onload, onerror, src }));
  load(url).catch(async () => {
    const address = await loadAgain(url, load);
    document.documentElement.style.setProperty(`--court-${card}`, `url("${address}")`);
  });
}

// The rest wait until the engine is up, and are then at hand before they are dealt.
engineEvents.addEventListener("ready", () => Object.keys(courts).forEach(loadCourt));

for (const { family, weight, loaded } of figtree ? document.fonts : []) {
  /** @param {string} address */
  const load = async (address) =>
    document.fonts.add(await new FontFace(family, `url("${address}")`, { weight }).load());
  loaded.catch(() => loadAgain(figtree, load));
}
