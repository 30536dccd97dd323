// A chapter's card: its name, picture and two sentences. It is on the map, and on the table.

import { picture } from "../board/picture.js";
import { byId, el, fill, whenChanged } from "../dom.js";

/** @import { Card } from "../types" */

/** @param {Card} card @param {"h2" | "h3"} level */
export const lessonParts = (card, level) => [
  el(level, {}, card.heading),
  picture(card.picture),
  el("p", {}, card.text),
];

export const drawLesson = whenChanged((/** @type {Card | null} */ card) => {
  byId("lesson").hidden = !card;
  document.documentElement.classList.toggle("teaching", Boolean(card));
  fill(byId("lesson"), ...(card ? lessonParts(card, "h2") : []));
});
