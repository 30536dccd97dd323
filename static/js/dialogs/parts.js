// Pieces that several dialogs use.

import { el, iconButton } from "../dom.js";
import { actionButtons } from "../hud/actions.js";

/** @import { Child } from "../dom.js" */
/** @import { Notice } from "../types" */

/** @param {[string, string][]} figures */
export function tiles(figures) {
  const tile = (/** @type {[string, string]} */ [label, value]) =>
    el("div", {}, el("dt", {}, label), el("dd", {}, value));
  return el("dl", { class: "tiles" }, ...figures.map(tile));
}

/** @param {string[]} lines */
export function bullets(lines) {
  return el("ul", { class: "bullets" }, ...lines.map((line) => el("li", {}, line)));
}

/**
 * A row of radio buttons that looks like one control.
 * @param {string} legend @param {[value: string, face: Child][] | string[][]} options
 * @param {string} value @param {(value: string) => void} onChoose
 * @param {string} [kind] another look: `chips`, `tabs` or `swatches`
 */
export function segments(legend, options, value, onChoose, kind = "") {
  const choices = options.map(([option = "", label]) => {
    const onchange = () => onChoose(option);
    const checked = option === value;
    const input = el("input", { type: "radio", name: legend, value: option, checked, onchange });
    return el("label", {}, input, el("span", {}, label));
  });
  return el(
    "fieldset",
    { class: `segments ${kind}` },
    el("legend", {}, legend),
    el("div", {}, ...choices),
  );
}

/** @param {string} label @param {boolean} on @param {(on: boolean) => void} onChange @param {string} [line] */
export function toggle(label, on, onChange, line) {
  const box = el("input", { type: "checkbox", checked: on });
  box.addEventListener("change", () => onChange(box.checked));
  const words = el("span", { class: "words" }, label, line && el("small", {}, line));
  return el("label", { class: "switch" }, words, box);
}

/**
 * @param {string} label @param {[value: string, text: string][]} options
 * @param {string} value @param {(value: string) => unknown} onChoose
 */
export function dropDown(label, options, value, onChoose) {
  const nodes = options.map(([option, text]) =>
    el("option", { value: option, selected: option === value }, text),
  );
  const select = el("select", { "aria-label": label }, ...nodes);
  select.addEventListener("change", () => onChoose(select.value));
  return select;
}

/** Parts that show once their label is pressed. @param {Child} label @param {boolean} open @param {Child[]} parts */
export const fold = (label, open, ...parts) =>
  el("details", { open }, el("summary", {}, label), ...parts);

/** A line with its buttons beside it. @param {string} line @param {HTMLElement[]} controls */
export const task = (line, ...controls) =>
  el("div", { class: "task" }, el("p", {}, line), ...controls);

/** @param {Notice} notice */
export const offer = ({ text, actions }) => task(text, ...actionButtons(actions));

/**
 * A title between arrows to other days or months. An arrow keeps its place when it leads nowhere.
 * @param {string} title @param {(date: string) => unknown} go
 * @param {Record<"left" | "right", [label: string, date: string | null]>} ways
 */
export function stepper(title, go, ways) {
  const [left, right] = Object.entries(ways).map(([way, [label, date]]) => {
    const arrow = iconButton(way, label, () => date && go(date));
    arrow.setAttribute("aria-disabled", String(!date));
    return Object.assign(arrow, { id: `turn-${way}` });
  });
  return el("div", { class: "stepper" }, left, el("h3", { "aria-live": "polite" }, title), right);
}
