// The focus is never lost: when the element that had it goes, the nearest thing to it takes over.

import { isDialogOpen } from "../dialogs/dialog.js";
import { byId } from "../dom.js";
import { bringIntoSight, moveFocus } from "../frame.js";

/** @param {Element | null | undefined} node @returns {node is HTMLElement} */
const canFocus = (node) => node instanceof HTMLElement && node.getClientRects().length > 0;

/**
 * What may take the focus, best first. The last resort is the group of columns, and never a pile:
 * there, one more Enter would make a move that nobody meant.
 * @param {Element | null} region where the element that had it stood
 */
function fallbacks(region) {
  if (isDialogOpen()) return [byId("dialog-body")];
  return [
    region?.querySelector("button"),
    document.querySelector("#end:not(.awaited)"),
    byId("tableau"),
  ];
}

export function watchFocus() {
  /** @type {Element | null} */
  let holder = null;
  /** @type {Element | null} */
  let region = null;

  const { classList } = document.documentElement;
  addEventListener("pointerdown", () => classList.add("pointing"), true);
  addEventListener("keydown", () => classList.remove("pointing"), true);

  addEventListener("focusin", () => {
    holder = document.activeElement;
    region = holder?.closest("#note, #banner, #alerts") ?? null;
  });

  // A dialog's `open` is not watched: it changes before the browser gives the focus back to the
  // opener. The dialog is emptied afterwards, and that is seen here.
  new MutationObserver(() => {
    if (!holder || (holder.isConnected && !holder.closest("[hidden], dialog:not([open])"))) return;
    // A control that was drawn again keeps the focus, and nothing scrolls.
    const redrawn = document.getElementById(holder.id);
    if (canFocus(redrawn)) return moveFocus(redrawn);
    moveFocus(fallbacks(region).find(canFocus));
    bringIntoSight(document.querySelector(":focus-visible:not(#tableau)"));
  }).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden"],
  });
}
