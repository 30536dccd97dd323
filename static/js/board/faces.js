// What a card looks like. Its size comes from the CSS variable --w.

import { byId, el, svg } from "../dom.js";
import { loadCourt } from "../runtime/media.js";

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
};
/** The area under the top strip, in hundredths of the card's width, with the origin mid-way. */
const AREA = "-50 -54 100 108";
const REACH = { x: 24, y: 35 };
/** The height of the widest part of each pip. @type {Record<string, number>} */
const ENGRAVED_AT = { C: 48, D: 50, H: 47, S: 47 };

/** A sprite's path, to be copied: a `use` element costs several times as much to style. @param {string} id */
const pathOf = (id) => byId(id).firstElementChild?.getAttribute("d");

/** @param {string} suit @param {string} [transform] */
const suitPath = (suit, transform) => svg("path", { d: pathOf(`suit-${suit}`), transform });

/**
 * One path has the upright pips and one the others, since each element has to be styled.
 * @param {string} suit @param {number[][]} pips
 */
function pipPicture(suit, pips) {
  const size = pips.length <= 6 ? 0.27 : 0.23;
  const shape = pathOf(`suit-${suit}`);
  const paths = [size, -size].map((scale) => {
    const copies = pips
      .filter(([, y = 0]) => y > 0 === scale < 0)
      .map(([x = 0, y = 0]) => `M${(x * REACH.x) / scale - 50} ${(y * REACH.y) / scale - 50}`);
    return svg("path", {
      d: copies.map((at) => at + shape).join(""),
      transform: `scale(${scale})`,
    });
  });
  return svg("svg", { class: "pips", viewBox: AREA }, ...paths);
}

/** One large pip, engraved. The styles put the ornament around it. @param {string} suit */
function acePicture(suit) {
  const engraving = svg(
    "g",
    { class: "engraving" },
    suitPath(suit, "translate(6 6) scale(0.88)"),
    svg("path", { d: pathOf("palmette"), transform: `translate(50 ${ENGRAVED_AT[suit]})` }),
  );
  const pip = svg("g", { transform: "scale(0.56) translate(-50 -51)" }, suitPath(suit), engraving);
  return svg("svg", { class: "pips ace", viewBox: AREA }, pip);
}

/** @param {string} name */
function middle(name) {
  const [rank = "", suit = ""] = name;
  if (rank === "A") return acePicture(suit);
  const pips = PIPS[rank];
  if (pips) return pipPicture(suit, pips);
  loadCourt(name);
  return el("span", { class: "court", "data-court": name });
}

/** @param {string} suit @param {string} kind */
const symbol = (suit, kind) => svg("svg", { class: kind, viewBox: "0 0 100 100" }, suitPath(suit));

/** A card's rank and suit, as its corner shows them. @param {string} name */
export function cardIndex(name) {
  const [rank = "", suit = ""] = name;
  return [rank === "T" ? "10" : rank, symbol(suit, "index")];
}

/** @param {string} name a card in notation, such as "TD" */
export function cardFace(name) {
  const [, suit = ""] = name;
  return el(
    "span",
    { class: `card suit-${suit}`, "aria-hidden": "true", translate: "no" },
    el("span", { class: "strip" }, ...cardIndex(name)),
    middle(name),
    symbol(suit, "large"),
  );
}
