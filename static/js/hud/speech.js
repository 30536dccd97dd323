// The live region that a screen reader follows.

import { byId, el } from "../dom.js";

/** Lines stay a while, so that one which follows at once does not cut the last one off. */
const LINES_KEPT = 4;

/** @param {string} text */
export function announce(text) {
  if (!text) return;
  const log = byId("speech");
  log.append(el("p", {}, text));
  if (log.children.length > LINES_KEPT) log.firstElementChild?.remove();
}
