// Starts a new Python, and sends it what the player has done meanwhile. Nothing of that is shown.

import { enteredLink, lastGame } from "../address.js";
import { tableOf } from "./journal.js";

/** @import { Clock, Message, Reply, View } from "../types" */

/**
 * @typedef {object} Exchange
 * @property {(message: Message, clock: Clock) => Promise<Reply>} send Stores the reply's writes.
 * @property {() => Promise<void>} finishWork Does urgent work, up to its next reply.
 */

/** It changes nothing, and lets Python read the clock. @type {Message} */
const CATCH_UP = { type: "set", changes: {} };

/**
 * @param {Exchange} exchange
 * @param {ReturnType<typeof import("./journal.js").openJournal>} journal It may grow meanwhile.
 * @param {{deal: string, view: () => View, clock: () => Clock}} page
 * @returns {Promise<{reply: Reply, opened: string}>} What to show, and the link that was opened.
 */
export async function takeOver({ send, finishWork }, journal, { deal, view, clock }) {
  // A link comes after any play, since it would change the table under it.
  const played = journal.entries.some(({ message }) => message.type !== "set");
  const opened = played ? "" : enteredLink();
  const start = await send(
    {
      type: "start",
      address: opened,
      journal: JSON.stringify({ game: "g000000000000", deal, entries: [] }),
      resume: lastGame(),
    },
    clock(),
  );
  let [latest, { alerts }] = [start, start];
  let ending = "";

  /** The page's game had another identity. @param {Message} message @param {string} table @param {Clock} time */
  async function resend(message, table, time) {
    const fits = table === tableOf(latest.view);
    // Another tab may have moved on. The tutorial begins from any table.
    if (!fits && message.type !== "set" && message.type !== "tutorial") return;
    latest = await send(message, { id: fits ? latest.view.id : "", elapsed: time.elapsed });
    alerts = [...alerts, ...latest.alerts];
    ending = latest.view.end ? latest.say || ending : "";
  }

  while (journal.entries.length > 0) {
    for (let entry = journal.entries[0]; entry; entry = journal.entries[0]) {
      await resend(entry.message, entry.table, entry.clock);
      journal.shift();
    }
    // A tip that is on the screen would otherwise go, and come again.
    if (view().note?.kind === "tip") await finishWork();
    await resend(CATCH_UP, tableOf(view()), clock());
  }
  // The start may deal a linked game, but must not deal again what the page has dealt.
  const isNews =
    tableOf(start.view) === tableOf(latest.view) && !(deal && start.view.deal === deal);
  const { events, say } = isNews ? start : { events: [], say: ending };
  const reply = { ...latest, events, say, alerts, panel: start.panel, store: [], swaps: [] };
  return { reply, opened };
}
