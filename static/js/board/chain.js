// A chain of discards: its counter, and its rising notes. Any other move ends it.

import { byId, setText } from "../dom.js";
import { trn } from "../language.js";
import { sounds } from "../sound.js";

/** @import { Flight } from "../types" */

const POP = { transform: ["scale(1.35)", "scale(1)"] };
const POP_MS = 220;

/** The chain's whole length, and how much of it has been seen to fly. */
let length = 0;
let shown = 0;
let counted = false;

/** Word the counter afresh. That is done for every view, since the language can change. */
export function drawChain() {
  const counter = byId("chain");
  counter.hidden = !counted || shown < 2;
  setText(counter, trn("{count} in a row", "{count} in a row", shown));
}

/**
 * Take in the flights of a move.
 * @param {Flight[]} flights @param {boolean} opening its discards are nobody's doing, so have no counter
 */
export function followChain(flights, opening) {
  const discards = flights.filter((flight) => flight.by).length;
  shown = discards > 0 && flights[0]?.from !== "stock" && counted ? length : 0;
  length = shown + discards;
  counted = !opening;
  drawChain();
}

/** One more discard sets off. @param {number} pace */
export function extendChain(pace) {
  sounds.discard(shown++);
  drawChain();
  if (shown > 1) byId("chain").animate(POP, { duration: POP_MS * pace, easing: "ease-out" });
}

/** Count the discards that did not fly, with a quick run of their notes. */
export function finishChain() {
  for (let waiting = 0; shown < length; waiting++) sounds.discard(shown++, waiting);
  drawChain();
}
