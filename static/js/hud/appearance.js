// The settings that only change how the page looks. They become attributes for the styles to read.

import { whenChanged } from "../dom.js";

/** @import { Settings } from "../types" */

const root = document.documentElement;
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

/** @type {Settings | undefined} */
let settings;

function tintBrowser() {
  const felt = getComputedStyle(root).backgroundColor;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", felt);
}

function apply() {
  if (!settings) return;
  const dark = settings.theme === "dark" || (settings.theme === "auto" && darkSystem.matches);
  root.dataset.theme = dark ? "dark" : "light";
  const { table, back, text_size: textSize } = settings;
  Object.assign(root.dataset, { table, back, textSize });
  root.classList.toggle("four-colour", settings.four_colour);
  root.classList.toggle("large-print", settings.large_print);
  root.classList.toggle("no-score", !settings.score);
  root.classList.toggle("left-handed", settings.left_handed);
  // Asked now, the browser would style the page once more before the cards are on it.
  queueMicrotask(tintBrowser);
}
darkSystem.addEventListener("change", apply);

export const drawAppearance = whenChanged((/** @type {Settings} */ latest) => {
  settings = latest;
  apply();
});
