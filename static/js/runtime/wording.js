// What the player reads while Python cannot speak for itself.

import { tr } from "../language.js";

/** @param {number} fraction Of the download. */
export const progressLabel = (fraction) =>
  fraction < 1 ? tr("Loading the game") : tr("Starting the game");

/**
 * The detail is a file's name, or the browser's own words if it gave any.
 * @type {Record<import("./types").Failure, (detail: string) => string>}
 */
export const FAILURES = {
  missing: (file) =>
    tr(
      "A file of the game is missing from the site: {file}. Try again, or reload the page in " +
        "case a new version has just been published.",
      { file },
    ),
  cut: (file) =>
    tr("The download of {file} was cut off. Check your connection and try again.", { file }),
  damaged: (file) =>
    tr("The file {file} arrived damaged. Try again to download it afresh.", { file }),
  stalled: () => tr("The download has stalled. Check your connection and try again."),
  old: () =>
    tr(
      "This browser is too old to run Aces Up, or has WebAssembly turned off. Use a current " +
        "version of Chrome, Edge, Firefox or Safari.",
    ),
  start: (cause) =>
    cause
      ? tr(
          "The game could not start ({cause}). Close other tabs to free memory and try again. " +
            "Your saved games are safe.",
          { cause },
        )
      : tr(
          "The game could not start in time. Close other tabs to free memory and try again. " +
            "Your saved games are safe.",
        ),
  crash: (cause) =>
    cause
      ? tr(
          "The game keeps stopping ({cause}). Try again, or reload the page. " +
            "Your saved games are safe.",
          { cause },
        )
      : tr("The game keeps stopping. Try again, or reload the page. Your saved games are safe."),
};
