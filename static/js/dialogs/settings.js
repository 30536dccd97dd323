// Settings. Each takes effect, and is saved, as it is changed.

import { el, fill } from "../dom.js";
import { segments } from "./parts.js";

/** @import { Dialog, Page, Settings } from "../types" */

/** @type {[name: "theme" | "speed", label: string, options: string[]][]} */
const CHOICES = [
  ["theme", "Theme", ["Auto", "Light", "Dark"]],
  ["speed", "Card speed", ["Slow", "Normal", "Fast", "Instant"]],
];

/** @type {[name: keyof Settings, label: string, line?: string][]} */
const SWITCHES = [
  ["sound", "Sound"],
  ["timer", "Timer"],
  ["four_colour", "Four-colour deck"],
  ["left_handed", "Left-handed layout"],
  ["tips", "Gap tip", "A quiet reminder when a gap could uncover a card."],
  [
    "outlook",
    "Can this still be won?",
    "The solver answers. It sees the stock, so a win is assisted.",
  ],
];

/** @param {Page} page @returns {Dialog} */
export function settings(page) {
  const current = page.view().settings;
  const set = (/** @type {string} */ name, /** @type {unknown} */ value) =>
    void page.send({ type: "set", [name]: value });

  const choices = CHOICES.map(([name, label, options]) => {
    const values = options.map((option) => [option.toLowerCase(), option]);
    return segments(label, values, current[name], (value) => set(name, value));
  });
  const switches = SWITCHES.map(([name, label, line]) => {
    const box = el("input", { type: "checkbox", checked: current[name] === true });
    box.addEventListener("change", () => set(name, box.checked));
    return el(
      "label",
      { class: "switch" },
      el("span", {}, label, line && el("small", {}, line)),
      box,
    );
  });
  return { title: "Settings", fill: (body) => fill(body, ...choices, el("div", {}, ...switches)) };
}
