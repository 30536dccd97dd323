// Starts the Worker, passes text to and from it, and restarts it when it dies.

import { language, locale } from "../language.js";
import { offlineCopy } from "./offline.js";
import { engineEvents, release } from "./release.js";
import { clearStartMark, distrustSnapshot, keepSnapshot, markStart } from "./snapshot-upkeep.js";
import { FAILURES, progressLabel } from "./wording.js";

/** @import { Failure, FromWorker, ToWorker } from "./types" */

/** Seconds of silence after which the Worker is given up. */
const PATIENCE = { download: 20, start: 60, reply: 20 };
/** A long message, such as an import, earns a second more for each so many characters. */
const CHARACTERS_A_SECOND = 100_000;
const AFTER_START_MS = 100;
const MAX_RESTARTS = 3;
const RESTART_WINDOW_MS = 60_000;

/**
 * @typedef {object} Listeners
 * @property {(fraction: number, label: string) => void} onProgress
 * @property {(restarted: boolean) => void} onReady A new Python is running, and knows nothing.
 * @property {(message: string) => void} onFailure Nothing more happens until `retry`.
 * @property {(reply: string) => void} onWork
 */

/**
 * Start the engine. `send` rejects when the Worker is lost; `onReady(true)` or `onFailure` follows.
 * @param {Listeners} listeners
 * @param {Promise<unknown> | null} firstDownload The engine's own downloads wait for this one.
 */
export function connect({ onProgress, onReady, onFailure, onWork }, firstDownload) {
  /** @type {Worker | null} */
  let worker = null;
  /** @type {{resolve(reply: string): void, reject(error: Error): void} | null} */
  let pending = null;
  /** @type {number[]} */
  let restarts = [];
  let ready = false;
  /** Whether this Worker starts, or started, from a snapshot. */
  let restored = false;
  /** Whether this Worker has answered a message, and whether any has. */
  const answered = { now: false, ever: false };
  let watchdog = 0;

  /** @param {ToWorker} message */
  const post = (message) => worker?.postMessage(message);

  /**
   * Give the Worker up unless it speaks in time. This counts ticks, so a phone's sleep is left out.
   * @param {number} seconds
   * @param {Failure} failure
   */
  function expectWithin(seconds, failure) {
    let left = seconds;
    clearInterval(watchdog);
    watchdog = window.setInterval(() => --left || giveUpWorker(failure), 1000);
  }

  function start() {
    const bootState = document.documentElement.dataset.boot;
    // boot.js has told the player why the page cannot work, and progress would hide its words.
    if (bootState === "failed" || bootState === "old") return;
    const { earlyWorker } = window;
    const started = earlyWorker?.worker ?? new Worker(release.worker, { type: "module" });
    window.earlyWorker = undefined;
    worker = started;
    restored = answered.now = false;
    /** @param {MessageEvent} event */
    const hear = ({ data }) => started === worker && receive(data);
    started.onmessage = hear;
    // What it said before this script ran waits until the caller of `connect` is ready to listen.
    queueMicrotask(() => earlyWorker?.messages.forEach(hear));
    started.onerror = (event) => {
      event.preventDefault();
      if (started !== worker) return;
      const name = release.worker.slice(release.worker.lastIndexOf("/") + 1);
      if (ready) giveUpWorker("crash", event.message);
      else giveUpWorker(event.message ? "damaged" : "cut", name);
    };
    post({
      type: "load",
      files: release.engine,
      cache: offlineCopy(),
      snapshot: markStart(),
      language: language(),
      locale: locale(),
      touchPoints: navigator.maxTouchPoints,
    });
    expectWithin(PATIENCE.download, "stalled");
  }

  /** @param {FromWorker} message */
  function receive(message) {
    switch (message.type) {
      case "progress":
        if (message.fraction < 1) expectWithin(PATIENCE.download, "stalled");
        else expectWithin(PATIENCE.start, "start");
        return onProgress(message.fraction, progressLabel(message.fraction));
      case "restoring":
        restored = true;
        return;
      case "ready":
        return becomeReady(message.lock);
      case "reply":
        clearInterval(watchdog);
        pending?.resolve(message.text);
        pending = null;
        if (!answered.now) noteFirstAnswer();
        return;
      case "work":
        return onWork(message.text);
      case "failure":
        return giveUpWorker(message.failure, message.detail);
    }
  }

  /** @param {string | null} lock The Worker holds it, so getting it means that it has ended. */
  function becomeReady(lock) {
    const watched = worker;
    clearInterval(watchdog);
    ready = true;
    if (lock)
      navigator.locks.request(lock, () => watched === worker && giveUpWorker("crash", "", true));
    onReady(answered.ever);
  }

  function noteFirstAnswer() {
    clearStartMark();
    if (!answered.ever) void keepSnapshot();
    answered.now = answered.ever = true;
    // What waits for the engine would otherwise share the processor with its first replies.
    setTimeout(() => engineEvents.dispatchEvent(new Event("ready")), AFTER_START_MS);
  }

  /**
   * @param {Failure} failure
   * @param {string} detail
   * @param {boolean} ended The Worker was ended from outside, as a browser short of memory does.
   */
  function giveUpWorker(failure, detail = "", ended = false) {
    clearInterval(watchdog);
    worker?.terminate();
    worker = null;
    ready = false;
    pending?.reject(new Error(detail));
    pending = null;
    const now = performance.now();
    restarts = restarts.filter((time) => now - time < RESTART_WINDOW_MS);
    clearStartMark();
    const isSnapshotBlameless = ended && answered.now && restarts.length === 0;
    if (restored && !isSnapshotBlameless) {
      // Start without the snapshot. This is not counted among the restarts.
      distrustSnapshot();
      start();
    } else if (failure === "crash" && restarts.length < MAX_RESTARTS) {
      restarts.push(now);
      start();
    } else {
      onFailure(FAILURES[failure](detail));
    }
  }

  let retrying = false;
  async function retry() {
    if (worker || retrying) return;
    retrying = true;
    restarts = [];
    onProgress(0, progressLabel(0));
    // The Worker repairs the files that it loads, but cannot repair its own script.
    const signal = AbortSignal.timeout(PATIENCE.download * 1000);
    await fetch(release.worker, { cache: "reload", signal })
      .then((response) => response.blob())
      .catch(() => {});
    retrying = false;
    start();
  }

  if (firstDownload) void firstDownload.then(start);
  else start();
  return {
    /** @param {string} text @returns {Promise<string>} */
    send(text) {
      if (!ready) return Promise.reject(new Error("The Worker is not running"));
      return new Promise((resolve, reject) => {
        pending = { resolve, reject };
        expectWithin(PATIENCE.reply + Math.floor(text.length / CHARACTERS_A_SECOND), "crash");
        post({ type: "send", text });
      });
    },
    work() {
      if (ready) post({ type: "work" });
    },
    /** @param {string | null} catalogue That of the page's new language. */
    speak: (catalogue) => post({ type: "speak", locale: locale(), catalogue }),
    retry,
  };
}
