// Your data: export, import, making room, and reset.

import { latestHealth } from "../bridge/storage.js";
import { button, el, fill } from "../dom.js";
import { moveFocus } from "../frame.js";
import { actionButton } from "../hud/actions.js";
import { tr } from "../language.js";
import { openDialog } from "./dialog.js";
import { exportButton, sender } from "./exporting.js";
import { importer } from "./importing.js";
import { task } from "./parts.js";

/** @import { Dialog, Page } from "../types" */

/** @param {Page} page @returns {Dialog} */
function reset(page) {
  const warning = tr(
    "This erases every game, result and setting in this browser. It cannot be undone.",
  );
  const choices = [
    exportButton(page, tr("Export first")),
    actionButton({ label: tr("Erase everything"), send: { type: "reset" } }, "danger"),
    actionButton({ label: tr("Cancel"), open: "data" }),
  ];
  return { title: tr("Reset?"), fill: (body) => fill(body, el("p", {}, warning), ...choices) };
}

/** @param {Page} page @returns {Dialog} */
export function makeRoom(page) {
  /** @param {HTMLElement} body @param {string} [outcome] */
  async function show(body, outcome) {
    const { choices } = await page.ask("room", { type: "room" });
    const tasks = choices.map(({ text, actions: [{ label, send }] }) => {
      const erase = async () => {
        fill(body, el("p", {}, tr("One moment…")));
        if (send) await page.send(send);
        const isFull = latestHealth() === "full";
        await show(
          body,
          isFull
            ? tr("Erased, but storage is still full.")
            : tr("Erased. Everything else is saved."),
        );
        moveFocus(body.parentElement);
      };
      return task(text, button(label, erase, "danger"));
    });
    const advice =
      choices.length > 0
        ? tr("Choose what may go. Export first, and Import can bring it back.")
        : tr("Nothing here can be spared. Other sites at this address may be using the room.");
    fill(
      body,
      outcome && el("p", { class: "verdict", role: "alert" }, outcome),
      task(advice, exportButton(page)),
      ...tasks,
    );
  }
  return { title: tr("Make room"), kind: "room", fill: show };
}

/** @param {Page} page @returns {Dialog} */
export function data(page) {
  return {
    title: tr("Your data"),
    kind: "data",
    async fill(body) {
      const panel = await page.ask("data", { type: "data" });
      fill(
        body,
        el("p", { class: "verdict" }, panel.holdings),
        task(tr("Saves your games, results and settings as one file."), exportButton(page)),
        ...sender(page),
        ...importer(page, panel),
        task(
          tr("Lets you choose what may go if storage is full."),
          button(tr("Make room"), () => openDialog(makeRoom(page))),
        ),
        task(
          tr("Starts again with nothing."),
          button(tr("Reset"), () => openDialog(reset(page)), "danger"),
        ),
      );
    },
  };
}
