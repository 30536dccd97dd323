// Everything around the cards: score, title, buttons, the note and the banner.

import { byId, el, fill, nameKeys, setText, whenChanged } from "../dom.js";
import { tr } from "../language.js";
import { actionButtons } from "./actions.js";
import { drawAppearance } from "./appearance.js";
import { drawClock } from "./clock.js";
import { drawEnding } from "./ending.js";
import { drawLesson } from "./lesson.js";
import { drawShownStock } from "./shown-stock.js";
import { drawTracker } from "./tracker.js";

/** @import { Action, Notice, View } from "../types" */

/**
 * Make the function that draws a line with buttons. The buttons are kept when only the words
 * change, so that a press on one is not lost.
 * @param {string} id
 */
function noticeDrawer(id) {
  const [region, words, buttons] = [byId(id), el("p"), el("div", { class: "buttons" })];
  const drawButtons = whenChanged((/** @type {Action[]} */ actions) =>
    fill(buttons, ...actionButtons(actions)),
  );
  return (/** @type {Notice | null} */ notice) => {
    setText(words, notice?.text ?? "");
    drawButtons(notice?.actions ?? []);
    if (Boolean(notice) !== region.contains(words))
      fill(region, notice && words, notice && buttons);
  };
}

const drawNote = noticeDrawer("note");
const drawBanner = noticeDrawer("banner");

const drawOutlook = whenChanged((/** @type {View["outlook"]} */ outlook) => {
  const node = byId("outlook");
  node.hidden = !outlook;
  node.dataset.state = outlook?.state;
  fill(node, el("span", {}, outlook?.question), " ", el("b", {}, outlook?.answer));
});

const drawShortcuts = whenChanged((/** @type {boolean} */ on) => {
  for (const control of document.querySelectorAll("[data-keys]")) {
    nameKeys(control, control.getAttribute("data-keys") ?? "", on);
  }
});

/** The number, and one lit mark on the dial for each card. @param {number} score */
export function drawScore(score) {
  if (byId("score").textContent === String(score)) return;
  setText(byId("score"), String(score));
  byId("dial-lit").setAttribute("stroke-dasharray", `${"0.55 0.45 ".repeat(score)}0 48`);
}

/** @param {View} view */
export function drawHud(view) {
  drawAppearance(view.settings);
  document.documentElement.dataset.status = view.status;
  setText(byId("goal"), String(view.goal));
  setText(byId("title"), view.title);
  setText(byId("subtitle"), view.subtitle);
  for (const tool of byId("tools").querySelectorAll("button")) {
    tool.setAttribute("aria-disabled", String(!view.can[tool.dataset.send ?? ""]));
  }
  drawShortcuts(view.settings.shortcuts);
  drawClock(view);
  byId("note").dataset.kind = view.note?.kind ?? "";
  drawNote(view.note);
  byId("banner").hidden = !view.banner;
  drawBanner(view.banner);
  drawLesson(view.card);
  drawOutlook(view.outlook);
  drawShownStock(view.shownStock);
  byId("daily").classList.toggle("waits", view.dailyWaits);
  byId("daily").title = view.dailyWaits ? tr("Today’s deal is waiting") : "";
  drawEnding(view.end);
  drawTracker(view.tracker);
}
