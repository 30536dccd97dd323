// The counts of two tables, habit by habit. Choosing a habit marks its cards on both.

import { picture } from "../board/picture.js";
import { el, fill } from "../dom.js";
import { tr } from "../language.js";

/** @import { ReviewCounts, ReviewTerm } from "../types" */

/** @param {ReviewCounts} counts */
export function drawCounts({ text, headings, terms, totals }) {
  const tables = el("div", { class: "counted-tables", "aria-hidden": "true" });
  const cells = (/** @type {string[]} */ figures) => figures.map((each) => el("td", {}, each));

  /** @param {ReviewTerm} term */
  function row({ name, figures, pictures, decides }) {
    const sides = pictures.map((table, at) => el("div", {}, headings[at], picture(table)));
    const onchange = () => fill(tables, ...sides);
    const choice = el("input", { type: "radio", name: "habit", checked: decides, onchange });
    if (decides) onchange();
    const label = el("th", { scope: "row" }, el("label", {}, choice, name));
    return el("tr", { class: decides && "decides" }, label, ...cells(figures));
  }

  const head = [tr("Habit"), ...headings].map((each) => el("th", { scope: "col" }, each));
  const table = el(
    "table",
    {},
    el("thead", {}, el("tr", {}, ...head)),
    el("tbody", {}, ...terms.map(row)),
    el("tfoot", {}, el("tr", {}, el("th", { scope: "row" }, tr("Points")), ...cells(totals))),
  );
  return [tables, table, el("p", { class: "aside" }, text)];
}
