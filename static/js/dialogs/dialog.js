// The one modal dialog. Opening another while it is open replaces its contents.

import { trackDialog } from "../address.js";
import { byId, el } from "../dom.js";
import { closeModal, moveFocus, openModal } from "../frame.js";
import { followDialog } from "../hud/clock.js";
import { tr } from "../language.js";

/** @import { Dialog, Panel } from "../types" */

/** A request that Python turned down, with its reason. */
export class Refusal extends Error {}

const modal = /** @type {HTMLDialogElement} */ (byId("dialog"));
const alerts = byId("alerts");
/** @type {Dialog | null} */
let current = null;

export const isDialogOpen = () => current !== null;

/** @param {string} text */
export const problem = (text = "") => el("p", { class: "problem", role: "alert" }, text);

/** @param {Dialog} dialog */
export async function openDialog(dialog) {
  current?.closed?.();
  current = dialog;
  // Each dialog has a body of its own, so that a late answer cannot land in the next one.
  const body = el("div", { class: "dialog-content", "aria-busy": "true" });
  byId("dialog-body").replaceChildren(body, el("p", { class: "waiting" }, tr("One moment…")));
  byId("dialog-title").textContent = dialog.title;
  modal.className = dialog.kind ?? "";
  // Everything outside a modal dialog is inert, so the alerts stay inside it while it is open.
  if (!modal.contains(alerts)) byId("dialog-body").before(alerts);
  if (!modal.open) openModal(modal);
  followDialog(true);
  byId("dialog-body").scrollTop = 0;
  moveFocus(byId("dialog-body")); // so that keys scroll it
  trackDialog(true);
  try {
    await dialog.fill(body);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    body.replaceChildren(problem(error.message));
  }
  body.removeAttribute("aria-busy");
}

/** @param {Panel} panel */
export function updateDialog(panel) {
  current?.update?.(panel);
}

export function closeDialog() {
  const closing = current;
  if (!closing) return;
  current = null;
  byId("note").before(alerts);
  closeModal(modal);
  followDialog(false);
  byId("dialog-body").replaceChildren();
  trackDialog(false);
  closing.closed?.();
}

/** Go back to the dialog that led to this one, if there is one, and else close. */
export function leaveDialog() {
  if (current?.back) void openDialog(current.back());
  else closeDialog();
}

// The browser can close it too, as for Android's Back gesture.
modal.addEventListener("close", () => modal.open || leaveDialog());
modal.addEventListener("pointerdown", (event) => {
  if (event.target === modal) modal.addEventListener("click", onBackdrop, { once: true });
});
byId("dialog-close").addEventListener("click", leaveDialog);

/** Only a press that also began on the backdrop closes: not the end of a drag. @param {Event} event */
function onBackdrop(event) {
  if (event.target === modal) leaveDialog();
}
