// A win: each suit pours from its ace and bounces off the table. Any tap or key ends it.
// Without motion, the court cards lie fanned out under the aces instead.
// The end of a chapter, or of the journey, adds bursts of stars.

import { byId, el, sprite } from "../dom.js";
import { cardFace } from "./faces.js";
import { CARD_HEIGHT } from "./geometry.js";

const RANKS = [..."KQJT98765432"];
const COURTS = [..."CDHS"].flatMap((suit) => [..."JQK"].map((rank) => rank + suit));
/** The width of a falling card: a share of an ace's, up to a limit. */
const SIZE = { share: 0.8, px: 120 };
/** A frame's cost grows with the cards in the air, and these keep that to about 18. */
const BETWEEN_CARDS_MS = 100;
const BETWEEN_SUITS_MS = 320;
const CROSSING_MS = 2200;
const AT_A_TIME = 4;
/** In window heights and seconds. */
const GRAVITY = 2.4;
const TOSS = 0.7;
const BOUNCE = 0.82;
const FRAMES_IN_AN_ARC = 14;
const BURST = { stars: 14, ms: 1500, betweenMs: 450 };

const sky = el("div", { class: "cascade", "aria-hidden": "true", onclick: stopCascade });
const fan = el("div", { class: "fan", "aria-hidden": "true" });
let timer = 0;

function stopCascade() {
  clearTimeout(timer);
  for (const animation of sky.getAnimations({ subtree: true })) animation.cancel();
  sky.replaceChildren();
  sky.remove();
}

export function stopCelebration() {
  if (sky.isConnected) stopCascade();
  fan.remove();
}

/** What the cards bounce on: the end panel if that lies well below them. @param {DOMRect} from */
function ground(from) {
  const { top, left, right } = byId("end").getBoundingClientRect();
  return left < from.right && from.left < right && top > from.bottom ? top : innerHeight;
}

/** The path of a card that is tossed towards the far side. @param {DOMRect} from @param {number} width */
function bounces(from, width) {
  const [gravity, seconds] = [GRAVITY * innerHeight, CROSSING_MS / 1000];
  const floor = Math.max(from.y, ground(from) - CARD_HEIGHT * width);
  const travel = (from.x + from.width / 2 > innerWidth / 2 ? -width : innerWidth) - from.x;
  /** @type {Keyframe[]} */
  const frames = [];
  let [start, top, speed] = [0, from.y, -TOSS * innerHeight];
  for (;;) {
    const landing = Math.sqrt(speed ** 2 + 2 * gravity * (floor - top));
    const arc = Math.max(0.1, (landing - speed) / gravity);
    for (let frame = 0; frame < FRAMES_IN_AN_ARC; frame++) {
      const time = (arc * frame) / FRAMES_IN_AN_ARC;
      const offset = Math.min(1, (start + time) / seconds);
      const y = Math.min(floor, top + speed * time + (gravity * time ** 2) / 2);
      frames.push({ offset, transform: `translate(${from.x + travel * offset}px, ${y}px)` });
      if (offset === 1) return frames;
    }
    [start, top, speed] = [start + arc, floor, -BOUNCE * landing];
  }
}

/** @param {HTMLElement[]} aces */
function cascade(aces) {
  const boxes = aces.map((ace) => ace.getBoundingClientRect());
  const width = Math.min((boxes[0]?.width ?? 0) * SIZE.share, SIZE.px);
  const queue = aces.flatMap((ace, order) => {
    const frames = bounces(boxes[order] ?? new DOMRect(), width);
    const path = new KeyframeEffect(null, frames, CROSSING_MS);
    return RANKS.map((rank) => ({ name: rank + ace.dataset.card?.[1], path }));
  });
  sky.style.setProperty("--w", `${width}px`);
  byId("game").append(sky);

  // A frame that adds or removes cards is slow, and one that added them all would be seen to stall.
  // So a few are made at a time, and the fallen go with them. Each copies its suit's path, which is
  // quicker than reading the keyframes again.
  /** @type {HTMLElement[]} */
  const fallen = [];
  const launch = () => {
    for (const card of fallen.splice(0)) card.remove();
    const group = queue.splice(0, AT_A_TIME);
    for (const [order, next] of group.entries()) {
      const path = new KeyframeEffect(next.path);
      const card = sky.appendChild(cardFace(next.name));
      path.target = card;
      path.updateTiming({ delay: order * BETWEEN_CARDS_MS });
      const fall = new Animation(path);
      const isLast = queue.length === 0 && next === group.at(-1);
      fall.onfinish = isLast ? stopCascade : () => fallen.push(card);
      fall.play();
    }
    const pause = queue.length % RANKS.length ? 0 : BETWEEN_SUITS_MS;
    if (queue.length > 0) timer = window.setTimeout(launch, AT_A_TIME * BETWEEN_CARDS_MS + pause);
  };
  launch();
}

/** A ring of stars that flies apart, somewhere over the table. @param {number} delay */
function burst(delay) {
  const [x, y] = [20 + 60 * Math.random(), 15 + 30 * Math.random()];
  for (let ray = 0; ray < BURST.stars; ray++) {
    const star = sky.appendChild(sprite("star"));
    const at = (/** @type {number} */ reach, /** @type {number} */ size) =>
      `translate(${x}vw, ${y}vh) rotate(${ray / BURST.stars}turn) translate(${reach}vmin) scale(${size})`;
    const reach = ray % 2 ? 26 : 38;
    const frames = { transform: [at(0, 0.3), at(reach * 0.8, 1.2), at(reach, 0)] };
    star.animate(frames, { duration: BURST.ms, delay, easing: "ease-out" });
  }
}

/** @param {HTMLElement[]} aces @param {boolean} moving @param {number} grandeur 0 for a plain win */
export function celebrate(aces, moving, grandeur) {
  stopCelebration();
  if (moving) {
    cascade(aces);
    for (let order = 0; order < 3 * grandeur ** 2; order++) burst(order * BURST.betweenMs);
    return;
  }
  const cards = COURTS.map(cardFace);
  for (const [index, card] of cards.entries()) {
    card.style.setProperty("--place", String(index - (cards.length - 1) / 2));
  }
  fan.replaceChildren(...cards);
  byId("tableau").append(fan);
}

// A press on the cascade itself ends it by its click, which so reaches nothing beneath.
addEventListener("pointerdown", ({ target }) => sky.isConnected && target !== sky && stopCascade());
addEventListener("keydown", () => sky.isConnected && stopCascade());
