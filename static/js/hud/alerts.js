// Notices that stay until they are dismissed.

import { byId, el, iconButton } from "../dom.js";
import { tr } from "../language.js";
import { actionButtons } from "./actions.js";

/** @import { Notice } from "../types" */

/** @type {Map<string, {node: HTMLElement, word: () => Notice}>} */
const shown = new Map();

/** @param {string} topic */
export function clearAlert(topic) {
  shown.get(topic)?.node.remove();
  shown.delete(topic);
}

/**
 * A new alert replaces any on the same topic.
 * @param {string} topic @param {() => Notice} word Gives it in the present language.
 */
export function showAlert(topic, word) {
  clearAlert(topic);
  const { text, actions } = word();
  const dismiss = () => clearAlert(topic);
  const buttons = actionButtons(actions);
  for (const button of buttons) button.addEventListener("click", dismiss);
  const close = iconButton("close", tr("Dismiss"), dismiss);
  const node = el("div", { class: "alert" }, el("p", {}, text), el("div", {}, ...buttons, close));
  shown.set(topic, { node, word });
  byId("alerts").append(node);
}

export function rewordAlerts() {
  for (const [topic, { word }] of [...shown]) showAlert(topic, word);
}
