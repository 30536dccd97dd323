// The dialogs by name, the menu that leads to them, and the question before a game is ended.

import { button, el, fill, sprite } from "../dom.js";
import { actionButton } from "../hud/actions.js";
import { msgid, tr } from "../language.js";
import { downloadUrl, noticesUrl } from "../runtime/offline.js";
import { calendar } from "./calendar.js";
import { chooser } from "./chooser.js";
import { data, makeRoom } from "./data.js";
import { closeDialog } from "./dialog.js";
import { howToPlay } from "./help.js";
import { journey } from "./journey.js";
import { puzzles } from "./puzzles.js";
import { review } from "./review.js";
import { settings } from "./settings.js";
import { share } from "./share.js";
import { statistics } from "./statistics.js";
import { tracker } from "./tracker.js";

/** @import { Action, Dialog, Page, Panels } from "../types" */

/** The ways to play that are not in the bar. @type {[icon: string, action: Action][]} */
const WAYS = [
  ["journey", { label: msgid("Journey"), open: "journey" }],
  ["puzzle", { label: msgid("Puzzles"), open: "puzzles" }],
];
/** @type {typeof WAYS} */
const MENU = [
  ["help", { label: msgid("How to play"), open: "help" }],
  ["watch", { label: msgid("Watch the coach"), send: { type: "watch" } }],
  ["chart", { label: msgid("Statistics"), open: "statistics" }],
  ["share", { label: msgid("Share"), open: "share" }],
  ["settings", { label: msgid("Settings"), open: "settings" }],
  ["data", { label: msgid("Your data"), open: "data" }],
];

/** @param {Page} page @returns {Dialog} */
function menu(page) {
  const item = (/** @type {[string, Action]} */ [icon, action]) =>
    el(
      "button",
      { type: "button", onclick: () => page.act(action) },
      sprite(`icon-${icon}`),
      tr(action.label),
    );
  const links = el(
    "p",
    { class: "links" },
    downloadUrl &&
      el("a", { href: downloadUrl, download: "aces-up.html" }, tr("Download as one file")),
    el("a", { href: noticesUrl, target: "_blank", rel: "noopener" }, tr("Credits and licences")),
  );
  const ways = el("div", { class: "ways row" }, ...WAYS.map(item));
  return {
    title: tr("Menu"),
    fill: (body) => fill(body, ways, el("div", { class: "menu" }, ...MENU.map(item)), links),
  };
}

/** @param {Panels["confirm"]} question @returns {Dialog} */
export function confirmation({ text, action }) {
  const choices = [button(tr("Keep my game"), closeDialog), actionButton(action, "primary")];
  return {
    title: tr("Leave your game?"),
    fill: (body) => fill(body, el("p", {}, text), el("div", { class: "row" }, ...choices)),
  };
}

/** @type {Record<string, (page: Page) => Dialog>} */
export const DIALOGS = {
  menu,
  new: chooser,
  daily: calendar,
  help: (page) => howToPlay(page, "rules"),
  habits: (page) => howToPlay(page, "habits"),
  keys: (page) => howToPlay(page, "keys"),
  journey,
  puzzles,
  statistics,
  review,
  share,
  settings,
  data,
  room: makeRoom,
  tracker,
};
