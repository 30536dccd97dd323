// A win: the aces hop, and suits rain down. It takes no input and blocks none.

import { el, sprite } from "../dom.js";

const PIECES = 48;
const SUITS = "CDHS";

/** @type {Animation[]} */
let running = [];
const sky = el("div", { class: "confetti", "aria-hidden": "true" });

export function stopCelebration() {
  for (const animation of running) animation.cancel();
  running = [];
  sky.remove();
}

/** @param {number} low @param {number} high */
const between = (low, high) => low + Math.random() * (high - low);

/** @param {HTMLElement[]} aces */
export function celebrate(aces) {
  stopCelebration();
  aces.forEach((ace, order) => {
    const rest = ace.style.transform;
    const frames = { transform: [rest, `${rest} translateY(14%) rotate(-4deg)`, rest] };
    const timing = { duration: 620, delay: order * 110, iterations: 3, easing: "ease-in-out" };
    running.push(ace.animate(frames, timing));
  });
  const pieces = Array.from({ length: PIECES }, (_, i) =>
    el("span", {}, sprite(`suit-${SUITS[i % SUITS.length]}`)),
  );
  sky.replaceChildren(...pieces);
  document.body.append(sky);
  const falls = pieces.map((piece) => {
    const [x, size] = [between(0, innerWidth), between(0.6, 1.4)];
    const transform = [
      `translate(${x}px, -60px) rotate(0deg) scale(${size})`,
      `translate(${x + between(-90, 90)}px, ${innerHeight + 60}px) rotate(${between(-400, 400)}deg) scale(${size})`,
    ];
    const timing = { duration: between(1900, 3200), delay: between(0, 1400), easing: "ease-in" };
    return piece.animate({ transform }, { ...timing, fill: "both" });
  });
  running.push(...falls);
  Promise.all(falls.map((fall) => fall.finished)).then(stopCelebration, () => {});
}
