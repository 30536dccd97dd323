// Part of boot.js, and so in ES5: tells a first visit, and asks for its prepared replies.

/** How the game writes a link, whatever its mode. */
var WRITTEN_LINK = /#(?!lang=)[a-z]+=/i;
/** Elsewhere in an address, where other programs add fields too, only these are taken for one. */
var GAME_FIELD = /(deal|deck|daily|stage|puzzle)=/i;
/** Where the open games are stored, by this release and by earlier ones. */
var GAMES_KEYS = ["aces-up:3:games", "aces-up:games"];

/** Whether the engine has yet to store a game in this browser. */
export function isFirstVisit() {
  try {
    return GAMES_KEYS.every(function (key) {
      return localStorage.getItem(key) === null;
    });
  } catch (_blocked) {
    return true;
  }
}

/** Whether the address asks for a game, which only Python can lay out. */
export function isLinked() {
  return WRITTEN_LINK.test(location.hash) || GAME_FIELD.test(location.search + location.hash);
}

/**
 * Null if the book does not come. The single file, which loads nothing, has none.
 * @param {string} tag The language.
 * @returns {Promise<Response | null>}
 */
export function fetchBook(tag) {
  var books = JSON.parse(/** @type {HTMLElement} */ (document.getElementById("books")).textContent);
  if (!books || location.protocol === "file:") return Promise.resolve(null);
  return fetch(books + "/" + tag + ".bin").catch(function () {
    return null;
  });
}
