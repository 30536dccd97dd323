// What the player has done before Python is up. Each load of the page stores a journal of its own,
// which Python replays and removes. So no tab can erase another's play, and a reload loses none.

import * as storage from "./storage.js";

/** @import { Message } from "../types" */

/** @typedef {{message: Message, elapsed: number, now: number}} Entry `elapsed` is the game's timer. */
/** @typedef {{game: string, deal: string, entries: Entry[]}} Journal `game` is its identity. */

const KEY_PREFIX = "early:";

const randomName = () =>
  [...crypto.getRandomValues(new Uint8Array(6))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

/** @param {Partial<Entry> | null} entry */
const isWhole = (entry) =>
  typeof entry?.message?.type === "string" &&
  (entry.message.type !== "set" || entry.message.changes instanceof Object) &&
  [entry.elapsed, entry.now].every(Number.isSafeInteger);

/** The stored journal of this deal that was added to last, less any damage. @param {string} deal */
function latest(deal) {
  const journals = Object.keys(storage.readHistory([`${KEY_PREFIX}*`])).flatMap((key) => {
    const stored = /** @type {Partial<Journal> | null} */ (storage.cached(key));
    const entries = Array.isArray(stored?.entries) ? stored.entries.filter(isWhole) : [];
    const game = String(stored?.game);
    const fits = stored?.deal === deal && /^g[\da-f]{12}$/.test(game) && entries.length > 0;
    return fits ? { game, entries, now: entries[entries.length - 1].now } : [];
  });
  return journals.sort((one, other) => one.now - other.now).at(-1);
}

/** @param {string} deal That of a first game, which goes on where any tab left it, or nothing. */
export function openJournal(deal) {
  const { game = `g${randomName()}`, entries = [] } = (deal && latest(deal)) || {};
  return {
    game,
    entries,
    key: KEY_PREFIX + randomName(),
    /** Returns the whole journal as text. @param {Message} message @param {number} elapsed */
    add(message, elapsed) {
      entries.push({ message, elapsed, now: Date.now() });
      return JSON.stringify(/** @satisfies {Journal} */ ({ game, deal, entries }));
    },
  };
}
