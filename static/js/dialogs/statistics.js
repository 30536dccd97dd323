// Statistics by rule set and level, and the list of past games.

import { button, el, fill } from "../dom.js";
import { accuracyChart, histogram } from "./charts.js";
import { openDialog } from "./dialog.js";
import { bullets, keepingFocus, tiles } from "./parts.js";
import { review } from "./review.js";

/** @import { Dialog, Page, PastGame } from "../types" */

/** @param {Page} page @param {PastGame} game */
function pastGame(page, { id, won, outcome, line, ended, hasMoves }) {
  const when = new Date(ended).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  const actions = hasMoves
    ? [
        button("Replay", () => page.act({ label: "", send: { type: "replay", id } })),
        button("Review", () => openDialog(review(page, id))),
      ]
    : [el("small", {}, "Moves not kept")];
  const words = [
    el("b", { class: won && "won" }, outcome),
    el("small", {}, line),
    el("small", {}, when),
  ];
  return el("li", {}, el("span", { class: "words" }, ...words), ...actions);
}

/** @param {Page} page @returns {Dialog} */
export function statistics(page) {
  /** @param {HTMLElement} body @param {{rules?: string, level?: string, pages: number}} query */
  async function show(body, query) {
    const panel = await page.ask("statistics", { type: "statistics", ...query });
    const { rules, level, games, accuracy } = panel;

    /** @param {"rules" | "level"} name @param {string} label @param {[string, string][]} options */
    const filter = (name, label, options) => {
      const nodes = options.map(([value, text]) =>
        el("option", { value, selected: value === panel[name] }, text),
      );
      const select = el("select", { id: `filter-${name}`, "aria-label": label }, ...nodes);
      select.addEventListener("change", () =>
        show(body, { rules, level, [name]: select.value, pages: 1 }),
      );
      return select;
    };
    const more = button("Show more", () => show(body, { rules, level, pages: query.pages + 1 }));
    more.id = "more-games";
    const history = [
      el("h3", {}, "Scores"),
      histogram(panel.histogram),
      accuracy.length > 0 && el("h3", {}, "Accuracy over time"),
      accuracy.length > 0 && accuracyChart(accuracy),
      el("h3", {}, "Past games"),
      el("ol", { class: "games" }, ...games.map((game) => pastGame(page, game))),
      panel.more && more,
    ];
    keepingFocus(body, () =>
      fill(
        body,
        el(
          "div",
          { class: "row" },
          filter("rules", "Rules", panel.ruleSets),
          filter("level", "Level", panel.levels),
        ),
        tiles(panel.tiles),
        el("details", {}, el("summary", {}, "How games count"), bullets(panel.counting)),
        ...(games.length > 0
          ? history
          : [el("p", { class: "aside" }, "No finished games here yet.")]),
      ),
    );
  }

  return { title: "Statistics", wide: true, fill: (body) => show(body, { pages: 1 }) };
}
