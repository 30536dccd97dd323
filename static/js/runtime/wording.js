// What the player reads while Python cannot speak for itself.

export const DOWNLOADING = "Loading the game";
export const STARTING = "Starting the game";

const KEPT = "Your saved games are safe.";

/** @type {Record<import("./types").Fault, (detail: string) => string>} */
export const FAULTS = {
  missing: (file) =>
    `A file of the game is missing from the site: ${file}. Try again, or reload the page in ` +
    "case a new version has just been published.",
  cut: (file) => `The download of ${file} was cut off. Check your connection and try again.`,
  corrupt: (file) => `The file ${file} arrived damaged. Try again to download it afresh.`,
  stalled: () => "The download has stalled. Check your connection and try again.",
  old: () =>
    "This browser is too old to run the game, or has WebAssembly turned off. Use a current " +
    "version of Chrome, Edge, Firefox or Safari.",
  start: (cause) =>
    `The game could not start (${cause}). Close other tabs to free memory and try again. ${KEPT}`,
  crash: (cause) => `The game keeps stopping (${cause}). Try again, or reload the page. ${KEPT}`,
};

export const NO_ANSWER = "it did not answer";
export const ENDED = "the browser ended it";
