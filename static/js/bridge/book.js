// Looks up the replies that the engine gave at build time. py/aces_up_site/prepared/ writes them.

/** @import { Message, Reply, View } from "../types" */

/**
 * Where the book is open: at the page for the table's inputs and, after a move, at a small page
 * with the Undo or Redo that reverses it.
 * @typedef {{table: number, back?: number}} State
 */

/**
 * @typedef {object} Book
 * @property {string[]} looks The settings that change nothing else in a reply.
 * @property {Record<string, [reply: number, table?: number, back?: number]>[]} pages Each has, for
 *   a message, its reply and any pages that it turns to.
 * @property {unknown[]} replies Each as its difference from the view before it.
 */

/** @type {State} */
export const OPENING = { table: 0 };

/** A reply that only shows a view. @param {View} view @returns {Reply} */
export const showing = (view) => ({
  ...{ view, events: [], say: "", alerts: [], panel: null, refused: null },
  ...{ store: [], swaps: [], working: false },
});

/** @param {*} old @param {*} patch As patches.py describes it. @returns {*} */
function patched(old, patch) {
  if (Array.isArray(patch)) return patch[0];
  if (patch === null || typeof patch !== "object") return patch;
  const copy = Array.isArray(old) ? [...old] : { ...old };
  for (const key in patch) copy[key] = patched(old[key], patch[key]);
  return copy;
}

/** A message as JSON with its keys in order. @param {Message} message */
function nameOf(message) {
  const keys = new Set();
  JSON.stringify(message, (key, value) => keys.add(key) && value);
  return JSON.stringify(message, [...keys].sort());
}

/**
 * Null if the message was not prepared.
 * @param {Book} book @param {State} state @param {View} view That of the last reply.
 * @param {Message} message
 * @returns {{reply: Reply, state: State} | null}
 */
export function lookUp({ pages, replies }, state, view, message) {
  const name = nameOf(message);
  const step = pages[state.back ?? state.table][name] ?? pages[state.table][name];
  if (!step) return null;
  const [reply, table = state.table, back = state.back] = step;
  return { reply: patched(showing(view), replies[reply]), state: { table, back } };
}
