// The card tracker: which cards are gone, on the table, or still to come.

import { el, fill } from "../dom.js";
import { trackerGrid } from "../hud/tracker.js";
import { msgid, tr } from "../language.js";
import { toggle } from "./parts.js";

/** @import { Dialog, Page } from "../types" */

const PLACES = {
  coming: msgid("Still to come"),
  table: msgid("On the table"),
  gone: msgid("Gone"),
};

/** @param {Page} page */
export const trackerSwitches = (page) => [
  toggle(
    tr("Card tracker on the table"),
    page.view().settings.tracker,
    (on) => page.send({ type: "set", changes: { tracker: on } }),
    tr("Where there is room. It shows no order, so a win stays clean."),
  ),
  toggle(tr("Card tracker for the last two deals"), page.view().settings.late_tracker, (on) =>
    page.send({ type: "set", changes: { late_tracker: on } }),
  ),
];

/** @param {Page} page @returns {Dialog} */
export function tracker(page) {
  return {
    title: tr("Cards left"),
    async fill(body) {
      const { summary, suits } = await page.ask("tracker", { type: "tracker" });
      const keys = Object.entries(PLACES).map(([place, label]) =>
        el("span", {}, el("i", { "data-tracked": place }), tr(label)),
      );
      const legend = el("p", { class: "legend", "aria-hidden": "true" }, ...keys);
      fill(
        body,
        el("p", { class: "verdict" }, summary),
        el("div", { class: "tracker-cloth" }, trackerGrid(suits), legend),
        ...trackerSwitches(page),
      );
    },
  };
}
