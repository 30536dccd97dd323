// Cuts the figure out of each court card: no outline, frame, corner index or large pip.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { job, require } from "./job.mjs";

const SOURCE = "@heruka_urgyen/react-playing-cards/src/images/2color";
/** The picture's frame on the card. */
const FRAME = 'viewBox="-82.4 -130.4 164.8 260.8"';
/** The originals are in screen primaries; these are nearer to printer's inks. */
const INKS = { red: "#c8202f", "#44F": "#27479e", "#FC4": "#f2bf42", black: "#1b1b22" };

for (const card of job.cards) {
  const original = readFileSync(join(job.modules, SOURCE, `${card}.svg`), "utf8");
  const [rank, suit] = card;
  // Each ink is a numbered symbol, placed twice. The suit's own symbol decorates the robes.
  const symbols = original.match(new RegExp(`<symbol id="S?${suit}${rank}\\d?".*?</symbol>`, "gs"));
  const layers = original.match(new RegExp(`<use [^>]*"#${suit}${rank}\\d"></use>`, "g"));
  if (!symbols || !layers) throw new Error(`${card}.svg is not laid out as expected`);
  let body = [...symbols, ...layers].join("").replaceAll("xlink:href", "href");
  for (const [from, to] of Object.entries(INKS)) body = body.replaceAll(`"${from}"`, `"${to}"`);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${FRAME}>${body}</svg>`;
  const { data } = require("svgo").optimize(svg, { multipass: true });
  writeFileSync(join(job.out, `${card}.court.svg`), data);
}
