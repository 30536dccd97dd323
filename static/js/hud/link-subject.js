// Tells what a link asks for before Python is there to read it. Only links as the game writes them
// are known here, and any other waits under the title "Aces Up". Python forgives much more, checks
// what needs the rules, such as a replay's moves, and explains what it cannot open.

const WRITTEN =
  /^[#?](deal|daily|stage|puzzle)=([1-9][\d-]*)(?:&rules=([a-z-]+))?(&level=hard)?(&moves=[\w,/-]*)?$/;
const LANGUAGE = /[#&]lang=[\w-]+$/;
/** Chat programs add queries of their own, which say nothing of the game. */
const OF_THE_GAME = /deal|deck|daily|stage|puzzle|rules|level|moves|%/i;
const FIRST_MIDNIGHT_MS = 14 * 3600_000;

/**
 * @typedef {object} Limits What the build has learnt from Python.
 * @property {Record<string, string>} last The last deal, stage and puzzle.
 * @property {string[]} rules
 */

/** Whether this is a day of the calendar that has begun somewhere. @param {string} day @param {number} now */
function hasBegun(day, now) {
  const start = new Date(day);
  return start.toJSON()?.slice(0, 10) === day && start.getTime() <= now + FIRST_MIDNIGHT_MS;
}

/**
 * @param {{search: string, hash: string}} address @param {Limits} limits @param {number} now
 * @returns {{kind: string, name: string} | null} Null if in any doubt.
 */
export function linkSubject({ search, hash }, limits, now) {
  const link = (OF_THE_GAME.test(search) ? search : "") + hash;
  const [, kind, name = "", rules, level, moves] = WRITTEN.exec(link.replace(LANGUAGE, "")) ?? [];
  if (!kind || (rules && !limits.rules.includes(rules))) return null;
  const exists =
    kind === "daily"
      ? hasBegun(name, now)
      : !name.includes("-") && BigInt(name) <= BigInt(limits.last[kind]);
  if (!exists) return null;
  if (moves && kind !== "puzzle") return { kind: "replay", name };
  // Under other rules, a daily or a stage may open as something else.
  return kind === "deal" || !(rules || level || moves) ? { kind, name } : null;
}
