// The stock, where it lies face up. Each card stands under the column that it will land on.

import { cardIndex } from "../board/faces.js";
import { byId, el, fill, whenChanged } from "../dom.js";

/** @import { ShownStock } from "../types" */

const region = byId("shown-stock");

/** @param {string} name */
const slip = (name) =>
  el("i", { class: `suit-${name[1]}`, "data-shown": name, translate: "no" }, ...cardIndex(name));

export const drawShownStock = whenChanged((/** @type {ShownStock | null} */ stock) => {
  region.hidden = !stock;
  document.documentElement.classList.toggle("stock-shown", Boolean(stock));
  if (!stock) return fill(region);
  region.setAttribute("aria-label", stock.label);
  region.classList.toggle("aligned", stock.aligned);
  const rows = stock.rows.map((row) => el("div", {}, ...row.map(slip)));
  fill(region, el("p", {}, stock.caption), ...rows);
});
