// The review of a game. It opens on the turning point; the chart and hindsight are in a fold.

import { paceOf } from "../board/board.js";
import { button, byId, el, fill, iconButton, setText } from "../dom.js";
import { moveFocus } from "../frame.js";
import { locale, msgid, tr } from "../language.js";
import { chanceChart, moveAt } from "./charts.js";
import { Refusal } from "./dialog.js";
import { fold, segments } from "./parts.js";
import { drawScene, sizeOf } from "./review-boards.js";
import { drawCounts } from "./review-counts.js";

/** @import { Dialog, Page, Panels, Remark, ReviewPoint } from "../types" */

const LEGEND = {
  lucky: msgid("Lucky deal"),
  unlucky: msgid("Unlucky deal"),
  cost: msgid("Cost of a choice"),
};
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/** @param {Page} page @param {string} [id] a past game; without it, the one that is shown @returns {Dialog} */
export function review(page, id) {
  /** @type {ReviewPoint[]} */
  const points = [];
  let selected = -1;
  let scaled = false;

  const verdict = el("p", { class: "verdict", role: "status" }, tr("Looking at your choices…"));
  const progress = el("progress", { value: 0, "aria-label": tr("Review") });
  const heading = el("h3", { tabindex: -1 });
  const previous = iconButton("left", tr("Previous move"), () => select(selected - 1));
  const next = iconButton("right", tr("Next move"), () => select(selected + 1));
  const [cloth, scenes] = [el("div", { class: "review-cloth" }), el("div", { class: "scenes" })];
  const text = el("div", { class: "coaching", "aria-hidden": "true" });
  const spoken = el("p", { class: "unseen", "aria-live": "polite" });
  const again = el("div", { class: "dialog-foot" });

  const [game, details] = [el("p", { class: "aside" }), el("div", { class: "remark" })];
  const choices = el("div", { class: "choices", role: "group", "aria-label": tr("Decisions") });
  const chart = el("div", { class: "chart-holder", onpointerdown: scrub, onpointermove: scrub });
  const slider = el("input", { type: "range", min: 0, "aria-label": tr("Go to a move") });
  const [chance, meaning] = [el("p", { class: "chance" }), el("p", { class: "aside" })];
  const looking = el("p", {}, tr("The solver is looking at the stock…"));
  const hindsight = el("div", { class: "remark hindsight" }, looking);
  slider.addEventListener("input", () => browse(slider.valueAsNumber));

  const legend = Object.entries(LEGEND).map(([kind, label]) =>
    el("span", {}, el("i", { class: kind }), tr(label)),
  );
  const nav = el("div", { class: "stepper" }, previous, heading, next);
  const counts = fold(tr("Compare the points"), false);
  const terms = counts.appendChild(el("div", { class: "counts" }));
  const accuracy = el("p", { class: "aside" });
  const more = fold(
    tr("The chart and hindsight"),
    false,
    el(
      "div",
      { class: "stack-of-parts" },
      el("div", {}, chart, slider, el("p", { class: "legend" }, ...legend)),
      chance,
      hindsight,
      meaning,
      accuracy,
    ),
  );
  const whole = el(
    "section",
    { class: "whole-game stack-of-parts" },
    counts,
    el("div", {}, el("h3", {}, tr("The whole game")), game),
    details,
    choices,
    more,
  );

  /** @param {Event} event */
  function scrub(event) {
    if (event instanceof PointerEvent && event.buttons) {
      browse(moveAt(chart, event.clientX, points.length - 1));
    }
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const taken = event.target instanceof HTMLInputElement;
    const step = STEPS[event.key];
    if (step && !(taken || event.altKey || event.metaKey || event.ctrlKey)) select(selected + step);
  }

  /** Select a move from the chart, which stays under the finger. @param {number} index */
  function browse(index) {
    const { top } = chart.getBoundingClientRect();
    select(index);
    byId("dialog-body").scrollBy(0, chart.getBoundingClientRect().top - top);
  }

  /** Select a move, and bring its boards into sight. @param {number} index */
  function visit(index) {
    select(index);
    byId("dialog-body").scrollTo(0, 0);
    moveFocus(heading);
  }

  /** @param {number} index */
  function select(index) {
    const point = points[index];
    if (!point || index === selected) return;
    selected = index;
    drawMove(point);
    previous.setAttribute("aria-disabled", String(index === 0));
    next.setAttribute("aria-disabled", String(index === points.length - 1));
    fill(chart, chanceChart(points, index, scaled));
    Object.assign(slider, { max: points.length - 1, value: index });
    slider.setAttribute("aria-valuetext", point.title);
    fill(chance, el("b", {}, point.title), point.chance);
    for (const choice of choices.querySelectorAll("button")) {
      choice.setAttribute("aria-pressed", String(choice.value === String(index)));
    }
  }

  /** @param {ReviewPoint} point */
  function drawMove(point) {
    const { title, tag, grade, turned, again: action } = point;
    fill(
      heading,
      turned && el("span", { class: "turning-tag" }, tr("Turning point")),
      el("span", {}, title),
      tag && el("span", { class: `tag ${grade ?? "fine"}` }, tag),
    );
    for (const [name, value] of Object.entries(sizeOf(point.scenes))) {
      cloth.style.setProperty(name, String(value));
    }
    const show = (/** @type {string} */ index) => {
      const scene = point.scenes[Number(index)];
      if (scene) fill(cloth, ...drawScene(scene, paceOf(page.view())));
    };
    const names = point.scenes.map(({ name }, index) => [String(index), name]);
    fill(scenes, names.length > 1 && segments(tr("Boards"), names, String(point.scene), show));
    show(String(point.scene));
    fill(text, el("p", {}, point.text), point.cost && el("p", { class: "aside" }, point.cost));
    counts.hidden = !point.counts;
    fill(terms, ...(point.counts ? drawCounts(point.counts) : []));
    setText(spoken, point.spoken);
    fill(again, action && button(action.label, () => page.act(action), "primary"));
  }

  /** @param {ReviewPoint} point @param {number} index */
  function choice({ title, tag, grade, turned }, index) {
    const attributes = {
      type: "button",
      class: `choice ${grade ?? "fine"} ${turned ? "turning-point" : ""}`,
      value: index,
      onclick: () => visit(index),
    };
    return tag && el("button", attributes, title, " ", el("b", {}, tag));
  }

  /** @param {HTMLElement} node @param {Remark} remark */
  function drawRemark(node, { text, index }) {
    fill(
      node,
      text && el("p", {}, text),
      index !== null && button(tr("Show move {move}", { move: index + 1 }), () => visit(index)),
    );
  }

  /** @param {Panels["review"]} panel */
  function draw(panel) {
    progress.value = panel.progress;
    if (panel.hindsight) drawRemark(hindsight, panel.hindsight);
    if (!panel.verdict || !panel.points.length || panel.first !== points.length) return;
    points.push(...panel.points);
    const percent = new Intl.NumberFormat(locale(), { style: "percent" });
    const share = panel.accuracy !== null && percent.format(panel.accuracy / 100);
    scaled = more.open = panel.chances;
    chance.hidden = !scaled;
    setText(verdict, panel.verdict.text);
    setText(game, panel.title);
    setText(accuracy, share ? tr("Your accuracy: {share}.", { share }) : "");
    setText(meaning, panel.meaning);
    if (panel.details) drawRemark(details, panel.details);
    fill(choices, ...points.map(choice));
    progress.replaceWith(
      el("div", { class: "review-boards" }, nav, cloth, scenes),
      el("div", { class: "review-words" }, text, spoken, again),
      whole,
    );
    select(panel.verdict.index ?? points.length - 1);
  }

  return {
    title: tr("Review"),
    kind: "full",
    async fill(body) {
      body.classList.add("review");
      fill(body, verdict, progress);
      byId("dialog").addEventListener("keydown", onKey);
      const { refused } = await page.send({ type: "review", id });
      if (refused) throw new Refusal(refused);
    },
    update: (panel) => panel.name === "review" && draw(panel),
    closed() {
      byId("dialog").removeEventListener("keydown", onKey);
      void page.send({ type: "end_review" });
    },
  };
}
