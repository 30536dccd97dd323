// The address bar. A link is read and then cleared, so that a bookmark opens the current game.
// The history entry remembers this tab's game for a reload, and Back closes a dialog.

import { setBusy } from "./busy.js";
import { isFramed } from "./frame.js";

const LANGUAGE = /[#?&](lang=[\w-]+)/i;

/** The identity of the game that is shown. */
let current = "";
let dialogIsOpen = false;
/** Whether the dialog has a history entry of its own. */
let hasEntry = false;
/** Whether the page has asked to go back from that entry, and waits for `popstate`. */
let goingBack = false;
/** Whether the player chose a language in Settings after the link named one. */
let languageWasChosen = false;

// The first release kept a link to its game in the bar. After an update, that is no link to open.
if (history.state?.ours) history.replaceState(history.state, "", location.pathname);

/** The link that waits to be read, or nothing. */
export function enteredLink() {
  const link = location.search + location.hash;
  return link.replace(LANGUAGE, "") && link;
}

/** The game that this tab showed before it was reloaded. @returns {string | undefined} */
export function lastGame() {
  const game = history.state?.game;
  return typeof game === "string" && game ? game : undefined;
}

/** The page's address for a link that is shared, or nothing if it would open nowhere else. */
export const siteAddress = () =>
  /^https?:$/.test(location.protocol) ? location.href.replace(/[?#].*/, "") : "";

/** Take the link's language out of the bar: the player has chosen one in Settings. */
export function forgetLanguage() {
  languageWasChosen = true;
  if (current) followGame(current);
}

/** Remember the shown game for a reload, and clear the link from the bar. @param {string} game */
export function followGame(game) {
  current = game;
  // A link that was just entered is in the bar before `hashchange` tells of it.
  if (goingBack || history.state === null) return;
  const language = !languageWasChosen && LANGUAGE.exec(location.search + location.hash)?.[1];
  const kept = language ? `#${language}` : "";
  if (lastGame() === game && location.search + location.hash === kept) return;
  try {
    history.replaceState({ game }, "", location.pathname + kept);
  } catch {
    // Safari limits how often this may be called. The next move catches up.
  }
}

/**
 * Give an open dialog a history entry for Back to leave, or take it away. A frame shares its
 * history with the page around it, and so adds nothing.
 * @param {boolean} open
 */
export function trackDialog(open) {
  if (isFramed) return;
  dialogIsOpen = open;
  if (goingBack || open === hasEntry) return;
  hasEntry = open;
  if (open) history.pushState({ game: current }, "");
  else {
    goingBack = true;
    setBusy("history", true);
    history.back();
  }
}

/** @param {{onLink: (address: string) => void, onBack: () => void}} listeners */
export function watchAddress({ onLink, onBack }) {
  history.replaceState({ game: lastGame() }, "");
  addEventListener("popstate", (event) => {
    // Entries that the page made carry a state. One without is a link that was just entered.
    const closesDialog = event.state !== null && (hasEntry || goingBack);
    const wasOpen = hasEntry;
    hasEntry = goingBack = false;
    setBusy("history", false);
    if (!closesDialog) return;
    if (wasOpen) onBack();
    if (current) followGame(current);
    trackDialog(dialogIsOpen);
  });
  addEventListener("hashchange", () => {
    // WebKit keeps the state when a host page replaces its frame's link.
    if (history.state !== null && !(isFramed && enteredLink())) return;
    history.replaceState({ game: current }, "");
    if (LANGUAGE.test(location.hash)) languageWasChosen = false;
    onLink(location.hash);
  });
}
