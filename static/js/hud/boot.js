// The progress of loading, and what to do when it fails.

import { byId } from "../dom.js";

const progress = /** @type {HTMLProgressElement} */ (byId("boot-progress"));

/** @param {"loading" | "failed" | "done"} state @param {string} text */
function show(state, text) {
  byId("boot").dataset.state = state;
  byId("boot-note").textContent = text;
  progress.hidden = state !== "loading";
  byId("boot-retry").hidden = state !== "failed";
}

/** @param {number} fraction @param {string} label */
export function showProgress(fraction, label) {
  progress.value = fraction;
  if (byId("boot-note").textContent !== label) show("loading", label);
}

/** @param {string} text */
export const showFailure = (text) => show("failed", text);
export const hideBoot = () => show("done", "");
