// Taps and drags. It names the card and the piles; Python decides what that means.

import { boxOf, transformTo } from "../board/geometry.js";
import { byId } from "../dom.js";

/** @import { Board, Card } from "../board/board.js" */
/** @import { CardView, Message, View } from "../types" */

const DRAG_FROM_PX = 8;
const BOUNCE_MS = 250;
const ABOVE_EVERYTHING = 300;

/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {number} x
 * @property {number} y
 * @property {string} pile
 * @property {CardView | undefined} card
 * @property {Card[] | null} carried the card and those on it, once the press is a drag
 */

/** @param {DOMRect} a @param {DOMRect} b */
function overlap(a, b) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return across > 0 && down > 0 ? across * down : 0;
}

/** A screen reader presses the middle of a pile with a pointer of no size or weight. @param {PointerEvent} event */
function isVirtual(event) {
  return (
    event.width < 1 ||
    (event.pointerType === "mouse" && event.pressure === 0 && event.buttons === 0)
  );
}

/**
 * @param {Board} board
 * @param {() => View} view
 * @param {(message: Message, pressed?: Element) => Promise<unknown>} send
 */
export function watchPointer(board, view, send) {
  const game = byId("game");
  /** @type {Press | null} */
  let press = null;
  let lastStockTap = -Infinity;

  const cardsOf = (/** @type {string} */ pile) =>
    view().piles.find(({ name }) => name === pile)?.cards ?? [];

  /** @param {Event} event */
  const pileOf = ({ target }) =>
    target instanceof Element ? target.closest("[data-pile]")?.getAttribute("data-pile") : null;

  /** The card that rests under the pointer, wherever it is in its flight; below them all, the top one. */
  const cardAt = (/** @type {string} */ pile, /** @type {number} */ y) =>
    cardsOf(pile).findLast(({ name }) => (board.cards.get(name)?.spot.y ?? Infinity) <= y);

  /** @param {string} pile @param {string | undefined} card @param {number} time */
  function tap(pile, card, time) {
    if (pile === "stock") {
      if (time - lastStockTap < BOUNCE_MS) return;
      lastStockTap = time;
    }
    void send(
      { type: "tap", pile, card },
      board.cards.get(card ?? "")?.node ?? board.piles.get(pile),
    );
  }

  /** @param {Press} drag */
  function pickUp(drag) {
    const column = cardsOf(drag.pile);
    const index = column.findIndex(({ name }) => name === drag.card?.name);
    if (!column[index]?.label) return;
    drag.carried = column.slice(index).flatMap(({ name }) => board.cards.get(name) ?? []);
    for (const { node, index } of drag.carried) {
      for (const animation of node.getAnimations()) animation.cancel();
      node.classList.add("dragged");
      node.style.zIndex = String(ABOVE_EVERYTHING + index);
    }
    for (const name of column[index].targets) board.piles.get(name)?.classList.add("target");
  }

  /** The pile that the card covers most, with one that takes it before any other. @param {Press} drag */
  function pileUnder({ carried, card, pile }) {
    const box = carried?.[0]?.node.getBoundingClientRect() ?? new DOMRect();
    const covered = [...board.piles.keys()]
      .map((name) => ({ name, area: overlap(box, boxOf(name)) }))
      .filter(({ name, area }) => area > 0 && name !== "stock")
      .sort((a, b) => b.area - a.area)
      .map(({ name }) => name);
    if (covered[0] === pile && !card?.targets.includes("discard")) return undefined;
    const takes = covered.filter((name) => covered[0] !== pile || name === "discard");
    return takes.find((name) => card?.targets.includes(name)) ?? takes[0];
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (event.pointerId !== press?.pointer) return;
    const done = press;
    press = null;
    for (const pile of board.piles.values()) pile.classList.remove("target");
    const lifted = event.type === "pointerup";
    const onto = lifted && done.carried?.[0]?.node.matches(".dragged") && pileUnder(done);
    if (onto) {
      void send({ type: "drop", pile: done.pile, card: done.card?.name, onto }).then(board.settle);
    } else if (done.carried) board.settle();
    else if (lifted && isNear(done.pile, event)) tap(done.pile, done.card?.name, event.timeStamp);
  }

  /** @param {string} pile @param {PointerEvent} event */
  function isNear(pile, { clientX, clientY }) {
    const reach = 2 * DRAG_FROM_PX;
    return (
      overlap(new DOMRect(clientX - reach, clientY - reach, 2 * reach, 2 * reach), boxOf(pile)) > 0
    );
  }

  game.addEventListener("pointerdown", (event) => {
    const pile = pileOf(event);
    if (!pile || event.button !== 0 || (press?.carried && !event.isPrimary)) return;
    const card = isVirtual(event) ? undefined : cardAt(pile, event.clientY);
    press = {
      pointer: event.pointerId,
      x: event.clientX,
      y: event.clientY,
      pile,
      card,
      carried: null,
    };
  });

  addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.pointer) return;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.carried && Math.hypot(dx, dy) > DRAG_FROM_PX) pickUp(press);
    // A card stops being dragged if the table changes under it.
    for (const { node, pile, spot } of press.carried ?? []) {
      if (!node.matches(".dragged")) continue;
      node.style.transform = transformTo(pile, { ...spot, x: spot.x + dx, y: spot.y + dy });
    }
  });

  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);

  // Enter, Space and some screen readers click without a pointer.
  game.addEventListener("click", (event) => {
    const pile = pileOf(event);
    const picked = game.querySelector(`[data-in="${pile}"].picked`)?.getAttribute("data-card");
    if (pile && event.detail === 0) void send({ type: "tap", pile, card: picked });
  });

  game.addEventListener("contextmenu", (event) => {
    if (event.target instanceof Element && event.target.closest("button, .pile"))
      event.preventDefault();
  });
}
