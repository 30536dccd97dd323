// What a card looks like. Its size comes from the CSS variable --w.

import { byId, el, svg } from "../dom.js";

/** Pips as [x, y], each from -1 to 1. */
const SIDES = (/** @type {number[]} */ ys) => ys.flatMap((y) => [-1, 1].map((x) => [x, y]));
const MIDDLE = (/** @type {number[]} */ ys) => ys.map((y) => [0, y]);
/** @type {Record<string, number[][]>} */
const PIPS = {
  2: MIDDLE([-0.75, 0.75]),
  3: MIDDLE([-1, 0, 1]),
  4: SIDES([-0.85, 0.85]),
  5: [...SIDES([-0.9, 0.9]), ...MIDDLE([0])],
  6: SIDES([-1, 0, 1]),
  7: [...SIDES([-1, 0, 1]), ...MIDDLE([-0.5])],
  8: [...SIDES([-1, 0, 1]), ...MIDDLE([-0.5, 0.5])],
  9: [...SIDES([-1, -1 / 3, 1 / 3, 1]), ...MIDDLE([0])],
  T: [...SIDES([-1, -1 / 3, 1 / 3, 1]), ...MIDDLE([-2 / 3, 2 / 3])],
  A: MIDDLE([0]),
};
/** The area under the top strip, in hundredths of the card's width, with the origin mid-way. */
const AREA = "-50 -54 100 108";
const REACH = { x: 24, y: 35 };

/**
 * A copy of the sprite's path: a `use` element costs several times as much to style.
 * @param {string} suit @param {string} [transform]
 */
function suitPath(suit, transform) {
  return svg("path", { d: byId(`suit-${suit}`).firstElementChild?.getAttribute("d"), transform });
}

/** @param {string} suit @param {number[][]} pips */
function pipPicture(suit, pips) {
  const size = pips.length === 1 ? 62 : pips.length <= 6 ? 26 : 22;
  const paths = pips.map(([x = 0, y = 0]) => {
    const scale = (y > 0 ? -size : size) / 100;
    const place = `translate(${x * REACH.x} ${y * REACH.y}) scale(${scale}) translate(-50 -50)`;
    return suitPath(suit, place);
  });
  return svg("svg", { class: "pips", viewBox: AREA }, ...paths);
}

/** @param {string} name a card in notation, such as "TD" */
export function cardFace(name) {
  const [rank = "", suit = ""] = name;
  const pips = PIPS[rank];
  return el(
    "span",
    { class: `card suit-${suit}`, "aria-hidden": "true" },
    el(
      "span",
      { class: "strip" },
      rank === "T" ? "10" : rank,
      svg("svg", { viewBox: "0 0 100 100" }, suitPath(suit)),
    ),
    pips ? pipPicture(suit, pips) : el("span", { class: "court", "data-court": name }),
  );
}
