// Tells the player when saving fails, and has Python suggest an export now and then.

import * as storage from "../bridge/storage.js";
import { isFramed } from "../frame.js";
import { msgid, tr } from "../language.js";
import { clearAlert, showAlert } from "./alerts.js";

/** @import { Message, Reply } from "../types" */

/** Counting the results lists every key, so it is done once in this many finished games. */
const GAMES_BETWEEN_CHECKS = 20;
const NOT_SAVED = {
  full: msgid(
    "Not saved: this browser’s storage is full. You can play on, but export before you leave.",
  ),
  blocked: msgid(
    "Not saved: this browser blocks storage for the page. You can play on, but export before you leave.",
  ),
  sandboxed: msgid(
    "Not saved: the page around the game does not allow it. You can play on, but export before you leave.",
  ),
};
/** A frame that is sandboxed without `allow-same-origin` has no origin, and so no storage. */
const isSandboxed = isFramed && self.origin === "null";

/** @param {(message: Message) => unknown} send */
export function createUpkeep(send) {
  /** @type {storage.Health} */
  let health = "saved";
  let results = 0;

  /** @param {Reply} reply @param {storage.Health} latest */
  return (reply, latest) => {
    // These dialogs offer Export themselves, and can change the count that the reminder gives.
    if (reply.panel?.name === "data" || reply.panel?.name === "room") clearAlert("export");
    const hasResult = reply.store.some(([key]) => key.startsWith(storage.RESULT_PREFIX));
    if (latest === "saved") clearAlert("storage");
    else if (latest !== health || hasResult) {
      showAlert("storage", () => {
        const actions = [{ label: tr("Export"), open: "data" }];
        if (latest === "full") actions.push({ label: tr("Make room"), open: "room" });
        return { text: tr(NOT_SAVED[isSandboxed ? "sandboxed" : latest]), actions };
      });
    }
    health = latest;
    if (!hasResult) return;
    if (results === 0) storage.askToPersist();
    // After the last cards have landed, so that no frame waits for it.
    if (results++ % GAMES_BETWEEN_CHECKS === 0)
      setTimeout(() => send({ type: "remind", results: storage.countResults() }), 1500);
  };
}
