// The queue of messages to Python: one at a time, in order, none lost if the Worker dies.
// Until Python is up, early.js answers what it can, and the latest other message waits.

import { enteredLink, followGame, lastGame } from "../address.js";
import { connect } from "../runtime/supervisor.js";
import { showing } from "./book.js";
import { createEarlyPlay } from "./early.js";
import { withoutWords } from "./first-view.js";
import * as storage from "./storage.js";

/** @import { Clock, Message, Need, Reply, Request, View } from "../types" */

/**
 * A message that waits. Null stands for `start`, which is put together only when it is sent.
 * @typedef {{message: Message | null, resolve: (reply: Reply) => void, failures: number}} Entry
 */

/**
 * @typedef {object} Listeners
 * @property {() => View} view the one that is shown
 * @property {() => Clock} clock
 * @property {(reply: Reply, health: storage.Health) => void} onReply
 * @property {() => void} onChange `isBusy` or `canPlay` may have changed
 * @property {(fraction: number, label: string) => void} onProgress
 * @property {(restarted: boolean) => void} onReady
 * @property {(text: string, hasRun: boolean) => void} onFailure `hasRun`: Python had started, so
 *   the saves may be the cause
 * @property {() => void} onDropped a message killed the Worker twice, and was given up
 */

/** Input that makes sense only on the table that it was aimed at. */
const AT_THE_TABLE = ["tap", "drop", "undo", "redo", "restart", "hint", "watch"];

/** The cards of a view, whatever its language. @param {View} view */
const tableOf = ({ deal, piles, stock }) =>
  [deal, stock.left, ...piles.map(({ cards }) => cards.map(({ name }) => name))].join(" ");

export function today() {
  const now = new Date();
  const twoDigits = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}

