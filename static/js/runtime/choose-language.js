// Part of boot.js, and so in ES5: chooses the visitor's language, and asks for its words.

/** @import { LanguageFiles, Words } from "./types" */

export var ENGLISH = "en";
/** The setting is the device's own, and no part of the saves. */
export var LANGUAGE_KEY = "aces-up:language";
var PATIENCE_MS = 10000;

/** @returns {LanguageFiles} */
export function languageFiles() {
  return JSON.parse(/** @type {HTMLElement} */ (document.getElementById("languages")).textContent);
}

/**
 * The `lang` of the link that is in the address bar. An installed app starts from such a link every
 * time, so there it gives way to the setting.
 */
export function linked() {
  if (chosen() && matchMedia("(display-mode: standalone)").matches) return "";
  var field = /[#?&]lang=([a-z]+(?:[-_][a-z\d]+)*)/i.exec(location.hash + location.search);
  return field ? field[1].replace(/_/g, "-") : "";
}

/** The setting, or nothing if the browser is to choose. */
export function chosen() {
  try {
    return localStorage.getItem(LANGUAGE_KEY) || "";
  } catch (_blocked) {
    return "";
  }
}

/** @param {string} tag */
export function stem(tag) {
  return tag.toLowerCase().split("-")[0];
}

/** The script that a tag implies: `Hant` for `zh-TW`. @param {string} tag */
function script(tag) {
  try {
    return new Intl.Locale(tag).maximize().script;
  } catch (_badTagOrOldBrowser) {
    return undefined;
  }
}

/**
 * The first wish that can be met, exactly or else by the same language in the same script.
 * @param {string[]} wishes These go before the browser's.
 */
export function firstMet(wishes) {
  var tags = [ENGLISH].concat(Object.keys(languageFiles()));
  return wishes.concat(navigator.languages || [], ENGLISH).reduce(function (met, wish) {
    if (met) return met;
    var exact = tags.filter(function (tag) {
      return tag.toLowerCase() === wish.toLowerCase();
    });
    var related = tags.filter(function (tag) {
      return stem(tag) === stem(wish) && script(tag) === script(wish);
    });
    return exact[0] || related[0] || "";
  }, "");
}

/**
 * Undefined for English, which is in the page already. Null if the words do not arrive.
 * @param {string} tag
 * @returns {Promise<Words | null> | undefined}
 */
export function fetchWords(tag) {
  var file = languageFiles()[tag];
  if (!(file && window.fetch)) return undefined;

  /** @param {RequestCache} cache */
  function attempt(cache) {
    return fetch(file.url, { integrity: file.integrity, cache: cache });
  }

  return new Promise(function (resolve) {
    setTimeout(resolve, PATIENCE_MS, null);
    attempt("force-cache")
      .catch(attempt.bind(null, "reload"))
      .then(function (response) {
        return response.json();
      })
      .then(resolve, resolve.bind(null, null));
  });
}
