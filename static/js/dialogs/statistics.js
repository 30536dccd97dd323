// Statistics by rule set and level, and the list of past games.

import { button, byId, el, fill } from "../dom.js";
import { actionButton } from "../hud/actions.js";
import { locale, tr } from "../language.js";
import { histogram } from "./charts.js";
import { openDialog } from "./dialog.js";
import { bullets, tiles } from "./parts.js";
import { review } from "./review.js";

/** @import { Dialog, Focus, Page, PastGame } from "../types" */

/** @typedef {{rules?: string, level?: string, pages: number}} Query */
/** @typedef {{query: Query, scroll: number, game: string}} Place where the list was left */

/** @param {Page} page @param {Query} query @param {PastGame} game */
function pastGame(page, query, { id, won, outcome, line, ended, hasMoves }) {
  function openReview() {
    const place = { query, scroll: byId("dialog-body").scrollTop, game: id };
    void openDialog({ ...review(page, id), back: () => statistics(page, place) });
  }
  const when = new Date(ended).toLocaleString(locale(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const actions = hasMoves
    ? [
        button(tr("Replay"), () => page.act({ send: { type: "replay", id } })),
        Object.assign(button(tr("Review"), openReview), { id: `review-${id}` }),
      ]
    : [el("small", {}, tr("Moves not kept"))];
  const words = [
    el("b", { class: won && "won" }, outcome),
    el("small", {}, line),
    el("small", {}, when),
  ];
  return el("li", {}, el("span", { class: "words" }, ...words), ...actions);
}

/** @param {Focus} focus */
function whatToWorkOn({ fault, lines, action }) {
  return el(
    "section",
    { class: "focus" },
    el("h3", {}, el("small", {}, tr("What to work on")), fault),
    ...lines.map((line) => el("p", {}, line)),
    actionButton(action, "primary"),
  );
}

/** @param {Page} page @param {Place} [place] @returns {Dialog} */
export function statistics(page, place) {
  /** @param {HTMLElement} body @param {Query} query */
  async function show(body, query) {
    const panel = await page.ask("statistics", { type: "statistics", ...query });
    const { rules, level, games, focus, leading } = panel;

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
    const more = button(tr("Show more"), () =>
      show(body, { rules, level, pages: query.pages + 1 }),
    );
    more.id = "more-games";
    const history = [
      el("h3", {}, tr("Scores")),
      histogram(panel.histogram),
      el("h3", {}, tr("Past games")),
      el("ol", { class: "games" }, ...games.map((game) => pastGame(page, query, game))),
      panel.more && more,
    ];
    fill(
      body,
      focus && whatToWorkOn(focus),
      el(
        "div",
        { class: "row" },
        filter("rules", tr("Rules"), panel.ruleSets),
        filter("level", tr("Level"), panel.levels),
      ),
      tiles(panel.tiles.slice(0, leading)),
      el(
        "details",
        {},
        el("summary", {}, tr("More figures")),
        tiles(panel.tiles.slice(leading)),
        el("h3", {}, tr("How games count")),
        bullets(panel.counting),
      ),
      ...(games.length > 0
        ? history
        : [el("p", { class: "aside" }, tr("No finished games here yet."))]),
    );
  }

  return {
    title: tr("Statistics"),
    kind: "wide",
    async fill(body) {
      await show(body, place?.query ?? { pages: 1 });
      if (!place) return;
      byId("dialog-body").scrollTop = place.scroll;
      document.getElementById(`review-${place.game}`)?.focus({ preventScroll: true });
    },
  };
}