/** @param {Listeners} listeners */
export function createClient(listeners) {
  /** @type {Entry[]} */
  let queue = [];
  let ready = false;
  /** Whether a Python has been up. From then on, nothing is answered early. */
  let hasRun = false;
  /** Whether one has answered `start`. */
  let hasStarted = false;
  let pumping = false;
  /** What was played early, for the first Python that answers. @type {string | undefined} */
  let journal;

  const early = createEarlyPlay((view) => {
    if (hasRun) return;
    if (view) deliver(showing(view));
    for (const { message, resolve } of queue.splice(0)) if (message) send(message).then(resolve);
    listeners.onChange();
  });

  const bridge = connect(
    {
      onProgress: listeners.onProgress,
      onFailure(text) {
        ready = false;
        listeners.onChange();
        listeners.onFailure(text, hasRun);
      },
      onReady(restarted) {
        if (!hasRun) {
          journal = early.close(listeners.clock().elapsed);
          drop((message) => message.type === "link"); // `start` takes it from the address bar
        }
        const resolve = () => listeners.onReady(restarted);
        queue = queue.filter((entry) => entry.message);
        queue.unshift({ message: null, resolve, failures: 0 });
        ready = hasRun = true;
        listeners.onChange();
        void pump();
      },
      onWork(text) {
        /** @type {Reply} */
        const reply = JSON.parse(text);
        if (!isOvertaken(reply)) return deliver(reply);
        // A panel is sent only once, so the reply is shown, though its saves are out of date.
        deliver({ ...reply, store: [] });
        void send({ type: "sync" });
      },
    },
    early.bookDownload,
  );

  /** Whether another tab wrote, meanwhile, what this reply is about to. @param {Reply} reply */
  function isOvertaken(reply) {
    return storage.isStale(reply.store.map(([key]) => key));
  }

  /** @param {Reply} reply */
  function deliver(reply) {
    listeners.onReply(reply, storage.commit(reply));
    // A link stays in the address bar until Python has had it.
    if (hasStarted && queue.length === 0) followGame(reply.view.id);
  }

  /** @param {Message} message @returns {Promise<Reply>} */
  async function exchange(message) {
    let asked = listeners.view().needs;
    for (;;) {
      /** @type {Request} */
      const request = {
        message,
        now: Date.now(),
        today: today(),
        seed: crypto.getRandomValues(new Uint32Array(4)).join(),
        clock: listeners.clock(),
        saved: message.type === "start" || storage.isStale() ? storage.readShared() : undefined,
        asked,
        history: storage.readHistory(asked),
      };
      /** @type {Reply | Need} */
      const answer = JSON.parse(await bridge.send(JSON.stringify(request)));
      if ("need" in answer) asked = answer.need;
      else if (!isOvertaken(answer)) return answer;
    }
  }

  async function start() {
    const resume = lastGame();
    const reply = await exchange({ type: "start", address: enteredLink(), resume, journal });
    // A link, or another tab's play, may have brought a table that the player has not seen.
    if (!hasStarted && tableOf(reply.view) !== tableOf(listeners.view())) {
      drop((message) => AT_THE_TABLE.includes(message.type));
    }
    [hasStarted, journal] = [true, undefined];
    return reply;
  }

  /** Forget messages that wait. Each gets a reply in which nothing happens. @param {(message: Message) => boolean} isUnwanted */
  function drop(isUnwanted = () => true) {
    const unwanted = queue.filter(({ message }) => message && isUnwanted(message));
    queue = queue.filter((entry) => !unwanted.includes(entry));
    for (const { resolve } of unwanted) resolve(showing(listeners.view()));
  }

  async function pump() {
    if (pumping) return;
    pumping = true;
    try {
      while (ready && queue[0]) {
        await process(queue[0]);
        if (queue.length === 0 && storage.isStale()) void send({ type: "sync" });
      }
    } finally {
      pumping = false;
      listeners.onChange();
    }
  }

  /**
   * Cards set off before work starts, or the two would share a phone's few cores. A hidden page
   * has no frame to wait for.
   * @param {Reply} reply
   */
  function startWork(reply) {
    if (reply.events.length === 0 || document.hidden) bridge.work();
    else requestAnimationFrame(() => setTimeout(bridge.work));
  }

  /** @param {Entry} entry */
  async function process(entry) {
    const reply = await (entry.message ? exchange(entry.message) : start()).catch(() => null);
    if (!reply) ready = false; // until a new Worker has started
    if (reply || ++entry.failures > 1) queue = queue.filter((other) => other !== entry);
    if (reply) {
      if (reply.working) startWork(reply);
      deliver(reply);
      entry.resolve(reply);
    } else if (entry.failures > 1) listeners.onDropped();
  }

  /** @param {Message} message @returns {Promise<Reply>} */
  function send(message) {
    const reply = hasRun
      ? null
      : early.answer(listeners.view(), message, listeners.clock().elapsed);
    if (!hasRun && message.type !== "set") drop();
    return new Promise((resolve) => {
      if (reply) {
        deliver(reply);
        resolve(reply);
      } else queue.push({ message, resolve, failures: 0 });
      listeners.onChange();
      void pump();
    });
  }

  storage.onOtherTab(() => {
    // A `sync` at the head of the queue does not count: it may have read storage already.
    const willSync = queue.slice(1).some(({ message }) => message?.type === "sync");
    if (hasRun && !willSync) void send({ type: "sync" });
  });

  return {
    send,
    first: early.first,
    retry: bridge.retry,
    clear: drop,
    isBusy: () => queue.length > 0,
    /** Whether a move would be answered now, and so the player need not be shown any loading. */
    canPlay: () =>
      hasRun ? ready && (hasStarted || early.hasMoves()) : queue.length === 0 && early.hasMoves(),
    /** @param {string | null} catalogue That of the page's new language. */
    speak(catalogue) {
      bridge.speak(catalogue);
      // The reply is in the new language. `cancel` also removes the note, which is in the old one.
      if (hasRun) return void send({ type: "cancel" });
      deliver(showing(withoutWords(listeners.view())));
      early.changeLanguage();
    },
  };
}
