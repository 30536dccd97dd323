/**
 * The name of a release's offline cache. Other sites, and other copies of this one, may share the
 * origin.
 * @param {URL} home The site's folder.
 * @param {string} [id] Without it, the prefix of all releases.
 */
export const cacheName = (home, id = "") => `aces-up:${home.pathname} ${id}`;
