// The end panel: the result, the review's verdict, the next step, and the rest folded away.

import { byId, el, fill, iconButton, setText, whenChanged } from "../dom.js";
import { bringIntoSight, moveFocus } from "../frame.js";
import { tr } from "../language.js";
import { actionButton, actionButtons } from "./actions.js";
import { seal, stars } from "./stars.js";

/** @import { Ending } from "../types" */

const MARGIN_PX = 4;

const panel = byId("end");
const reward = el("div", { class: "end-reward", role: "img" });
const heading = el("h2", { id: "end-heading" });
const line = el("p");
const verdict = el("p", { class: "end-verdict" });
const facts = el("p", { class: "end-facts" });
const offer = el("div", { class: "end-offer row" });
const steps = el("div", { class: "end-steps row" });
const rest = el("div", { id: "end-rest", class: "row" });
const more = iconButton("more", "", () => unfold(Boolean(rest.hidden)));
more.setAttribute("aria-controls", rest.id);

/** @param {boolean} open */
function unfold(open) {
  rest.hidden = !open;
  panel.classList.toggle("unfolded", open);
  more.setAttribute("aria-expanded", String(open));
  if (open) bringIntoSight(more);
}

// The verdict arrives after the panel. The buttons are drawn apart from it, to keep the focus.
const drawSteps = whenChanged((/** @type {Pick<Ending, "onward" | "aside">} */ end) => {
  fill(steps, actionButton(end.onward, "primary"), end.aside && actionButton(end.aside), more);
});

const drawReward = whenChanged((/** @type {Ending["reward"]} */ won) => {
  reward.hidden = !won;
  reward.setAttribute("aria-label", won?.label ?? "");
  if (won) panel.dataset.reward = won.completes ?? "stage";
  else delete panel.dataset.reward;
  fill(reward, won && stars(won.stars), won?.completes && seal(true));
});

const drawOffer = whenChanged((/** @type {Ending["offer"]} */ notice) => {
  offer.hidden = !notice;
  fill(offer, el("p", {}, notice?.text), ...actionButtons(notice?.actions));
});

const drawRest = whenChanged((/** @type {Pick<Ending, "actions" | "solver">} */ end) => {
  const solver = end.solver && el("p", {}, end.solver.text);
  fill(rest, ...actionButtons(end.actions), solver, ...actionButtons(end.solver?.actions));
  more.hidden = !rest.hasChildNodes();
});

/** The panel takes its room at once, so that the last cards fly to where they will stay. */
export const drawEnding = whenChanged((/** @type {Ending | null} */ end) => {
  const appears = panel.hidden;
  panel.hidden = !end;
  document.documentElement.classList.toggle("ended", Boolean(end));
  if (!end) return fill(panel);
  if (appears) {
    panel.classList.add("awaited");
    unfold(false);
    const words = el("div", { class: "end-words" }, heading, line, verdict, facts);
    fill(panel, reward, words, offer, steps, rest);
  }
  more.setAttribute("aria-label", tr("More"));
  setText(heading, end.heading);
  setText(line, end.line);
  setText(verdict, end.verdict ?? "");
  verdict.hidden = end.verdict === null;
  fill(facts, ...end.facts.map((fact) => el("span", {}, fact)));
  facts.hidden = end.facts.length === 0;
  drawReward(end.reward);
  drawOffer(end.offer);
  drawSteps({ onward: end.onward, aside: end.aside });
  drawRest({ actions: end.actions, solver: end.solver });
});

/** Show the panel, now that the cards have landed. Under a dialog, it cannot take the focus. */
export function revealEnding() {
  if (panel.hidden || !panel.matches(".awaited")) return;
  panel.classList.remove("awaited");
  moveFocus(panel);
  // In a sideways window, the column of words scrolls to it. The table never does: that would move
  // the tools.
  byId("words").scrollTop = panel.offsetTop - byId("words").offsetTop - MARGIN_PX;
}
