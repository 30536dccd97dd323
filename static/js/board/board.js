// Draws the piles of a view. Each card is one node, a child of its pile, reused from move to move.

import { byId, el, nameKeys, setText } from "../dom.js";
import { trc } from "../language.js";
import { drawChain, extendChain, finishChain, followChain } from "./chain.js";
import { cardFace } from "./faces.js";
import { fly, land, soundOnly } from "./flights.js";
import { measure, spotOf, spotSeen, transformTo } from "./geometry.js";
import { watchRoom } from "./refit.js";

/** @import { Flight, View } from "../types" */
/** @import { Spot } from "./geometry.js" */
/** @typedef {{node: HTMLElement, pile: string, index: number, spot: Spot}} Card */

const PACES = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };
const VISIBLE_DISCARDS = 2;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** How long things take: 1 is normal, and 0 is no animation. @param {View} view */
export function paceOf(view) {
  return reducedMotion.matches || document.hidden ? 0 : PACES[view.settings.speed];
}

/** The names of the cards in each pile. @param {View} view @returns {Map<string, string[]>} */
function contents(view) {
  const piles = new Map(view.piles.map((pile) => [pile.name, pile.cards.map((card) => card.name)]));
  return piles.set("discard", view.discard.cards);
}

/** Whether these flights deal every card that is out. @param {View} view @param {Flight[]} flights */
function isOpening(view, flights) {
  const dealt = flights.filter((flight) => flight.from === "stock");
  return dealt.length === [...contents(view).values()].flat().length;
}

/**
 * Name a pile's button by its content: an `aria-label` would have to repeat the cards' lettering.
 * @param {Element} button @param {string} name
 */
function nameButton(button, name) {
  const label = button.querySelector(":scope > .unseen");
  if (label) setText(label, name);
}

