// Still pictures of a table, for the guide, the chooser and the review.
//
// Notation: "KS 9H* | - | r:4C". Piles stand between bars, bottom card first. "-" is an empty
// pile, "r:" starts the reserve cell, and "*" marks a card or a gap.

import { el } from "../dom.js";
import { cardFace } from "./faces.js";

/** @param {string} notation @param {string[]} [marked] more cards to mark */
export function picture(notation, marked = []) {
  const piles = notation.split("|").map((text) => {
    const words = text.replace("r:", "").trim().split(/\s+/);
    const nodes = words.map((word) => {
      const name = word.replace("*", "");
      const node = name === "-" ? el("span", { class: "slot" }) : cardFace(name);
      node.classList.toggle("marked", word !== name || marked.includes(name));
      return node;
    });
    return el("span", { class: text.includes("r:") ? "stack cell" : "stack" }, ...nodes);
  });
  return el("span", { class: "picture", "aria-hidden": "true" }, ...piles);
}
