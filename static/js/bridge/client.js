// The queue of messages to Python: one at a time, in order, none lost if the Worker dies.

import { connect } from "../runtime/supervisor.js";
import * as storage from "./storage.js";

/** @import { Clock, Message, Need, Reply, Request, WorkReply, WorkRequest } from "../types" */

/** @import { Exchange } from "./takeover.js" */

/** @typedef {{message: Message | null, resolve: (reply: Reply) => void, failures: number}} Entry Null starts Python. */

/**
 * @typedef {object} Listeners
 * @property {(exchange: Exchange) => Promise<Reply>} start gives a new Python its first messages
 * @property {Promise<unknown> | null} ahead what is to have the network before the engine
 * @property {() => Clock} clock
 * @property {() => string[]} carry the stored keys that Python wants with every message
 * @property {(reply: Reply, health: storage.Health, isAnswer: boolean) => void} onReply `isAnswer` is false for background work
 * @property {() => void} onQueue the queue has become empty, or stopped being so
 * @property {(fraction: number, label: string) => void} onProgress
 * @property {(restarted: boolean) => void} onReady
 * @property {() => void} onLost the engine is gone, until `onReady` or `onFailure`
 * @property {(text: string, hasRun: boolean) => void} onFailure `hasRun`: it failed on what it was given
 * @property {() => void} onDropped a message killed the Worker twice, and was given up
 */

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
  let hasRun = false;
  let pumping = false;

  const bridge = connect(
    {
      onProgress: listeners.onProgress,
      onFailure: (text) => listeners.onFailure(text, hasRun),
      onReady(restarted) {
        const resolve = () => listeners.onReady(restarted);
        queue = queue.filter((entry) => entry.message);
        queue.unshift({ message: null, resolve, failures: 0 });
        ready = hasRun = true;
        listeners.onLost();
        void pump();
      },
      onWork(text) {
        /** @type {Reply} */
        const reply = JSON.parse(text);
        if (!overtaken(reply)) return deliver(reply, false);
        // A panel is sent only once, so the reply is shown, though its saves are out of date.
        deliver({ ...reply, store: [] }, false);
        void send({ type: "sync" });
      },
    },
    listeners.ahead,
  );

  /** Whether another tab wrote, meanwhile, what this reply is about to. @param {Reply} reply */
  function overtaken(reply) {
    return storage.isStale(reply.store.map(([key]) => key));
  }

  /** @param {Reply} reply @param {boolean} isAnswer */
  function deliver(reply, isAnswer) {
    listeners.onReply(reply, storage.commit(reply), isAnswer);
  }

  /** @param {Message} message @param {Clock} [clock] @returns {Promise<Reply>} */
  async function exchange(message, clock) {
    let asked = listeners.carry();
    for (;;) {
      /** @type {Request} */
      const request = {
        message,
        now: Date.now(),
        today: today(),
        seed: crypto.getRandomValues(new Uint32Array(4)).join(),
        clock: clock ?? listeners.clock(),
        saved: message.type === "start" || storage.isStale() ? storage.readShared() : undefined,
        asked,
        history: storage.readHistory(asked),
      };
      /** @type {Reply | Need} */
      const answer = JSON.parse(await bridge.send(JSON.stringify(request)));
      if ("need" in answer) asked = answer.need;
      else if (!overtaken(answer)) return answer;
    }
  }

  /** @type {Exchange} */
  const unseen = {
    async send(message, clock) {
      const reply = await exchange(message, clock);
      storage.commit(reply);
      return reply;
    },
    async finishWork() {
      const request = JSON.stringify(/** @satisfies {WorkRequest} */ ({ work: "urgent" }));
      for (;;) {
        /** @type {WorkReply} */
        const { state, reply } = JSON.parse(await bridge.send(request));
        if (reply) storage.commit(reply);
        if (reply || state !== "more") return;
      }
    },
  };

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
      listeners.onQueue();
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
    const reply = await (entry.message ? exchange(entry.message) : listeners.start(unseen)).catch(
      () => null,
    );
    if (!reply) {
      ready = false; // until a new Worker has started
      listeners.onLost();
    }
    if (reply || ++entry.failures > 1) queue = queue.filter((other) => other !== entry);
    if (reply) {
      if (reply.working) startWork(reply);
      deliver(reply, true);
      entry.resolve(reply);
    } else if (entry.failures > 1) listeners.onDropped();
  }

  /** @param {Message} message @returns {Promise<Reply>} */
  function send(message) {
    return new Promise((resolve) => {
      queue.push({ message, resolve, failures: 0 });
      listeners.onQueue();
      void pump();
    });
  }

  storage.onOtherTab(() => {
    if (queue.length === 0) void send({ type: "sync" });
  });

  return {
    send,
    retry: bridge.retry,
    speak: bridge.speak,
    isBusy: () => queue.length > 0,
    /** Forget the input that waits. */
    clear() {
      queue = [];
    },
  };
}
