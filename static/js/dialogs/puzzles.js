// Puzzles: the next one, a day's three, and the player's own mistakes that are due.

import { el, fill, iconButton } from "../dom.js";
import { actionButton } from "../hud/actions.js";
import { tr } from "../language.js";
import { task, tiles } from "./parts.js";

/** @import { DayOfPuzzles, Dialog, Notice, Page, PuzzleChoice } from "../types" */

const SIGNS = { first: "★", solved: "✓", missed: "↻" };

/** @param {Page} page @param {DayOfPuzzles} day */
export function threePuzzles(page, day) {
  /** @param {PuzzleChoice} choice */
  const card = ({ action, difficulty, state, line }) =>
    el(
      "button",
      { type: "button", class: `puzzle ${state}`, onclick: () => page.act(action) },
      el("i", { "aria-hidden": "true" }, state === "open" ? "●".repeat(difficulty) : SIGNS[state]),
      el("b", {}, action.label),
      el("small", {}, line),
    );
  return el("div", { class: "puzzles" }, ...day.puzzles.map(card));
}

/** @param {Notice} notice */
export const offer = ({ text, actions }) =>
  task(text, ...actions.map((each) => actionButton(each)));

/**
 * A title between arrows to other days or months. An arrow keeps its place when it leads nowhere.
 * @param {string} title @param {(date: string) => unknown} go
 * @param {Record<"left" | "right", [label: string, date: string | null]>} ways
 */
export function stepper(title, go, ways) {
  const [left, right] = Object.entries(ways).map(([way, [label, date]]) => {
    const arrow = iconButton(way, label, () => date && go(date));
    arrow.setAttribute("aria-disabled", String(!date));
    return Object.assign(arrow, { id: `turn-${way}` });
  });
  return el("div", { class: "stepper" }, left, el("h3", { "aria-live": "polite" }, title), right);
}

/** @param {Page} page @returns {Dialog} */
export function puzzles(page) {
  /** @param {HTMLElement} body @param {string} [date] */
  async function show(body, date) {
    const panel = await page.ask("puzzles", { type: "puzzles", date });
    fill(
      body,
      actionButton(panel.next, "primary"),
      tiles(panel.tiles),
      panel.mistakes && offer(panel.mistakes),
      stepper(panel.day.title, (other) => show(body, other), {
        left: [tr("Previous day"), panel.previous],
        right: [tr("Next day"), panel.following],
      }),
      threePuzzles(page, panel.day),
      el("h3", {}, tr("Choose a kind")),
      ...panel.kinds.map(offer),
    );
  }
  return { title: tr("Puzzles"), fill: show };
}
