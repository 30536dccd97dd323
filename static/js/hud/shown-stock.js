// The stock, where it lies face up. Each card stands under the column that it will land on.

import { cardIndex } from "../board/faces.js";
import { byId, el, fill, whenChanged } from "../dom.js";
import { sounds } from "../sound.js";

/** @import { ShownStock } from "../types" */

/** Seconds from one row's turn to the next, at normal speed. */
const BEAT = 0.22;

const region = byId("shown-stock");

/** @param {string} name */
const slip = (name) =>
  el("i", { class: `suit-${name[1]}`, "data-shown": name, translate: "no" }, ...cardIndex(name));

export const drawShownStock = whenChanged((/** @type {ShownStock | null} */ stock) => {
  region.hidden = !stock;
  document.documentElement.classList.toggle("stock-shown", Boolean(stock));
  if (!stock) return fill(region);
  region.setAttribute("aria-label", stock.label);
  region.className = stock.aligned ? "aligned" : "";
  const rows = stock.rows.map((row) => el("div", {}, ...row.map(slip)));
  fill(region, el("p", {}, stock.caption), ...rows);
});

/** Keep the slips face down until `turnStockUp`, so that the deal is seen first. */
export const holdStock = () => region.classList.add("face-down");

/** Turn the slips over, row by row, if they are held. @param {number} pace */
export function turnStockUp(pace) {
  if (!region.classList.replace("face-down", "turning")) return;
  const rows = region.querySelectorAll("div");
  // A whole stock takes no longer than its last four rows.
  const beat = BEAT * Math.min(1, 4 / rows.length);
  for (const [order, row] of rows.entries()) row.style.setProperty("--wait", String(order * beat));
  region.style.setProperty("--pace", `${pace}s`);
  sounds.turnUp(rows.length, beat * (pace || 0.5));
}
