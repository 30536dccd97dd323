// Part of boot.js, and so in ES5: gives a first visit its deal, and asks for the prepared replies.

/** @import { FirstGames } from "./types" */

/** The book of a first visit by a link, whose deal nobody could prepare. */
export var LESSON = "lesson";
export var GAME_LINK = /(deal|deck|daily|puzzle)=/i;
export var JOURNAL_KEY = "early";
var PREFIX = "aces-up:";

/** @returns {FirstGames} */
function firstGames() {
  return JSON.parse(/** @type {HTMLElement} */ (document.getElementById("first")).textContent);
}

/** The deal that a first visit plays, or `LESSON`. Nothing once the engine has stored a game. */
export function chooseBook() {
  var journal;
  try {
    if (localStorage.getItem(PREFIX + "3:games") || localStorage.getItem(PREFIX + "games"))
      return "";
    journal = JSON.parse(localStorage.getItem(PREFIX + JOURNAL_KEY) || "null");
  } catch (_blockedOrDamaged) {
    // A first visit, as far as anyone can tell.
  }
  var deals = firstGames().deals;
  var begun = journal && typeof journal.deal === "string" ? journal.deal : "";
  if (begun && Object(journal.entries).length) return begun;
  if (GAME_LINK.test(location.search + location.hash)) return LESSON;
  return deals.indexOf(begun) < 0 ? deals[Math.floor(Math.random() * deals.length)] : begun;
}

/**
 * Null if this release has no such book, or it does not come.
 * @param {string} name
 * @param {string} tag The language.
 * @returns {Promise<Response | null>}
 */
export function fetchBook(name, tag) {
  var first = firstGames();
  var exists = first.books && first.deals.concat(LESSON).indexOf(name) >= 0;
  if (!exists || location.protocol === "file:") return Promise.resolve(null);
  return fetch([first.books, tag, name].join("/") + ".bin").catch(function () {
    return null;
  });
}
