// Draws the card tracker, for its dialog and for its place on the felt.

import { byId, el, fill, sprite, whenChanged } from "../dom.js";

/** @import { TrackedSuit } from "../types" */

/** A screen reader hears each suit as a sentence, in place of its cells. @param {TrackedSuit[]} suits */
export function trackerGrid(suits) {
  const rows = suits.map(({ suit, label, ranks }) =>
    el(
      "div",
      { class: `suit-${suit}`, role: "img", "aria-label": label, translate: "no" },
      el("b", {}, sprite(`suit-${suit}`)),
      ...ranks.map(([rank, place]) => el("i", { "data-tracked": place }, rank)),
    ),
  );
  return el("div", { class: "tracker" }, ...rows);
}

export const drawTracker = whenChanged((/** @type {TrackedSuit[] | null} */ suits) => {
  byId("tracker").hidden = !suits;
  document.documentElement.classList.toggle("tracking", Boolean(suits));
  fill(byId("tracker"), suits && trackerGrid(suits));
});
