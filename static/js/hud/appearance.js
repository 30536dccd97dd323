// The settings that only change how the page looks. They become attributes for the styles to read.

import { whenChanged } from "../dom.js";

/** @import { Settings } from "../types" */

export const TEXT_SIZES = { normal: 1, large: 1.25, larger: 1.5, largest: 2 };

const root = document.documentElement;
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

let followsSystem = false;

function tintBrowser() {
  const felt = getComputedStyle(root).backgroundColor;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", felt);
}

/** @param {boolean} dark */
function setDark(dark) {
  root.dataset.theme = dark ? "dark" : "light";
  // Asked now, the browser would style the page once more before the cards are on it.
  queueMicrotask(tintBrowser);
}
darkSystem.addEventListener("change", () => followsSystem && setDark(darkSystem.matches));

export const drawAppearance = whenChanged((/** @type {Settings} */ settings) => {
  followsSystem = settings.theme === "auto";
  setDark(followsSystem ? darkSystem.matches : settings.theme === "dark");
  Object.assign(root.dataset, { table: settings.table, back: settings.back });
  root.style.setProperty("--text-size", String(TEXT_SIZES[settings.text_size]));
  root.classList.toggle("four-colour", settings.four_colour);
  root.classList.toggle("large-print", settings.large_print);
  root.classList.toggle("no-score", !settings.score);
  root.classList.toggle("left-handed", settings.left_handed);
});
