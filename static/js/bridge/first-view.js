// The board to show before Python is up: the saved game, or a starter deal on a first visit.

import openings from "#openings";
import * as storage from "./storage.js";

/** @import { View } from "../types" */

/** Raise this when the shape of a view changes, so that an old one is not drawn. */
const VIEW_SHAPE = 1;

const starters = /** @type {View[]} */ (openings);
const starter = /** @type {View} */ (starters[Math.floor(Math.random() * starters.length)]);

/** @param {View} view */
export function rememberView(view) {
  storage.cache("view", { shape: VIEW_SHAPE, view: { ...view, note: null, watching: false } });
}

/** A table without cards, for a game that only Python can lay out. @returns {View} */
export function emptyView(settings = starter.settings) {
  return {
    ...starter,
    settings,
    deal: "",
    title: "Aces Up",
    subtitle: "",
    score: 0,
    note: null,
    piles: starter.piles.map(({ name }) => ({ name, label: `Column ${name}`, cards: [] })),
    discard: { ...starter.discard, cards: [] },
  };
}

/** @returns {View} */
export function firstView() {
  if (storage.read("games") === null) return location.hash ? emptyView() : starter;
  const saved = /** @type {{shape?: number, view?: View} | null} */ (storage.cached("view"));
  const view = saved?.shape === VIEW_SHAPE ? saved.view : undefined;
  return view && ["", view.address].includes(location.hash) ? view : emptyView(view?.settings);
}
