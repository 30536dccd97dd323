// New game: a level, a rule set, and perhaps a deal number.

import { picture } from "../board/picture.js";
import { button, el, fill } from "../dom.js";
import { tr } from "../language.js";
import { closeDialog, problem } from "./dialog.js";
import { segments } from "./parts.js";

/** @import { Dialog, Page, Panels } from "../types" */

/** @param {[string, string]} level */
function levelOption([name, label]) {
  const input = el("input", { type: "radio", name: "level", value: name });
  const text = el("small");
  const words = el("span", { class: "words" }, el("b", {}, label), text);
  return { name, input, text, node: el("label", { class: "option" }, input, words) };
}

/** @param {Page} page @param {Panels["chooser"]} panel */
function form(page, panel) {
  const { level, rules } = page.view().settings;
  const levels = panel.levels.map(levelOption);
  let chosenRules = String(rules);
  const names = panel.ruleSets.map(({ name, label }) => [name, label]);
  const ruleSets = segments(tr("Rules"), names, rules, (name) => (chosenRules = name), "chips");
  const about = el("p", { class: "rule-set", "aria-live": "polite" });
  const number = el("input", {
    id: "deal-number",
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: tr("Any"),
  });
  const refusal = problem();

  /** The player's own choice, which comes back with a rule set that offers it. */
  let wanted = String(level);
  for (const { name, input } of levels) input.addEventListener("change", () => (wanted = name));

  function follow() {
    const ruleSet = panel.ruleSets.find(({ name }) => name === chosenRules);
    fill(
      about,
      picture(ruleSet?.picture ?? ""),
      el("span", { class: "words" }, ruleSet?.line, el("small", {}, ruleSet?.rate)),
    );
    for (const { name, input, text } of levels) {
      input.disabled = !ruleSet?.levels[name];
      text.textContent = ruleSet?.levels[name] ?? panel.notOffered;
    }
    const offered = levels.filter(({ input }) => !input.disabled);
    const best = offered.find(({ name }) => name === wanted) ?? offered[0];
    if (best) best.input.checked = true;
  }

  async function start() {
    const level = levels.find(({ input }) => input.checked)?.name;
    const choices = { level, rules: chosenRules };
    const typed = number.value.trim();
    if (!typed) return page.act({ send: { type: "new", ...choices } });
    const { refused, panel } = await page.send({ type: "new", ...choices, number: typed });
    if (!refused) return panel ? undefined : closeDialog();
    refusal.textContent = refused;
    number.setAttribute("aria-invalid", "true");
    number.focus();
  }

  /** @param {Event} event */
  function onkeydown(event) {
    if (!(event instanceof KeyboardEvent && event.key === "Enter")) return;
    event.preventDefault();
    if (!event.repeat) void start();
  }

  // Not a form: a sandboxed frame may forbid those.
  const node = el(
    "div",
    { class: "stack-of-parts", onchange: follow, onkeydown },
    ruleSets,
    about,
    el(
      "fieldset",
      { class: "options" },
      el("legend", {}, tr("Level")),
      ...levels.map((row) => row.node),
    ),
    el("label", { class: "field" }, tr("Deal number"), number),
    el("div", { class: "dialog-foot" }, refusal, button(tr("Start"), start, "primary")),
  );
  follow();
  return node;
}

/** @param {Page} page @returns {Dialog} */
export function chooser(page) {
  return {
    title: tr("New game"),
    fill: async (body) => fill(body, form(page, await page.ask("chooser", { type: "chooser" }))),
  };
}
