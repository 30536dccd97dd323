// What the journey awards: stars for a stage, and a seal for a chapter.

import { el, sprite } from "../dom.js";

/** Three stars, of which so many are lit. @param {number} count */
export function stars(count) {
  const row = [0, 1, 2].map((place) => el("i", { class: place < count && "lit" }, sprite("star")));
  return el("span", { class: "stars" }, ...row);
}

/** @param {boolean} earned */
export const seal = (earned) =>
  el("span", { class: earned ? "seal lit" : "seal" }, sprite("icon-trophy"));
