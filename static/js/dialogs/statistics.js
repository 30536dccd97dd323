// Statistics by rule set and level, and the list of past games.

import { picture } from "../board/picture.js";
import { button, byId, el, fill } from "../dom.js";
import { moveFocus } from "../frame.js";
import { actionButton } from "../hud/actions.js";
import { locale, tr } from "../language.js";
import { histogram } from "./charts.js";
import { openDialog } from "./dialog.js";
import { bullets, dropDown, fold, tiles } from "./parts.js";
import { review } from "./review.js";

/** @import { Dialog, Focus, Page, PastGame } from "../types" */

/** @typedef {{rules?: string, level?: string, pages: number}} Query */

/**
 * Where the list was left for a replay or a review, and the button that was pressed. The dialog
 * next opens there.
 * @type {{query: Query, scroll: number, pressed: string} | undefined}
 */
let leftAt;
/** Whether the further figures are in view. They stay so until the player folds them away. */
let unfolded = false;

/** @param {Page} page @param {Query} query @param {PastGame} game */
function pastGame(page, query, { id, won, outcome, line, ended, hasMoves }) {
  /** @param {string} name @param {string} label @param {() => unknown} go */
  function leavingButton(name, label, go) {
    const node = button(label, () => {
      leftAt = { query, scroll: byId("dialog-body").scrollTop, pressed: node.id };
      go();
    });
    return Object.assign(node, { id: `${name}-${id}` });
  }
  const openReview = () => openDialog({ ...review(page, id), back: () => statistics(page) });
  const when = new Date(ended).toLocaleString(locale(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const actions = hasMoves
    ? [
        leavingButton("replay", tr("Replay"), () => page.act({ send: { type: "replay", id } })),
        leavingButton("review", tr("Review"), openReview),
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
function whatToWorkOn({ habit, picture: table, lines, action }) {
  return el(
    "section",
    { class: "work-on" },
    el("h3", {}, el("small", {}, tr("What to work on")), habit),
    picture(table),
    ...lines.map((line) => el("p", {}, line)),
    actionButton(action, "primary"),
  );
}

/** @param {Page} page @returns {Dialog} */
export function statistics(page) {
  /** @param {HTMLElement} body @param {Query} query */
  async function show(body, query) {
    const panel = await page.ask("statistics", { type: "statistics", ...query });
    const { rules, level, games, focus, leading } = panel;

    /** @param {"rules" | "level"} name @param {string} label @param {[string, string][]} options */
    const filter = (name, label, options) => {
      const choose = (/** @type {string} */ value) =>
        show(body, { rules, level, [name]: value, pages: 1 });
      return Object.assign(dropDown(label, options, panel[name], choose), { id: `filter-${name}` });
    };
    const figures = fold(
      tr("More figures"),
      unfolded,
      tiles(panel.tiles.slice(leading)),
      el("h3", {}, tr("How games count")),
      bullets(panel.counting),
    );
    figures.addEventListener("toggle", () => (unfolded = figures.open));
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
      figures,
      ...(games.length > 0
        ? history
        : [el("p", { class: "aside" }, tr("No finished games here yet."))]),
    );
  }

  return {
    title: tr("Statistics"),
    kind: "wide",
    async fill(body) {
      const place = leftAt;
      leftAt = undefined;
      await show(body, place?.query ?? { pages: 1 });
      if (!place) return;
      byId("dialog-body").scrollTop = place.scroll;
      moveFocus(document.getElementById(place.pressed));
    },
  };
}
