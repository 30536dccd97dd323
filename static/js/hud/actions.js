// Buttons for the actions that come with a note, a banner, an alert or an ending.

import { button } from "../dom.js";

/** @import { Action } from "../types" */

/** @type {(action: Action) => void} */
let perform = () => {};

/** @param {(action: Action) => void} listener */
export function onAction(listener) {
  perform = listener;
}

/** @param {Action} action @param {string} [kind] */
export function actionButton(action, kind) {
  const node = button(action.label, () => perform(action), kind);
  if (action.send) node.dataset.send = action.send.type;
  if (action.open) node.dataset.open = action.open;
  return node;
}

/** @param {Action[]} [actions] */
export const actionButtons = (actions = []) => actions.map((action) => actionButton(action));