/** @param {{onScore: (score: number) => void, onLanded: () => void}} listeners */
export function createBoard({ onScore, onLanded }) {
  const tableau = byId("tableau");
  /** @type {Map<string, HTMLElement>} */
  const piles = new Map();
  /** @type {Map<string, Card>} */
  const cards = new Map();
  /** @type {View | undefined} */
  let shown;
  let arrangement = "";

  /** @param {View} view */
  function buildPiles(view) {
    const columns = view.piles.map(({ name }) =>
      el(
        "button",
        { class: "pile", type: "button", "data-pile": name },
        el("span", { class: "unseen" }),
        name === "r" && el("span", { class: "pile-name", "aria-hidden": "true" }),
      ),
    );
    tableau.replaceChildren(...columns);
    byId("game").style.setProperty("--piles", String(columns.length));
    piles.clear();
    for (const pile of [...columns, byId("stock"), byId("discard")]) {
      piles.set(pile.dataset.pile ?? "", pile);
    }
  }

  /** @param {string} name @param {string} pile @param {number} index @param {number} count */
  function place(name, pile, index, count) {
    const spot = spotOf(pile, index);
    const card = cards.get(name) ?? { node: cardFace(name), pile, index, spot };
    cards.set(name, Object.assign(card, { pile, index, spot }));
    const { node } = card;
    if (node.parentNode !== piles.get(pile)) piles.get(pile)?.append(node);
    Object.assign(node.dataset, { card: name, in: pile, index });
    node.style.transform = transformTo(pile, spot);
    node.style.zIndex = String(index + 1);
    node.classList.remove("moving", "dragged", "picked");
    if (pile !== "discard" || index >= count - VISIBLE_DISCARDS) node.classList.remove("buried");
  }

  /** @param {Map<string, string[]>} content */
  function placeAll(content) {
    for (const [pile, names] of content) {
      for (const [index, name] of names.entries()) place(name, pile, index, names.length);
    }
  }

  function landed() {
    for (const name of shown?.discard.cards.slice(0, -VISIBLE_DISCARDS) ?? []) {
      cards.get(name)?.node.classList.add("buried");
    }
    finishChain();
    onScore(shown?.score ?? 0);
    onLanded();
  }

  /** Forget these cards, and strip their public attributes: they may yet fly back to the stock. @param {(name: string) => boolean} gone */
  function takeAway(gone) {
    const taken = [...cards].filter(([name]) => gone(name));
    for (const [name, { node }] of taken) {
      cards.delete(name);
      for (const key of ["card", "in", "index"]) delete node.dataset[key];
    }
    return taken.map(([, card]) => card);
  }

  /** Where each card is on the screen. */
  function spotsSeen() {
    const moving = (/** @type {Card} */ card) => card.node.matches(".moving, .dragged");
    return new Map([...cards.values()].map((c) => [c, moving(c) ? spotSeen(c.node) : c.spot]));
  }

  /** @param {View} view */
  function fit(view) {
    const tallest = Math.max(1, ...view.piles.map((pile) => pile.cards.length));
    return measure(piles, tallest, view.status === "playing" && !view.shownStock);
  }

  /** @param {View} view @param {Flight[]} flights @param {boolean} sameDeal @param {Map<Card, Spot>} seen */
  function arrange(view, flights, sameDeal, seen) {
    const now = contents(view);
    land();
    const staying = new Set(sameDeal ? [...now.values()].flat() : []);
    for (const flight of flights) if (flight.from === "stock") staying.delete(flight.card);
    const gone = takeAway((name) => !staying.has(name));
    placeAll(now);

    const pace = paceOf(view);
    const shows = (/** @type {Card} */ { node }) => node.isConnected && !node.matches(".buried");
    const leaving = pace ? gone.filter(shows) : [];
    for (const card of gone) if (!leaving.includes(card)) card.node.remove();
    if (!pace) {
      soundOnly(flights);
      landed();
      return;
    }
    let score = view.score - flights.filter((flight) => flight.by).length;
    onScore(score);
    const counts = new Map([...now].map(([pile, names]) => [pile, names.length]));
    const onDiscard = () => {
      extendChain(pace);
      onScore(++score);
    };
    const opening = isOpening(view, flights);
    fly({ flights, cards, counts, seen, leaving, pace, opening, onDiscard, onLanded: landed });
  }

  /** @param {View} view */
  function decorate(view) {
    for (const pile of view.piles) {
      const node = piles.get(pile.name);
      if (!node) continue;
      nameButton(node, pile.label);
      nameKeys(node, pile.name.toUpperCase(), view.settings.shortcuts);
      if (pile.cards.length > 0) node.removeAttribute("aria-pressed");
      else node.setAttribute("aria-pressed", String(view.chosen === pile.name));
    }
    const cellName = tableau.querySelector(".pile-name");
    if (cellName) setText(cellName, trc("pile", "Reserve"));
    nameButton(byId("stock"), view.stock.label);
    byId("stock").dataset.left = String(Math.min(view.stock.left, 3));
    setText(byId("stock-left"), String(view.stock.left));
    setText(byId("stock-caption"), view.stock.caption);
    nameButton(byId("discard"), view.discard.label);
    for (const [name, pile] of piles) pile.classList.toggle("marked", name === view.marks.pile);
    for (const [name, { node }] of cards) node.classList.toggle("marked", name === view.marks.card);
  }

  function refit() {
    if (!shown || !fit(shown)) return;
    land();
    placeAll(contents(shown));
    landed();
  }

  watchRoom(refit);

  return {
    cards,
    piles,
    /** @param {View} view @param {Flight[]} flights */
    draw(view, flights) {
      const sameDeal = view.deal === shown?.deal;
      const names = view.piles.map((pile) => pile.name).join();
      const rebuilt = names !== shown?.piles.map((pile) => pile.name).join();
      shown = view;
      const seen = spotsSeen();
      if (rebuilt) buildPiles(view);
      const moved = fit(view);
      const latest = JSON.stringify([view.deal, ...contents(view)]);
      const played = latest !== arrangement || flights.length > 0;
      arrangement = latest;
      if (played) followChain(flights, isOpening(view, flights));
      else drawChain();
      if (played || moved) arrange(view, flights, sameDeal && !rebuilt, seen);
      decorate(view);
    },
    /** Send cards that were dragged back to their places. */
    settle() {
      const stray = [...cards.values()].some(({ node }) => node.matches(".dragged"));
      if (shown && stray) arrange(shown, [], true, spotsSeen());
    },
  };
}

/** @typedef {ReturnType<typeof createBoard>} Board */
