// Keys. Every one stands for something that can also be tapped.

import { isDialogOpen, leaveDialog } from "../dialogs/dialog.js";
import { byId } from "../dom.js";
import { bringIntoSight, isFramed, moveFocus } from "../frame.js";
import { announce } from "../hud/speech.js";
import { msgid } from "../language.js";
import { pileOf } from "./pointer.js";
import { keepScrollingInside } from "./scroll-keys.js";

/** @import { Board } from "../board/board.js" */
/** @import { Effect, Page } from "../types" */

/**
 * The list that `?` shows. The last item names the keys that are left with shortcuts off, if any.
 * @type {[keys: string, effect: string, left?: string][]}
 */
export const KEY_HELP = [
  [msgid("1 to 5"), msgid("Tap that column. On a gap, choose it for the next card.")],
  ["R", msgid("Tap the reserve cell")],
  ["D", msgid("Deal")],
  [msgid("U or Ctrl+Z"), msgid("Undo"), msgid("Ctrl+Z")],
  [msgid("Y or Ctrl+Y"), msgid("Redo"), msgid("Ctrl+Y")],
  ["H", msgid("Hint")],
  ["W", msgid("Watch the coach play, or stop it")],
  ["N", msgid("New game")],
  ["C", msgid("See which cards are still to come")],
  ["T", msgid("Read the table aloud")],
  ["← →", msgid("Go from pile to pile. Enter or Space taps it."), "← →"],
  ["↑ ↓", msgid("Pick a covered card, where runs may move"), "↑ ↓"],
  [msgid("Esc"), msgid("Close a dialog, drop a choice, or stop the coach or the solver"), "Esc"],
  ["?", msgid("Show these keys")],
];

/** @type {Record<string, Effect>} */
const KEYS = {
  d: { send: { type: "tap", pile: "stock" } },
  u: { send: { type: "undo" } },
  y: { send: { type: "redo" } },
  h: { send: { type: "hint" } },
  escape: { send: { type: "cancel" } },
  n: { open: "new" },
  c: { open: "tracker" },
  "?": { open: "keys" },
};
const REPEATING = ["u", "y"];

/**
 * The key's own letter where that is Latin, and else the one in its place on a US keyboard.
 * Digits go by their place too, since AZERTY has them under Shift.
 * @param {KeyboardEvent} event
 */
function latinKey({ key, code }) {
  const foreign = /^[^\p{ASCII}\p{Script=Latin}]+$/u.test(key);
  const place = foreign ? /^(?:Key|Digit)(.)$/ : /^Digit([1-5])$/;
  return (key === "?" ? key : (place.exec(code)?.[1] ?? key)).toLowerCase();
}

/**
 * The plain key that an event stands for, if any.
 * @param {KeyboardEvent} event @param {boolean} shortcuts whether a character may act by itself
 */
function keyOf(event, shortcuts) {
  const key = latinKey(event);
  if (event.altKey) return "";
  if (!(event.ctrlKey || event.metaKey)) return shortcuts || key.length > 1 ? key : "";
  if (key === "z") return event.shiftKey ? "y" : "u";
  return key === "y" ? key : "";
}

/** @param {Board} board @param {Page} page */
export function watchKeyboard(board, page) {
  const focusedPile = () => document.activeElement?.getAttribute("data-pile");
  const picked = () => document.querySelector(".card.picked");

  /** A tap on the card that was picked in a pile, or else on its top card. @param {string} pile @returns {Effect} */
  function tapOn(pile) {
    const card = board.piles.get(pile)?.querySelector(".picked")?.getAttribute("data-card");
    return { send: { type: "tap", pile, card: card ?? undefined } };
  }

  /** @param {number} step */
  function goToPile(step) {
    const names = [...page.view().piles.map((pile) => pile.name), "stock"];
    const here = names.indexOf(focusedPile() ?? "");
    const pile = board.piles.get(names.at(here < 0 ? 0 : (here + step) % names.length) ?? "");
    moveFocus(pile);
    bringIntoSight(pile);
  }

  /** @param {number} step */
  function pickCard(step) {
    const pile = page.view().piles.find(({ name }) => name === focusedPile());
    const cards = pile?.cards.filter((card) => card.label) ?? [];
    const here = cards.findIndex(({ name }) => name === picked()?.getAttribute("data-card"));
    const card = cards[(here < 0 ? cards.length - 1 : here) + step];
    if (!card?.label) return;
    picked()?.classList.remove("picked");
    board.cards.get(card.name)?.node.classList.add("picked");
    announce(card.label);
  }

  /** @param {string} key @returns {Effect | undefined} */
  function actionOf(key) {
    const { piles, stock, discard, watching } = page.view();
    if (/^[1-5r]$/.test(key)) return tapOn(key);
    if (key === "w") return { send: { type: watching ? "cancel" : "watch" } };
    if (key === "t")
      return { run: () => announce([...piles, stock, discard].map((p) => p.label).join(". ")) };
    if (key === "arrowleft" || key === "arrowright")
      return { run: () => goToPile(key === "arrowleft" ? -1 : 1) };
    // Off the columns, these scroll the table.
    if (
      (key === "arrowup" || key === "arrowdown") &&
      document.activeElement?.matches("#tableau .pile")
    )
      return { run: () => pickCard(key === "arrowup" ? -1 : 1) };
    return KEYS[key];
  }

  // Enter, Space and some screen readers click without a pointer.
  byId("game").addEventListener("click", (event) => {
    const pile = pileOf(event);
    if (pile && event.detail === 0) page.act(tapOn(pile));
  });
  if (isFramed) addEventListener("keydown", keepScrollingInside);
  addEventListener("focusout", () => picked()?.classList.remove("picked"));
  addEventListener("keydown", (event) => {
    if (isDialogOpen()) {
      if (event.key !== "Escape" || event.isComposing) return;
      // The browser would tell of its own closing a frame late, and a key in between would be lost.
      event.preventDefault();
      return leaveDialog();
    }
    const key = keyOf(event, page.view().settings.shortcuts);
    const action = actionOf(key);
    if (!action) return;
    event.preventDefault();
    if (key === "escape") picked()?.classList.remove("picked");
    if (!event.repeat || REPEATING.includes(key) || action.run) page.act(action);
  });
}
