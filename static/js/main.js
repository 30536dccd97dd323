// Joins the parts of the page: input goes to Python, and each reply goes to the screen.

import { watchAddress } from "./address.js";
import { createBoard, paceOf } from "./board/board.js";
import { celebrate, stopCelebration } from "./board/celebration.js";
import { isFlying } from "./board/flights.js";
import { createClient } from "./bridge/client.js";
import { emptyView, rememberView } from "./bridge/first-view.js";
import { offerLastResort } from "./bridge/last-resort.js";
import { watchLanguage } from "./bridge/switch-language.js";
import { setBusy } from "./busy.js";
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
import { rewordAlerts, showAlert } from "./hud/alerts.js";
import { hideBoot, showFailure, showInDialog, showPlaying, showProgress } from "./hud/boot.js";
import { followEngine, reading } from "./hud/clock.js";
import { revealEnding } from "./hud/ending.js";
import { drawHud, drawScore } from "./hud/hud.js";
import { watchForNewDay } from "./hud/new-day.js";
import { explainSandbox } from "./hud/sandbox.js";
import { holdStock, turnStockUp } from "./hud/shown-stock.js";
import { announce } from "./hud/speech.js";
import { createUpkeep } from "./hud/upkeep.js";
import { ignoreDoubleTaps } from "./input/double-tap.js";
import { watchFocus } from "./input/focus.js";
import { watchKeyboard } from "./input/keyboard.js";
import { watchPointer } from "./input/pointer.js";
import { msgid, tr } from "./language.js";
import { watchForUpdates } from "./runtime/offline.js";
import { enableSound, prepareSound, sounds, wakeSound } from "./sound.js";

/** @import { Effect, Message, Page, Plain, Reply, View } from "./types" */

const WATCH_PAUSE_MS = 350;
/** How much grander than a plain win it is to complete each of these. */
const GRANDEUR = { chapter: 1, journey: 2 };

const root = document.documentElement;
/** @type {View} */
let view;
/** Whether the cards in flight are those of a move, which may have a sound to follow it. */
let justMoved = false;
let watchTimer = 0;
/** The answer to the latest press of each thing. @type {WeakMap<Element, Promise<Reply>>} */
const presses = new WeakMap();

const client = createClient({
  view: () => view,
  clock: reading,
  onReply(reply, health) {
    show(reply);
    upkeep(reply, health);
  },
  onChange: showWaiting,
  onProgress: showProgress,
  onFailure(text, hasRun) {
    showFailure(text);
    offerLastResort(hasRun);
  },
  onReady(restarted) {
    hideBoot();
    offerLastResort(false);
    root.dataset.ready = "true";
    prepareSound();
    if (restarted) warn(msgid("The game engine stopped and was started again. Nothing was lost."));
  },
  onDropped: () => warn(msgid("The game engine could not do that. Your game is as it was.")),
});
const upkeep = createUpkeep(client.send);
const board = createBoard({ onScore: drawScore, onLanded: landed });

/** @type {Page} */
const page = {
  view: () => view,
  send: client.send,
  async ask(name, message) {
    showInDialog();
    const { panel, refused } = await client.send(message);
    if (panel?.name !== name) throw new Refusal(refused ?? "");
    return /** @type {never} */ (panel);
  },
  act,
};

/** @param {string} message */
function warn(message) {
  showAlert("engine", () => ({ text: tr(message), actions: [] }));
}

function showBusy() {
  setBusy("game", client.isBusy() || isFlying());
}

function showWaiting() {
  showPlaying(client.canPlay());
  followEngine(client.canPlay());
  showBusy();
}

/** Send input, and mark what was pressed until it is answered. @param {Message} message @param {Element} [pressed] */
async function input(message, pressed) {
  pressed?.classList.add("pending");
  const answer = client.send(message);
  if (pressed) presses.set(pressed, answer);
  const reply = await answer;
  if (pressed && presses.get(pressed) === answer) pressed.classList.remove("pending");
  const text = reply.refused;
  if (text && reply.view.note?.kind === "refusal") sounds.refuse();
  else if (text) showAlert(text, () => ({ text, actions: [] }));
}

/** @param {Effect} effect @param {Element} [pressed] */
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
  const turnsUp = latest.shownStock && latest.id === view?.id && !view.shownStock;
  view = latest;
  if (view.status !== "won") stopCelebration();
  enableSound(view.settings.sound);
  drawHud(view);
  if (turnsUp) holdStock();
  board.draw(view, events);
  if (!isFlying()) landed();
}

/** @param {Reply} reply */
function show(reply) {
  for (const alert of reply.alerts) showAlert(alert.topic, () => alert);
  if (reply.events.length > 0) justMoved = true;
  draw(reply.view, reply.events);
  showBusy();
  announce(reply.say);
  rememberView(view);
  if (reply.panel?.name === "confirm") {
    client.clear();
    openDialog(confirmation(reply.panel));
  } else if (reply.panel) updateDialog(reply.panel);
}

function landed() {
  showBusy();
  revealEnding();
  turnStockUp(paceOf(view));
  if (justMoved && view.note?.kind === "question") sounds.ask();
  if (justMoved && view.status === "lost") sounds.lose();
  if (justMoved && view.status === "won") {
    const completes = view.end?.reward?.completes;
    const grandeur = completes ? GRANDEUR[completes] : 0;
    sounds.win(1 + grandeur);
    const aces = [...board.cards.values()].filter((card) => card.pile !== "discard");
    celebrate(
      aces.map((card) => card.node),
      paceOf(view) > 0,
      grandeur,
    );
  }
  justMoved = false;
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
  const first = client.first();
  draw(first.view, first.events);
} catch {
  draw(emptyView(), []); // The remembered view was damaged. Python will send a whole one.
}
showWaiting();

onAction(act);
ignoreDoubleTaps();
watchFocus();
explainSandbox();
watchForNewDay(() => root.dataset.ready && void client.send({ type: "new_day" }));
watchPointer(board, page.view, input);
watchKeyboard(board, page);
watchLanguage((catalogue) => {
  client.speak(catalogue);
  rewordAlerts();
});
watchAddress({
  onLink(address) {
    closeDialog();
    void input({ type: "link", address });
  },
  onBack: leaveDialog,
});
for (const tool of document.querySelectorAll("button.tool, #discard")) {
  const type = /** @type {Plain["type"] | null} */ (tool.getAttribute("data-send"));
  const action = type ? { send: { type } } : { open: tool.getAttribute("data-open") ?? "" };
  tool.addEventListener("click", () => act(action, tool));
}
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wakeSound);
byId("boot-retry").addEventListener("click", client.retry);
watchForUpdates((apply) =>
  showAlert("update", () => ({
    text: tr("A new version is ready. Your game will be kept."),
    actions: [{ label: tr("Update"), run: apply }],
  })),
);
