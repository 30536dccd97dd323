// Puzzles: the player's level, the next puzzle, a day's three, and what there is to play again.

import { el, fill } from "../dom.js";
import { actionButton } from "../hud/actions.js";
import { tr, trc } from "../language.js";
import { dropDown, fold, offer, stepper } from "./parts.js";

/** @import { Dialog, Page, Panels, PuzzleChoice } from "../types" */

const SIGNS = { first: "★", solved: "✓", missed: "↻" };

/** @param {Page} page @param {PuzzleChoice[]} choices */
function puzzleCards(page, choices) {
  /** @param {PuzzleChoice} choice */
  const card = ({ action, difficulty, state, line }) =>
    el(
      "button",
      { type: "button", class: `puzzle ${state}`, onclick: () => page.act(action) },
      el("i", { "aria-hidden": "true" }, state === "open" ? "●".repeat(difficulty) : SIGNS[state]),
      el("b", {}, action.label),
      el("small", {}, line),
    );
  return el("div", { class: "puzzles" }, ...choices.map(card));
}

/** @param {Panels["puzzles"]} panel */
function standing({ level: { title, progress, steps, line }, tiles }) {
  const marks = Array.from({ length: steps }, (_, step) =>
    el("i", { class: step < progress && "climbed" }),
  );
  const counts = tiles.map(([label, count]) => el("span", {}, `${label} `, el("b", {}, count)));
  return el(
    "section",
    { class: "standing" },
    el("div", {}, el("h3", {}, title), el("p", { class: "aside" }, line)),
    el("div", { class: "steps", "aria-hidden": "true" }, ...marks),
    el("p", { class: "aside" }, ...counts),
  );
}

/** @param {Page} page @returns {Dialog} */
export function puzzles(page) {
  /** @param {"puzzle_theme" | "puzzle_difficulty"} name @param {string} label @param {[string, string][]} options */
  const choice = (name, label, options) =>
    dropDown(label, options, page.view().settings[name], (value) =>
      page.send({ type: "set", changes: { [name]: value } }),
    );
  const days = el("div", { class: "stack-of-parts" });

  /** @param {Panels["puzzles"]} panel */
  function showDay({ day, previous, following }) {
    const turn = async (/** @type {string} */ date) =>
      showDay(await page.ask("puzzles", { type: "puzzles", date }));
    fill(
      days,
      stepper(day.title, turn, {
        left: [tr("Previous day"), previous],
        right: [tr("Next day"), following],
      }),
      puzzleCards(page, day.puzzles),
    );
  }

  return {
    title: tr("Puzzles"),
    async fill(body) {
      const panel = await page.ask("puzzles", { type: "puzzles" });
      const missed = tr("Missed puzzles: {count}", { count: panel.missed.length });
      showDay(panel);
      fill(
        body,
        standing(panel),
        el(
          "div",
          { class: "row" },
          choice("puzzle_theme", trc("of a puzzle", "Theme"), panel.themes),
          choice("puzzle_difficulty", tr("Difficulty"), panel.difficulties),
        ),
        actionButton(panel.next, "primary"),
        days,
        panel.mistakes && offer(panel.mistakes),
        panel.missed.length > 0 && fold(missed, false, puzzleCards(page, panel.missed)),
      );
    },
  };
}
