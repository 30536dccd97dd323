// The dialogs by name, the menu that leads to them, and the question that a link may ask.

import { button, el, fill, sprite } from "../dom.js";
import { actionButton } from "../hud/actions.js";
import { downloadUrl, noticesUrl } from "../runtime/offline.js";
import { calendar } from "./calendar.js";
import { chooser } from "./chooser.js";
import { data } from "./data.js";
import { closeDialog } from "./dialog.js";
import { guide, howToPlay, keys } from "./help.js";
import { review } from "./review.js";
import { settings } from "./settings.js";
import { share } from "./share.js";
import { statistics } from "./statistics.js";

/** @import { Action, Dialog, Page, Panels } from "../types" */

/** @type {[icon: string, action: Action][]} */
const MENU = [
  ["help", { label: "How to play", open: "help" }],
  ["book", { label: "Guide and FAQ", open: "guide" }],
  ["watch", { label: "Watch the coach", send: { type: "watch" } }],
  ["chart", { label: "Statistics", open: "statistics" }],
  ["share", { label: "Share", open: "share" }],
  ["settings", { label: "Settings", open: "settings" }],
  ["data", { label: "Your data", open: "data" }],
];

/** @param {Page} page @returns {Dialog} */
function menu(page) {
  const item = (/** @type {[string, Action]} */ [icon, action]) =>
    el(
      "button",
      { type: "button", onclick: () => page.act(action) },
      sprite(`icon-${icon}`),
      action.label,
    );
  const links = el(
    "p",
    { class: "links" },
    downloadUrl && el("a", { href: downloadUrl, download: "aces-up.html" }, "Download as one file"),
    el("a", { href: noticesUrl, target: "_blank", rel: "noopener" }, "Credits and licences"),
  );
  return {
    title: "Menu",
    fill: (body) => fill(body, el("div", { class: "menu" }, ...MENU.map(item)), links),
  };
}

/** @param {Panels["confirm"]} question @returns {Dialog} */
export function confirmation({ text, action }) {
  const choices = [button("Keep my game", closeDialog), actionButton(action, "primary")];
  return {
    title: "Leave your game?",
    fill: (body) => fill(body, el("p", {}, text), el("div", { class: "row" }, ...choices)),
  };
}

/** @type {Record<string, (page: Page) => Dialog>} */
export const DIALOGS = {
  menu,
  new: chooser,
  daily: calendar,
  help: howToPlay,
  guide,
  keys,
  statistics,
  review,
  share,
  settings,
  data,
};
