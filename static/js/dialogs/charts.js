// The charts: a game's chances, and a histogram of scores.

import { el, svg } from "../dom.js";
import { locale, tr, trn } from "../language.js";

/** @import { ReviewPoint } from "../types" */

/** Places are percentages of the chart, so that its labels keep their size at any width. */
const PLOT = { left: 10, right: 97.6, top: 6.5, bottom: 93.5 };
/** Chances are mostly tiny, so the scale is logarithmic. Below this many tenfolds it is flat. */
const TENFOLDS = 4;
const CHANCE_LINES = [1, 0.1, 0.01, 0.001, 0];

/** @param {number} index @param {number} last */
const xOf = (index, last) => PLOT.left + (index / Math.max(1, last)) * (PLOT.right - PLOT.left);
/** @param {number} chance */
const yOf = (chance) =>
  PLOT.bottom - Math.max(0, 1 + Math.log10(chance) / TENFOLDS) * (PLOT.bottom - PLOT.top);

/** @param {string} kind @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2 */
const line = (kind, x1, y1, x2, y2) =>
  svg("line", { class: kind, x1: `${x1}%`, y1: `${y1}%`, x2: `${x2}%`, y2: `${y2}%` });

/**
 * Each move is a drop for what the choice cost, then a slope for the luck of the deal.
 * @param {ReviewPoint[]} points @param {number} selected
 * @param {boolean} scaled whether the levels are chances that may be given as percentages
 */
export function chanceChart(points, selected, scaled) {
  const total = points.length - 1;
  const slopes = points.slice(0, total).flatMap(({ levels: [before, chosen, after] }, index) => {
    const x = xOf(index, total);
    const luck = after > chosen ? "lucky" : after < chosen ? "unlucky" : "level";
    const slope = line(luck, x, yOf(chosen), xOf(index + 1, total), yOf(after));
    return chosen < before ? [slope, line("cost", x, yOf(before), x, yOf(chosen))] : [slope];
  });
  const dots = points.flatMap(({ grade, levels }, index) =>
    grade
      ? svg("circle", {
          class: `dot ${grade}`,
          cx: `${xOf(index, total)}%`,
          cy: `${yOf(levels[0])}%`,
          r: 3.5,
        })
      : [],
  );
  const percent = new Intl.NumberFormat(locale(), { style: "percent", maximumFractionDigits: 1 });
  const cursor = line("cursor", xOf(selected, total), PLOT.top, xOf(selected, total), PLOT.bottom);
  const grid = CHANCE_LINES.flatMap((chance) => [
    line("rule", PLOT.left, yOf(chance), PLOT.right, yOf(chance)),
    scaled &&
      svg("text", { x: `${PLOT.left}%`, dx: -4, y: `${yOf(chance)}%` }, percent.format(chance)),
  ]);
  const label = tr("The chance to win, move by move");
  const attributes = { class: "chart", role: "img", "aria-label": label };
  return svg("svg", attributes, ...grid, cursor, ...slopes, ...dots);
}

/** The move of a chance chart that is nearest a pointer. @param {Element} node @param {number} clientX @param {number} total */
export function moveAt(node, clientX, total) {
  const box = node.getBoundingClientRect();
  const x = ((clientX - box.x) / box.width) * 100;
  return Math.round(((x - PLOT.left) / (PLOT.right - PLOT.left)) * total);
}

/** @param {[label: string, games: number][]} bands */
export function histogram(bands) {
  const most = Math.max(1, ...bands.map(([, games]) => games));
  const bars = bands.map(([label, games]) => {
    const bar = el("i");
    bar.style.setProperty("--share", String(games / most));
    const spoken = trn("Score {scores}: {count} game", "Score {scores}: {count} games", games, {
      scores: label,
    });
    return el("li", { "aria-label": spoken }, el("b", {}, String(games || "")), bar, label);
  });
  return el("ol", { class: "histogram" }, ...bars);
}
