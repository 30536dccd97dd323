// The journey's map: a road that winds down the felt, with a card on it for each stage.
// A stage lies face down until it is reached or won. Lengths are hundredths of the map's width.

import { el, fill, sprite, svg } from "../dom.js";
import { bringIntoSight, moveFocus } from "../frame.js";
import { actionButton } from "../hud/actions.js";
import { lessonParts } from "../hud/lesson.js";
import { seal, stars } from "../hud/stars.js";
import { tr, trn } from "../language.js";

/** @import { Dialog, MapChapter, MapStage, Page } from "../types" */

/** The road swings from side to side in three steps. These are a swing's places, across and down. */
const ACROSS = [12, 37, 63, 88, 63, 37];
const DOWN = [0, 15, 21];
const SWING = 36;
/** The room above a chapter's first stage, and under its seal. */
const MARGIN = 17;
/** How far each key moves the focus, in stages. @type {Record<string, number>} */
const STEPS = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
};

/** @param {number} step */
const placeOf = (step) => ({
  x: ACROSS[step % 6] ?? 0,
  y: MARGIN + Math.floor(step / 3) * SWING + (DOWN[step % 3] ?? 0),
});

/** The curve that leads to a step. It is upright at a bend, and nearly level between. @param {number} step */
function stretch(step) {
  const [from, to] = [placeOf(step - 1), placeOf(step)];
  const pull = (/** @type {number} */ at, /** @type {number} */ way) => {
    const { x, y } = placeOf(at);
    return at % 3 ? [x + (way * (to.x - from.x)) / 3, y + way * 2] : [x, y + way * 11];
  };
  return `M${from.x} ${from.y}C${pull(step - 1, 1)} ${pull(step, -1)} ${to.x} ${to.y}`;
}

/** @template {HTMLElement} T @param {T} node @param {number} step */
function placed(node, step) {
  const { x, y } = placeOf(step);
  node.style.cssText = `--x:${x};--y:${y};--tilt:${((step * 5) % 7) - 3}`;
  return node;
}

/** @param {Page} page @param {MapStage} stage @param {string} suit */
function stageCard(page, { number, label, current, stars: count }, suit) {
  const face = el(
    "span",
    { class: `suit-${suit}` },
    el("b", {}, `${number}`),
    sprite(`suit-${suit}`),
  );
  const attributes = {
    type: "button",
    class: (count > 0 || current) && "face-up",
    tabindex: -1,
    "aria-label": label,
    "aria-current": current && "step",
    onclick: () => page.act({ send: { type: "stage", number } }),
  };
  return el("li", {}, el("button", attributes, face), count > 0 && stars(count));
}

/** @param {Page} page @param {MapChapter} chapter @param {number} order */
function chapterPart(page, { card, stages, complete, tally }, order) {
  const [start, end] = [placeOf(0), placeOf(stages.length)];
  const height = end.y + MARGIN;
  const leg = (/** @type {string} */ d, /** @type {unknown} */ travelled) =>
    svg("path", { d, class: Boolean(travelled) && "lit" });
  const road = svg(
    "svg",
    { viewBox: `0 0 100 ${height}`, "aria-hidden": "true" },
    leg(`M${start.x} 0V${start.y}`, stages[0]?.stars || stages[0]?.current),
    ...stages.map((stage, step) => leg(stretch(step + 1), stage.stars)),
    leg(
      `M${end.x} ${end.y}C${end.x - 25} ${end.y + 10} ${start.x} ${end.y} ${start.x} ${height}`,
      complete,
    ),
  );
  const cards = stages.map((stage, step) =>
    placed(stageCard(page, stage, "SHCD".charAt(order % 4)), step),
  );
  return el(
    "section",
    {},
    el("div", { class: "lesson" }, ...lessonParts(card, "h3")),
    el(
      "div",
      { class: "road" },
      road,
      el("ol", { "aria-label": tally }, ...cards),
      placed(seal(complete), stages.length),
    ),
  );
}

/**
 * Make the stages one stop for Tab, with keys to go between them, and start at the current one.
 * @param {HTMLElement} map
 */
function addKeys(map) {
  const cards = [...map.querySelectorAll("button")];
  let here = cards.find((card) => card.matches("[aria-current]")) ?? cards.at(-1);
  /** @param {HTMLButtonElement | undefined} card @param {"nearest" | "center"} place */
  function go(card, place) {
    if (!(here && card)) return;
    here.tabIndex = -1;
    here = Object.assign(card, { tabIndex: 0 });
    moveFocus(card);
    bringIntoSight(card, place);
  }
  map.addEventListener("keydown", (event) => {
    const step = { ...STEPS, Home: -cards.length, End: cards.length }[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    const place = cards.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step;
    go(cards[Math.max(0, place)] ?? cards.at(-1), "nearest");
  });
  go(here, "center");
}

/** @param {Page} page @returns {Dialog} */
export function journey(page) {
  return {
    title: tr("Journey"),
    kind: "journey",
    async fill(body) {
      const panel = await page.ask("journey", { type: "journey" });
      const chapters = panel.chapters.map((chapter, order) => chapterPart(page, chapter, order));
      const map = el("div", { class: "map" }, ...chapters);
      const count = trn("{count} star of {most}", "{count} stars of {most}", panel.stars, {
        most: panel.mostStars,
      });
      const tally = el("p", {}, el("b", {}, panel.summary), el("small", {}, count));
      const onward = panel.onward && actionButton(panel.onward, "primary");
      fill(body, map, el("div", { class: "dialog-foot" }, tally, onward));
      addKeys(map);
    },
  };
}
