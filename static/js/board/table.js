// The height of the table. It fills the window, and scrolls only if its rows need more.

import { byId } from "../dom.js";

const root = document.documentElement;
const scroller = byId("scroller");
const game = byId("game");
/** The window and the text size that the table was last fitted to. */
let fittedTo = "";
/** How far `fitTable` has scrolled the table, to keep the cards still. */
let ownScrolling = 0;

/** Asking how far the table has scrolled lays the page out, so it is asked only if it can. */
const position = () => (scroller.classList.contains("scrolls") ? scroller.scrollTop : 0);

/** How far the player has scrolled the table. */
export const scrolled = () => position() - ownScrolling;

function heightOfRows() {
  const { gridTemplateRows, paddingTop } = getComputedStyle(game);
  const rows = `${paddingTop} ${gridTemplateRows}`.split(" ").map(Number.parseFloat);
  return rows.reduce((sum, row) => sum + row);
}

/** @param {string} id */
function isInSight(id) {
  const { top, bottom } = byId(id).getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/**
 * Give the table the height that its rows need. If the player has scrolled it, what is in sight
 * stays still: the stock and the tools, or else the cards.
 * @param {number} rem the size of the text, in pixels
 */
export function fitTable(rem) {
  const [start, room, before] = [position(), scroller.clientHeight, game.offsetHeight];
  const setting = [innerWidth, room, rem].join();
  const isScrolled = start !== 0 && setting === fittedTo;
  const toolsInSight = isScrolled && ["stock", "tools"].some(isInSight);
  fittedTo = setting;

  game.style.height = "";
  root.classList.remove("crowded");
  if (root.classList.contains("tracking") && heightOfRows() > room + 1) {
    root.classList.add("crowded");
  }
  // A scrolled table that shrank would slide back, and take the tools from under the finger.
  const height = Math.max(heightOfRows(), toolsInSight ? room + Math.abs(start) : 0);
  if (!scroller.classList.toggle("scrolls", height > room + 1)) return;
  game.style.height = `${Math.ceil(height)}px`;
  // A table that rests on its foot has negative positions, and grows upwards.
  const growth = isScrolled && !toolsInSight && start < 0 ? Math.ceil(height) - before : 0;
  scroller.scrollTop = start - growth;
  if (growth) ownScrolling += position() - start;
}
