// Animation. The DOM is already in its final state: these only draw the way there, by transforms,
// and may be cut short at any moment.

import { sounds } from "../sound.js";
import { spotOf, transformTo } from "./geometry.js";

/** @import { Flight } from "../types" */
/** @import { Card } from "./board.js" */
/** @import { Spot } from "./geometry.js" */

/** Milliseconds at normal speed. */
const FLIGHT = 260;
const GLIDE = 170;
const DEAL_STAGGER = 60;
const MARK_BEFORE_DISCARD = 150;
const DISCARD_STAGGER = 130;
/** The first cards of a game come one by one, and are seen before any is discarded. */
const OPENING = { stagger: 120, pause: 420 };
const EASING = "cubic-bezier(0.3, 0.1, 0.2, 1)";
const ABOVE_THE_PILES = 100;

/** @typedef {{start: number, end: number, from: Spot, to: Spot, dealt: boolean}} Leg */

/** @type {Animation[]} */
let animations = [];
/** @type {number[]} */
let timers = [];
/** @type {(() => void) | null} */
let tidyUp = null;

export function isFlying() {
  return tidyUp !== null;
}

/** Put every card where it belongs, now. */
export function land() {
  for (const animation of animations) animation.cancel();
  timers.forEach(clearTimeout);
  tidyUp?.();
  [animations, timers, tidyUp] = [[], [], null];
}

/** The sound of a reply that is not animated. @param {Flight[]} flights */
export function soundOnly(flights) {
  if (flights[0]) (flights[0].from === "stock" ? sounds.deal : sounds.move)();
}

/**
 * When each flight starts. Cards that are dealt or moved together fly together.
 * @param {Flight[]} flights @param {boolean} opening
 */
function timetable(flights, opening) {
  const { stagger, pause } = opening ? OPENING : { stagger: DEAL_STAGGER, pause: 0 };
  let start = 0;
  return flights.map((flight, order) => {
    const last = flights[order - 1];
    if (last?.from === "stock" && flight.from === "stock") start += stagger;
    else if (last?.by && flight.by) start += DISCARD_STAGGER + MARK_BEFORE_DISCARD;
    else if (last && (last.from !== flight.from || last.to !== flight.to)) {
      start += FLIGHT + pause + (flight.by ? MARK_BEFORE_DISCARD : 0);
    }
    return start;
  });
}

/**
 * The height at which each flight leaves and lands, worked back from the final piles.
 * @param {Flight[]} flights @param {Map<string, number>} finalCounts
 */
function heights(flights, finalCounts) {
  const counts = new Map(finalCounts);
  const backwards = [...flights].reverse().map(({ from, to }) => {
    const levels = { leaves: counts.get(from) ?? 0, lands: (counts.get(to) ?? 1) - 1 };
    counts.set(from, levels.leaves + 1).set(to, levels.lands);
    return levels;
  });
  return backwards.reverse();
}

/** @param {Spot} a @param {Spot} b */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.width - b.width);

/** @param {Card} card @param {Leg[]} legs @param {number} pace @param {boolean} leaving */
function animate({ node, pile }, legs, pace, leaving = false) {
  const total = legs.at(-1)?.end ?? 0;
  const frames = legs.flatMap(({ start, end, from, to, dealt }) => [
    { offset: start / total, transform: transformTo(pile, from, dealt ? 0 : 1), easing: EASING },
    { offset: end / total, transform: transformTo(pile, to, leaving ? 0 : 1) },
  ]);
  node.classList.add("moving", "in-flight");
  const keyframes = [{ ...frames[0], offset: 0 }, ...frames];
  const animation = node.animate(keyframes, { duration: total * pace, fill: "forwards" });
  animation.onfinish = () => node.classList.remove("in-flight");
  animations.push(animation);
  return total;
}

/**
 * @param {object} scene
 * @param {Flight[]} scene.flights
 * @param {Map<string, Card>} scene.cards
 * @param {Map<string, number>} scene.counts cards in each pile
 * @param {Map<Card, Spot>} scene.seen where cards were on screen a moment ago
 * @param {Card[]} scene.leaving cards that go back into the stock
 * @param {number} scene.pace 1 is normal, and more is slower
 * @param {boolean} scene.opening
 * @param {() => void} scene.onDiscard
 * @param {() => void} scene.onLanded not called if the flights are cut short
 */
export function fly(scene) {
  const { flights, cards, counts, seen, leaving, pace, opening, onDiscard, onLanded } = scene;
  const at = (/** @type {number} */ time, /** @type {() => void} */ cue) =>
    timers.push(window.setTimeout(cue, time * pace));
  const stock = spotOf("stock", 0);
  const wait = leaving.length > 0 ? GLIDE : 0;
  const [starts, levels] = [timetable(flights, opening), heights(flights, counts)];
  /** @type {Map<Card, Leg[]>} */
  const routes = new Map();

  flights.forEach((flight, order) => {
    const card = cards.get(flight.card);
    if (!card) return;
    const { leaves = 0, lands = 0 } = levels[order] ?? {};
    const start = wait + (starts[order] ?? 0);
    const legs = routes.get(card) ?? [];
    const dealt = flight.from === "stock";
    const from = legs.at(-1)?.to ?? (dealt ? stock : (seen.get(card) ?? card.spot));
    const final = flight.to === card.pile;
    const to = final ? card.spot : spotOf(flight.to, lands);
    const leg = { start: Math.max(start, legs.at(-1)?.end ?? 0), from, to, dealt };
    routes.set(card, [...legs, { ...leg, end: leg.start + FLIGHT }]);

    const lift = () => (card.node.style.zIndex = String(ABOVE_THE_PILES + order));
    if (legs.length === 0 && start > 0) card.node.style.zIndex = String(leaves + 1);
    else if (legs.length === 0) lift();
    at(start, () => {
      lift();
      if (flight.by) onDiscard();
      else (dealt ? sounds.deal : sounds.move)();
    });
    const beater = flight.by && cards.get(flight.by)?.node;
    if (beater) {
      at(Math.max(0, start - MARK_BEFORE_DISCARD), () => beater.classList.add("beats"));
      at(start + DISCARD_STAGGER - 1, () => beater.classList.remove("beats"));
    }
  });

  const glide = (/** @type {Spot} */ from, /** @type {Spot} */ to) => [
    { start: 0, end: GLIDE, from, to, dealt: false },
  ];
  for (const card of cards.values()) {
    const from = seen.get(card);
    if (from && !routes.has(card) && distance(from, card.spot) > 1) {
      routes.set(card, glide(from, card.spot));
      if (Math.abs(from.x - card.spot.x) > from.width / 2)
        card.node.style.zIndex = String(ABOVE_THE_PILES / 2 + card.index);
    }
  }
  const ends = [
    ...[...routes].map(([card, legs]) => animate(card, legs, pace)),
    ...leaving.map((card) => animate(card, glide(seen.get(card) ?? card.spot, stock), pace, true)),
  ];

  tidyUp = () => {
    for (const { node } of leaving) node.remove();
    for (const { node, index } of cards.values()) {
      node.classList.remove("moving", "in-flight", "beats");
      node.style.zIndex = String(index + 1);
    }
  };
  const finish = () => {
    land();
    onLanded();
  };
  if (ends.length > 0) at(Math.max(...ends), finish);
  else finish();
}
