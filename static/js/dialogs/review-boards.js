// The review's boards: one table, or two side by side, with the cards that were still to come.

import { cardFace } from "../board/faces.js";
import { picture, playFrames } from "../board/picture.js";
import { el, sprite } from "../dom.js";

/** @import { ReviewBoard, ReviewCards, ReviewScene } from "../types" */

/** Room for the boards, whichever scene and frame they show. @param {ReviewScene[]} scenes */
export function sizeOf(scenes) {
  const frames = scenes.flatMap(({ boards }) => boards.flatMap((board) => board.frames));
  const tables = frames.map((frame) => frame.split("|"));
  const heights = tables.flat().map((pile) => pile.trim().split(" ").length);
  return {
    "--boards": scenes[0]?.boards.length ?? 1,
    "--piles": tables[0]?.length ?? 0,
    "--rows": Math.max(...heights),
  };
}

/** @param {ReviewScene} scene @param {number} pace */
export function drawScene({ boards, stock }, pace) {
  const sides = boards.map((board) => drawBoard(board, pace));
  return [
    el("div", { class: sides.length > 1 ? "sides paired" : "sides" }, ...sides),
    stock && drawStock(stock),
  ];
}

/** @param {ReviewBoard} board @param {number} pace */
function drawBoard({ heading, moves, frames, label, outcome, wins }, pace) {
  const first = frames.at(pace ? 0 : -1) ?? "";
  const table = el(
    "div",
    { class: "side-table", role: "img", "aria-label": label },
    picture(first),
  );
  if (pace) void playFrames(table, frames.slice(1), pace);
  const [won, orders] = wins ?? [0, 0];
  const dots = Array.from({ length: orders }, (_, at) => el("i", { class: at < won && "won" }));
  return el(
    "div",
    { class: "side" },
    el(
      "div",
      { class: "side-words" },
      heading && el("h4", {}, heading),
      ...moves.map(([text, spoken]) => twoWays(text, spoken)),
    ),
    table,
    outcome &&
      el("p", { class: "outcome" }, wins && el("span", { class: "orders" }, ...dots), outcome),
  );
}

/** @param {ReviewCards} stock */
function drawStock({ text, cards, row, label }) {
  const suits = [...new Set(cards.map((card) => card.slice(1)))];
  const rows = cards.flatMap((_, at) =>
    at % row === 0
      ? el("span", { class: "to-come-row" }, ...cards.slice(at, at + row).map(cardFace))
      : [],
  );
  const shown = row ? rows : suits.map((suit) => drawSuit(suit, cards));
  return el(
    "div",
    { class: "to-come", role: "img", "aria-label": label },
    el("span", {}, text),
    el("span", { class: "to-come-cards" }, ...shown),
  );
}

/** @param {string} suit @param {string[]} cards */
function drawSuit(suit, cards) {
  const ranks = cards.filter((card) => card.endsWith(suit)).map((card) => card.slice(0, 1));
  const text = ranks.join(" ").replace("T", "10");
  return el("b", { class: `suit-${suit}`, translate: "no" }, sprite(`suit-${suit}`), text);
}

/**
 * Words that name cards, as they are seen and as they are heard.
 * @param {string} text @param {string} spoken
 */
function twoWays(text, spoken) {
  if (text === spoken) return el("p", {}, text);
  const seen = el("span", { "aria-hidden": "true" }, text);
  return el("p", {}, seen, el("span", { class: "unseen" }, spoken));
}
