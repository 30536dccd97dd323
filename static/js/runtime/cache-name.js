// Part of boot.js too, and so in ES5.

/**
 * The name of a release's offline cache. Other sites, and other copies of this one, may share the
 * origin.
 * @param {string} [id] Without it, the prefix of all releases.
 */
export function cacheName(id) {
  return "aces-up:" + new URL("./", location.href).pathname + " " + (id || "");
}
