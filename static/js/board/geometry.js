// Where piles and cards go. Shares are of a card's width. Positions are in pixels from a fixed
// point of the table, so that they hold when it scrolls.

import { byId } from "../dom.js";
import { fitTable, scrolled } from "./table.js";

/** Where a card is drawn: its top left corner, and how wide. @typedef {{x: number, y: number, width: number}} Spot */

export const CARD_HEIGHT = 1.4;
const GUTTER = 0.11;
/** The strip with the rank and suit is as tall as a line of text, within these shares. */
const STRIP = { rem: 1.65, least: 0.22, most: 0.3, largePrint: 0.42 };
/** How much of a covered card shows: a share where there is room, and at the least this much of its strip. */
const ROOMY_STEP = 0.58;
const STRIP_SHOWN = 0.94;
/** The columns ask for room for this many cards at that step, or for the tallest at a snug one. */
const SHORT_COLUMN = 5;
const SNUG_STEP = 0.36;
/** Cards leave room for a column this tall, so that they seldom change size, unless they are small. */
const USUAL_COLUMN = 8;
const SMALL_REM = 4.5;
const NARROWEST = { px: 40, rem: 2.5 };
/** The room for the word under the reserve cell, as piles.css sizes it. */
const CELL_NAME = { share: 0.33, px: 4 };

const game = byId("game");
/** @type {Map<string, DOMRect>} */
let boxes = new Map();
let width = 1;
let step = 1;

/** @param {Element} node */
export function boxSeen(node) {
  const box = node.getBoundingClientRect();
  return new DOMRect(box.x, box.y + scrolled(), box.width, box.height);
}

/** @param {MouseEvent} event */
export const pointOf = (event) => ({ x: event.clientX, y: event.clientY + scrolled() });

/** The height of the strip on a card. @param {number} w the card's width @param {number} rem */
function strip(w, rem) {
  if (document.documentElement.classList.contains("large-print")) return STRIP.largePrint * w;
  return Math.max(STRIP.least * w, Math.min(STRIP.rem * rem, STRIP.most * w));
}

/**
 * Size and overlap the cards to suit the tallest column, and say whether any card has to move.
 * @param {Map<string, HTMLElement>} piles @param {number} tallest
 * @param {boolean} growing whether to leave room for more cards
 */
export function measure(piles, tallest, growing) {
  const before = JSON.stringify([width, step, ...boxes]);
  const tableau = byId("tableau");
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const count = tableau.querySelectorAll(".pile").length;
  const across = () => Math.floor(boxSeen(tableau).width / (count + (count - 1) * GUTTER));
  const named = tableau.querySelector(".pile-name") !== null;
  const column = (/** @type {number} */ w, /** @type {number} */ cards) =>
    CARD_HEIGHT * w +
    Math.max(
      (cards - 1) * Math.ceil(strip(w, rem) * STRIP_SHOWN),
      named ? Math.min(CELL_NAME.share * w, rem) + CELL_NAME.px : 0,
    );

  const narrowest = Math.max(NARROWEST.px, Math.min(across(), Math.floor(NARROWEST.rem * rem)));
  const least = Math.ceil(column(narrowest, tallest));
  byId("shown-stock").style.setProperty("--columns", `${least}px`);
  const beneath = Math.ceil(boxSeen(byId("shown-stock")).height);
  game.style.setProperty("--need", `${least + beneath}px`);
  const steps = Math.max((SHORT_COLUMN - 1) * ROOMY_STEP, (tallest - 1) * SNUG_STEP);
  const wanted = Math.max(
    (CARD_HEIGHT + steps) * across(),
    column(across(), Math.max(tallest, USUAL_COLUMN)),
  );
  game.style.setProperty("--want", `${Math.ceil(wanted + beneath)}px`);
  fitTable(rem);

  const { top, height } = boxSeen(tableau);
  // A tracker that comes under the columns takes their spare room, and does not shrink the cards.
  const tracker = boxSeen(byId("tracker"));
  const toGrow = tracker.height > 0 ? Math.max(height, tracker.bottom - top) : height;
  width = Math.max(NARROWEST.px, across());
  while (growing && width > SMALL_REM * rem && column(width, USUAL_COLUMN) > toGrow) width--;
  while (width > narrowest && column(width, tallest) > height) width--;
  const room = (height - CARD_HEIGHT * width) / Math.max(1, tallest - 1);
  step = Math.floor(Math.min(ROOMY_STEP * width, room));
  game.style.setProperty("--w", `${width}px`);
  game.style.setProperty("--strip", (strip(width, rem) / width).toFixed(3));

  boxes = new Map([...piles].map(([name, pile]) => [name, boxSeen(pile)]));
  return JSON.stringify([width, step, ...boxes]) !== before;
}

/** @param {string} pile */
export function boxOf(pile) {
  return boxes.get(pile) ?? new DOMRect();
}

/** @param {string} pile @param {number} index @returns {Spot} */
export function spotOf(pile, index) {
  const box = boxOf(pile);
  if (pile === "stock" || pile === "discard") return { x: box.x, y: box.y, width: box.width };
  // A card that only passes through a column may lie higher than the tallest was measured to be.
  return { x: box.x, y: box.y + Math.min(index * step, box.height - CARD_HEIGHT * width), width };
}

/** Where a card is seen right now, in mid-flight too. @param {Element} node @returns {Spot} */
export function spotSeen(node) {
  const { x, y, height } = boxSeen(node);
  return { x, y, width: height / CARD_HEIGHT };
}

/**
 * The transform that draws a child of `pile` at a spot.
 * @param {string} pile @param {Spot} spot @param {number} [turn] 0 is edge on, 1 is flat
 */
export function transformTo(pile, spot, turn = 1) {
  const box = boxOf(pile);
  const [x, y] = [spot.x - box.x + ((1 - turn) * spot.width) / 2, spot.y - box.y];
  const scale = spot.width / width;
  return `translate(${x}px, ${y}px) scale(${scale * turn}, ${scale})`;
}
