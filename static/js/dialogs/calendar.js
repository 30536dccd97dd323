// The daily challenge: today's deal, the streak, and a calendar of past days.

import { button, el, fill, iconButton } from "../dom.js";
import { keepingFocus, tiles } from "./parts.js";

/** @import { Day, Dialog, Page } from "../types" */

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const LEGEND = {
  clean: "Clean win",
  won: "Assisted win",
  started: "In progress",
  lost: "Not won yet",
};
/** @type {Record<string, string>} */
const TODAY = { open: "Play today’s deal", started: "Continue today’s deal" };

/** @param {Page} page @returns {Dialog} */
export function calendar(page) {
  const open = (/** @type {Day} */ { date }) =>
    page.act({ label: "", send: { type: "daily", date } });

  /** @param {HTMLElement} body @param {string} [month] */
  async function show(body, month) {
    const panel = await page.ask("calendar", { type: "calendar", month });
    /** @param {"left" | "right"} way @param {string} label @param {string | null} target */
    const turn = (way, label, target) => {
      const arrow = iconButton(way, label, () => target && show(body, target));
      arrow.setAttribute("aria-disabled", String(!target));
      return Object.assign(arrow, { id: `month-${way}` });
    };
    const cell = (/** @type {Day} */ day) =>
      el(
        "button",
        {
          type: "button",
          class: `day ${day.state}`,
          disabled: day.state === "future",
          "aria-label": day.label,
          "aria-current": day.date === panel.today.date && "date",
          onclick: () => open(day),
        },
        String(day.day),
      );
    const grid = el(
      "div",
      { class: "month" },
      ...WEEKDAYS.map((name) => el("span", { "aria-hidden": "true" }, name)),
      ...Array.from({ length: panel.blanks }, () => el("span")),
      ...panel.days.map(cell),
    );
    const legend = Object.entries(LEGEND).map(([state, label]) =>
      el("span", {}, el("i", { class: `day ${state}` }), label),
    );
    keepingFocus(body, () =>
      fill(
        body,
        button(TODAY[panel.today.state] ?? "See today’s deal", () => open(panel.today), "primary"),
        el(
          "p",
          { class: "aside" },
          "One deal a day, the same for everyone. It can be won without peeking.",
        ),
        tiles(panel.tiles),
        el(
          "div",
          { class: "stepper" },
          turn("left", "Previous month", panel.previous),
          el("h3", { "aria-live": "polite" }, panel.title),
          turn("right", "Next month", panel.next),
        ),
        grid,
        el("p", { class: "legend" }, ...legend),
      ),
    );
  }

  return { title: "Daily challenge", fill: (body) => show(body) };
}
