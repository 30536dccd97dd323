// Joins the parts of the page: input goes to Python, and each reply goes to the screen.

import { enteredLink, followGame, lastGame, watchAddress } from "./address.js";
import { createBoard, paceOf } from "./board/board.js";
import { celebrate, stopCelebration } from "./board/celebration.js";
import { isFlying } from "./board/flights.js";
import { awaitsRefit, watchRefits } from "./board/refit.js";
import { createClient } from "./bridge/client.js";
import { createEarlyPlay } from "./bridge/early.js";
import { emptyView, rememberView } from "./bridge/first-view.js";
import { offerLastResort } from "./bridge/last-resort.js";
import { watchLanguage } from "./bridge/switch-language.js";
import { createUpkeep } from "./bridge/upkeep.js";
import {
  closeDialog,
  isDialogOpen,
  leaveDialog,
  openDialog,
  Refusal,
  updateDialog,
} from "./dialogs/dialog.js";
import { confirmation, DIALOGS } from "./dialogs/index.js";
import { byId } from "./dom.js";
import { onAction } from "./hud/actions.js";
import { showAlert } from "./hud/alerts.js";
import { hideBoot, showFailure, showInDialog, showPlaying, showProgress } from "./hud/boot.js";
import { followEngine, reading } from "./hud/clock.js";
import { revealEnding } from "./hud/ending.js";
import { drawHud, drawScore } from "./hud/hud.js";
import { watchForNewDay } from "./hud/new-day.js";
import { announce } from "./hud/speech.js";
import { drawTracker } from "./hud/tracker.js";
import { awaitsEcho, watchEchoes } from "./input/echo.js";
import { watchFocus } from "./input/focus.js";
import { watchKeyboard } from "./input/keyboard.js";
import { watchPointer } from "./input/pointer.js";
import { tr } from "./language.js";
import { watchForUpdates } from "./runtime/offline.js";
import { enableSound, prepareSound, sounds, wakeSound } from "./sound.js";

/** @import { Action, Message, Page, Plain, Reply, View } from "./types" */

const WATCH_PAUSE_MS = 350;

const root = document.documentElement;
/** @type {View} */
let view;
/** Whether the cards in flight end the game. */
let justEnded = false;
let watchTimer = 0;
/** @type {Element | undefined} */
let lastPressed;

/** The link of a first visit, which waits until the tutorial is left. */
let linkInWaiting = "";

const early = createEarlyPlay({
  view: () => view,
  clock: reading,
  onReply: show,
  onChange() {
    if (early.isOver()) return;
    showPlaying(early.plays());
    followEngine(early.plays());
    showBusy();
  },
});
const client = createClient({
  ahead: early.ahead,
  async start(exchange) {
    if (early.isOver()) {
      const message = { address: enteredLink(), resume: lastGame() };
      return exchange.send({ type: "start", ...message }, reading());
    }
    const { reply, link } = await early.handOver(exchange, client.send);
    linkInWaiting = link;
    showPlaying(false);
    return reply;
  },
  clock: reading,
  carry: () => view.carry,
  onReply(reply, health, isAnswer) {
    present(reply, isAnswer);
    upkeep(reply, health);
  },
  onQueue: showBusy,
  onProgress: showProgress,
  onLost: () => followEngine(early.plays()),
  onFailure(text, hasRun) {
    followEngine(false);
    showFailure(text);
    offerLastResort(hasRun);
  },
  onReady(restarted) {
    hideBoot();
    offerLastResort(false);
    followEngine(true);
    root.dataset.ready = "true";
    prepareSound();
    if (restarted) warn(tr("The game engine stopped and was started again. Nothing was lost."));
  },
  onDropped: () => warn(tr("The game engine could not do that. Your game is as it was.")),
});
const upkeep = createUpkeep(client.send);
const board = createBoard({ onScore: drawScore, onLanded: landed });

/** @type {Page} */
const page = {
  view: () => view,
  async send(message) {
    const isEarly = message.type === "set" && !early.isOver();
    return (isEarly && (await early.play(message))) || client.send(message);
  },
  async ask(name, message) {
    showInDialog();
    const { panel, refused } = await client.send(message);
    if (panel?.name !== name) throw new Refusal(refused ?? "");
    return /** @type {never} */ (panel);
  },
  act,
};

/** @param {string} text */
function warn(text) {
  showAlert({ text, actions: [] }, "engine");
}

function showBusy() {
  const unsettled = isFlying() || awaitsEcho() || awaitsRefit();
  root.dataset.busy = String(client.isBusy() || early.isHolding() || unsettled);
}

