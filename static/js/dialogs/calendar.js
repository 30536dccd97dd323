// The daily challenge: today's deal, the streak, and a calendar of past days.

import { button, el, fill, sprite } from "../dom.js";
import { watchForNewDay } from "../hud/new-day.js";
import { locale, msgid, tr } from "../language.js";
import { firstWeekday } from "./first-weekday.js";
import { offer, stepper, tiles } from "./parts.js";

/** @import { Day, Dialog, Page } from "../types" */

const LEGEND = {
  clean: msgid("Clean win"),
  won: msgid("Assisted win"),
  started: msgid("In progress"),
  lost: msgid("Not won yet"),
};

/** @param {Day["state"]} state */
function todayLabel(state) {
  if (state === "open") return tr("Play today’s deal");
  return state === "started" ? tr("Continue today’s deal") : tr("See today’s deal");
}

/** Their names, from day `first`. 1 January 2024 was a Monday. @param {number} first */
function weekdays(first) {
  const names = new Intl.DateTimeFormat(locale(), { weekday: "short" });
  return Array.from({ length: 7 }, (_, index) => names.format(new Date(2024, 0, first + index)));
}

const trophy = () => el("span", { class: "trophy" }, sprite("icon-trophy"));

/** @param {Page} page @returns {Dialog} */
export function calendar(page) {
  /** Without a date, the day that it is when the button is pressed. @param {string} [date] */
  const open = (date) => page.act({ send: { type: "daily", date } });
  let redraw = () => {};
  const closed = watchForNewDay(() => redraw());

  /** @param {HTMLElement} body @param {string} [month] */
  async function show(body, month) {
    const panel = await page.ask("calendar", { type: "calendar", date: month });
    redraw = () => void show(body, month);
    const cell = (/** @type {Day} */ day) =>
      el(
        "button",
        {
          type: "button",
          class: `day ${day.state}`,
          disabled: day.state === "future",
          "aria-label": day.label,
          "aria-current": day.date === panel.today.date && "date",
          onclick: () => open(day.date),
        },
        String(day.day),
        day.trophy && trophy(),
      );
    const first = firstWeekday(locale(), navigator.languages);
    const grid = el(
      "div",
      { class: "month" },
      ...weekdays(first).map((name) => el("span", { "aria-hidden": "true" }, name)),
      ...Array.from({ length: (panel.blanks + 8 - first) % 7 }, () => el("span")),
      ...panel.days.map(cell),
    );
    const legend = Object.entries(LEGEND).map(([state, label]) =>
      el("span", {}, el("i", { class: `day ${state}` }), tr(label)),
    );
    fill(
      body,
      button(todayLabel(panel.today.state), () => open(), "primary"),
      el(
        "p",
        { class: "aside" },
        tr("One deal a day, the same for everyone. It can be won without peeking."),
      ),
      tiles(panel.tiles),
      panel.mistakes && offer(panel.mistakes),
      stepper(panel.title, (other) => show(body, other), {
        left: [tr("Previous month"), panel.previous],
        right: [tr("Next month"), panel.next],
      }),
      panel.trophy && el("p", { class: "month-trophy" }, trophy(), panel.trophy),
      grid,
      el("p", { class: "legend" }, ...legend, el("span", {}, trophy(), tr("A full week"))),
    );
  }

  return { title: tr("Daily challenge"), fill: show, closed };
}
