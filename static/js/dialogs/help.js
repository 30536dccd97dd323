// How to play, the guide and the list of keys. None of them waits for Python.

import faq from "../../guide/faq.html";
import rules from "../../guide/rules.html";
import strategy from "../../guide/strategy.html";
import { picture } from "../board/picture.js";
import { byId, el, fill } from "../dom.js";
import { actionButton } from "../hud/actions.js";
import { KEY_HELP } from "../input/keyboard.js";
import { msgid, prepared, tr } from "../language.js";
import { bullets, segments } from "./parts.js";

/** @import { Dialog, Page } from "../types" */

/** @type {Record<string, {label: string, html: string}>} */
const CHAPTERS = {
  rules: { label: msgid("Rules"), html: rules },
  faq: { label: msgid("FAQ"), html: faq },
  strategy: { label: msgid("Strategy"), html: strategy },
};

/** @param {Page} page @returns {Dialog} */
export function howToPlay(page) {
  const { title, lines } = page.view().help;
  const onward = [
    actionButton({ label: tr("Tutorial"), send: { type: "tutorial" } }),
    actionButton({ label: tr("Guide"), open: "guide" }),
    actionButton({ label: tr("Keys"), open: "keys" }),
  ];
  return {
    title: tr("How to play: {rules}", { rules: title }),
    fill: (body) =>
      fill(
        body,
        picture("KH | 5H* | 9D | AS"),
        bullets(lines),
        el("div", { class: "row" }, ...onward),
      ),
  };
}

/** @returns {Dialog} */
export function guide() {
  const text = el("div", { class: "guide" });
  const show = (/** @type {string} */ chapter) => {
    text.innerHTML = prepared(chapter, CHAPTERS[chapter]?.html ?? ""); // our own files, built in
    byId("dialog-body").scrollTop = 0;
    for (const holder of text.querySelectorAll("[data-picture]")) {
      const marked = holder.getAttribute("data-mark")?.split(/\s+/);
      holder.append(picture(holder.getAttribute("data-picture") ?? "", marked));
    }
  };
  show("rules");
  const chapters = Object.entries(CHAPTERS).map(([name, { label }]) => [name, tr(label)]);
  return {
    title: tr("Guide"),
    kind: "wide",
    fill: (body) => fill(body, segments(tr("Chapter"), chapters, "rules", show, "tabs"), text),
  };
}

/** @param {Page} page @returns {Dialog} */
export function keys(page) {
  const { shortcuts } = page.view().settings;
  const rows = KEY_HELP.flatMap(([all, effect, left]) => {
    const key = shortcuts ? all : left;
    return key ? [el("dt", {}, el("kbd", {}, tr(key))), el("dd", {}, tr(effect))] : [];
  });
  const off = !shortcuts && el("p", {}, tr("Single-key shortcuts are turned off in Settings."));
  return {
    title: tr("Keys"),
    fill: (body) => fill(body, el("dl", { class: "keys" }, ...rows), off),
  };
}
