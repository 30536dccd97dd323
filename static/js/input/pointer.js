// Taps and drags. It names the card and the piles; Python decides what that means.

import { boxOf, boxSeen, pointOf, transformTo } from "../board/geometry.js";
import { isDialogOpen } from "../dialogs/dialog.js";
import { byId } from "../dom.js";
import { isSecondTap } from "./double-tap.js";
import { watchForPalms } from "./palm.js";

/** @import { Board, Card } from "../board/board.js" */
/** @import { CardView, Message, View } from "../types" */

const DRAG_FROM_PX = 8;
/** A press that slides no further than this, and onto nothing that takes its card, is a tap. */
const SLIP_PX = 28;
const ABOVE_EVERYTHING = 300;

/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {string} device mouse, touch or pen
 * @property {number} x
 * @property {number} y
 * @property {number} slid the furthest that it has been from there
 * @property {boolean} wholePile whether it means the pile, wherever in it the pointer is
 * @property {string} pile
 * @property {CardView | undefined} card
 * @property {Card[] | null} dragged the card and those on it, once the press is a drag
 */

/** The pile that was pressed. Not the discards, which only take drops. @param {Event} event */
export const pileOf = ({ target }) =>
  target instanceof Element
    ? target.closest("[data-pile]:not(#discard)")?.getAttribute("data-pile")
    : null;

/** @param {DOMRect} a @param {DOMRect} b */
function overlap(a, b) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return across > 0 && down > 0 ? across * down : 0;
}

/**
 * A screen reader presses the very middle of a pile, with a pointer of no size or weight. Some
 * phones give a finger no size either.
 * @param {PointerEvent} event @param {DOMRect} pile
 */
function isScreenReader(event, pile) {
  const { x, y } = pointOf(event);
  const central = Math.hypot(x - pile.x - pile.width / 2, y - pile.y - pile.height / 2) < 2;
  const weightless = event.pointerType === "mouse" && event.pressure === 0 && event.buttons === 0;
  return weightless || (central && event.width < 1);
}

/**
 * @param {Board} board
 * @param {() => View} view
 * @param {(message: Message, pressed?: Element) => Promise<unknown>} send
 */
export function watchPointer(board, view, send) {
  /** @type {Press | null} */
  let press = null;

  const cardsOf = (/** @type {string} */ pile) =>
    view().piles.find(({ name }) => name === pile)?.cards ?? [];

  /** The card that rests under the pointer, wherever it is in its flight; below them all, the top one. */
  const cardAt = (/** @type {string} */ pile, /** @type {number} */ y) =>
    cardsOf(pile).findLast(({ name }) => (board.cards.get(name)?.spot.y ?? Infinity) <= y);

  /** @param {Press} done */
  function tap({ pile, card, wholePile }) {
    const name = wholePile ? undefined : card?.name;
    const pressed = board.cards.get(name ?? "")?.node ?? board.piles.get(pile);
    return send({ type: "tap", pile, card: name }, pressed);
  }

  /** @param {Press} drag */
  function pickUp(drag) {
    const column = cardsOf(drag.pile);
    const index = column.findIndex(({ name }) => name === drag.card?.name);
    if (!column[index]?.label) return;
    drag.dragged = column.slice(index).flatMap(({ name }) => board.cards.get(name) ?? []);
    for (const { node, index } of drag.dragged) {
      for (const animation of node.getAnimations()) animation.cancel();
      node.classList.add("dragged");
      node.style.zIndex = String(ABOVE_EVERYTHING + index);
    }
    for (const name of column[index].targets) board.piles.get(name)?.classList.add("target");
  }

  /** The pile that the card covers most, with one that takes it before any other. @param {Press} drag */
  function pileUnder({ dragged, card, pile }) {
    const box = dragged?.[0] ? boxSeen(dragged[0].node) : new DOMRect();
    const covered = [...board.piles.keys()]
      .map((name) => ({ name, area: overlap(box, boxOf(name)) }))
      .filter(({ name, area }) => area > 0 && name !== "stock")
      .sort((a, b) => b.area - a.area)
      .map(({ name }) => name);
    if (covered[0] === pile && !card?.targets.includes("discard")) return undefined;
    const takes = covered.filter((name) => covered[0] !== pile || name === "discard");
    return takes.find((name) => card?.targets.includes(name)) ?? takes[0];
  }

  /** End the press. Its cards go back once any message is answered. @param {Promise<unknown> | false} [sent] */
  function endPress(sent) {
    press = null;
    for (const pile of board.piles.values()) pile.classList.remove("target");
    if (sent) void sent.then(board.settle);
    else board.settle();
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (event.pointerId !== press?.pointer) return;
    const lost = isDialogOpen() || (press.dragged && !press.dragged[0]?.node.matches(".dragged"));
    endPress(event.type === "pointerup" && !lost && finish(press, event));
  }

  /** Send what a press came to, if anything. @param {Press} done @param {PointerEvent} event */
  function finish(done, event) {
    const { pile, card, dragged, slid } = done;
    const onto = dragged && pileUnder(done);
    if (onto && (slid > SLIP_PX || card?.targets.includes(onto))) {
      return send({ type: "drop", pile, card: card?.name, onto });
    }
    const { x, y } = pointOf(event);
    const isTap =
      slid <= SLIP_PX || (!dragged && overlap(new DOMRect(x, y, 1, 1), boxOf(pile)) > 0);
    return isTap && !isSecondTap() && tap(done);
  }

  watchForPalms();

  addEventListener("pointerdown", (event) => {
    const { pointerId: pointer, pointerType: device } = event;
    // A drag outlasts a stray touch. A pen takes over from what may be its own palm.
    if (press?.dragged && device === "touch" && !(event.isPrimary && press.device === device))
      return;
    if (press) endPress();
    const pile = pileOf(event);
    if (!pile || event.button !== 0) return;
    const { x, y } = pointOf(event);
    const [card, wholePile] = [cardAt(pile, y), isScreenReader(event, boxOf(pile))];
    press = { pointer, device, x, y, slid: 0, wholePile, pile, card, dragged: null };
  });

  addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.pointer) return;
    const { x, y } = pointOf(event);
    const [dx, dy] = [x - press.x, y - press.y];
    press.slid = Math.max(press.slid, Math.hypot(dx, dy));
    if (!press.dragged && press.slid > DRAG_FROM_PX) pickUp(press);
    // A card stops being dragged if the table changes under it.
    for (const { node, pile, spot } of press.dragged ?? []) {
      if (!node.matches(".dragged")) continue;
      node.style.transform = transformTo(pile, { ...spot, x: spot.x + dx, y: spot.y + dy });
    }
  });

  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);
  addEventListener("keydown", ({ key }) => press && key === "Escape" && endPress());

  byId("game").addEventListener("contextmenu", (event) => {
    if (event.target instanceof Element && event.target.closest("button, .pile"))
      event.preventDefault();
  });
}