/** Send input, and mark what was pressed until it is answered. @param {Message} message @param {Element} [pressed] */
async function input(message, pressed) {
  pressed?.classList.add("pending");
  lastPressed = pressed;
  const reply = await (early.isOver() ? client.send(message) : early.play(message));
  // The same thing may have been pressed again, and be waiting in its turn.
  if (reply || pressed !== lastPressed) pressed?.classList.remove("pending");
  if (!reply) return;
  if (reply.refused && reply.view.note?.kind === "refusal") sounds.refuse();
  else if (reply.refused) showAlert({ text: reply.refused, actions: [] });
}

/** @param {Action} action @param {Element} [pressed] */
function act({ send, open, run }, pressed) {
  const dialog = open && DIALOGS[open];
  if (dialog) openDialog(dialog(page));
  if (send) {
    closeDialog();
    void input(send, pressed ?? ("pile" in send ? board.piles.get(send.pile) : undefined));
  }
  run?.();
}

/** @param {View} latest @param {Reply["events"]} events */
function draw(latest, events) {
  view = latest;
  if (view.status !== "won") stopCelebration();
  enableSound(view.settings.sound);
  drawHud(view);
  drawTracker(view.tracker);
  board.draw(view, events);
  if (!isFlying()) landed();
}

/** @param {Reply} reply */
function show(reply) {
  if (reply.events.length > 0) justEnded = reply.view.status !== "playing";
  draw(reply.view, reply.events);
  showBusy();
  announce(reply.say);
  rememberView(view);
}

/** Show a reply of the live engine. @param {Reply} reply @param {boolean} isAnswer */
function present(reply, isAnswer) {
  for (const alert of reply.alerts) showAlert(alert, alert.topic);
  if (linkInWaiting && reply.view.deal !== view.deal) {
    void input({ type: "link", address: linkInWaiting });
    linkInWaiting = "";
    return;
  }
  show(reply);
  // Background work must not clear a link that is on its way to Python.
  if (!linkInWaiting && (isAnswer || !client.isBusy())) followGame(view.id);
  if (reply.panel?.name === "confirm") {
    client.clear();
    openDialog(confirmation(reply.panel));
  } else if (reply.panel) updateDialog(reply.panel);
}

function landed() {
  showBusy();
  revealEnding();
  if (justEnded && view.status === "lost") sounds.lose();
  if (justEnded && view.status === "won") {
    sounds.win();
    const aces = [...board.cards.values()].filter((card) => card.pile !== "discard");
    celebrate(
      aces.map((card) => card.node),
      paceOf(view) > 0,
    );
  }
  justEnded = false;
  clearTimeout(watchTimer);
  if (view.watching)
    watchTimer = window.setTimeout(watchStep, WATCH_PAUSE_MS * (paceOf(view) || 1));
}

/** The coach plays only while it can be seen. */
function watchStep() {
  void client.send({ type: document.hidden || isDialogOpen() ? "cancel" : "step" });
}

byId("game").hidden = false;
try {
  draw(early.first.view, early.first.events);
} catch {
  draw(emptyView(), []); // The remembered view was damaged. Python will send a whole one.
}
showPlaying(early.plays());
showBusy();

onAction(act);
watchEchoes(showBusy);
watchRefits(showBusy);
watchFocus();
watchForNewDay(() => void client.send({ type: "new_day" }));
watchPointer(board, page.view, input);
watchKeyboard(board, page);
watchLanguage((catalogue) => {
  client.speak(catalogue);
  if (!early.isOver()) return early.reword();
  // The note was worded when it was given, and this ends it.
  void client.send({ type: "cancel" });
});
watchAddress({
  onLink(address) {
    closeDialog();
    void input({ type: "link", address });
  },
  onBack: leaveDialog,
});
for (const tool of document.querySelectorAll("button.tool, #discard")) {
  const [type, open] = [
    /** @type {Plain["type"] | null} */ (tool.getAttribute("data-send")),
    tool.getAttribute("data-open") ?? undefined,
  ];
  tool.addEventListener("click", () =>
    act({ label: "", send: type ? { type } : undefined, open }, tool),
  );
}
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wakeSound);
byId("boot-retry").addEventListener("click", client.retry);
watchForUpdates((apply) => {
  const actions = [{ label: tr("Update"), run: apply }];
  showAlert({ text: tr("A new version is ready. Your game will be kept."), actions }, "update");
});
