// Where piles and cards go. Lengths here are in card widths unless they say otherwise.

import { byId } from "../dom.js";

/** @import { Spot } from "../types" */

const CARD_HEIGHT = 1.4;
const GUTTER = 0.11;
/** How much of a covered card shows: by choice, and at the least, which is all of its strip. */
const ROOMY_STEP = 0.325;
const TIGHT_STEP = 0.28;
const TALLEST_COLUMN = 13;
const WIDEST_CARD_PX = 200;

/** @type {Map<string, DOMRect>} */
const boxes = new Map();
let width = 1;

/**
 * Size the cards so that the tallest column would fit, and say whether any pile has moved.
 * @param {Map<string, HTMLElement>} piles
 */
export function measure(piles) {
  const tableau = byId("tableau");
  const area = tableau.getBoundingClientRect();
  const count = tableau.children.length;
  const across = area.width / (count + (count - 1) * GUTTER);
  const down = area.height / (CARD_HEIGHT + (TALLEST_COLUMN - 1) * TIGHT_STEP);
  width = Math.max(1, Math.floor(Math.min(across, down, WIDEST_CARD_PX)));
  byId("game").style.setProperty("--w", `${width}px`);
  const before = JSON.stringify([...boxes]);
  boxes.clear();
  for (const [name, pile] of piles) boxes.set(name, pile.getBoundingClientRect());
  return JSON.stringify([...boxes]) !== before;
}

/** @param {string} pile */
export function boxOf(pile) {
  return boxes.get(pile) ?? new DOMRect();
}

/** @param {string} pile @param {number} index @param {number} count @returns {Spot} */
export function spotOf(pile, index, count) {
  const box = boxOf(pile);
  if (pile === "stock" || pile === "discard") {
    return { x: box.x, y: box.y, scale: box.width / width };
  }
  const room = (box.height - CARD_HEIGHT * width) / Math.max(1, count - 1, index);
  const step = Math.min(ROOMY_STEP * width, room);
  return { x: box.x, y: box.y + Math.floor(index * step), scale: 1 };
}

/** Where a card is seen right now, in mid-flight too. @param {Element} node @returns {Spot} */
export function spotSeen(node) {
  const box = node.getBoundingClientRect();
  return { x: box.x, y: box.y, scale: box.height / (CARD_HEIGHT * width) };
}

/**
 * The transform that draws a child of `pile` at a spot.
 * @param {string} pile @param {Spot} spot @param {number} [turn] 0 is edge on, 1 is flat
 */
export function transformTo(pile, { x, y, scale }, turn = 1) {
  const box = boxOf(pile);
  const shift = ((1 - turn) * scale * width) / 2;
  return `translate(${x - box.x + shift}px, ${y - box.y}px) scale(${scale * turn}, ${scale})`;
}
