// The Worker: answers messages, and does background work between them. The page runs this script a
// second time, briefly, to make the snapshot.

import { LoadError } from "./download.js";
import { makeSnapshot, readCatalogue, startPython } from "./python.js";

/** @import { WorkReply, WorkRequest } from "../protocol" */
/** @import { Failure, FromWorker, Python, Speak, ToWorker } from "./types" */

const SLICE_MS = 3;
const PROGRESS_STEPS = 200;
/** After a message, idle work leaves the processor to the page, which is drawing the reply. */
const DRAWING_MS = 120;

/** @type {Python} */
let python;
/** A change of language that came while Python was starting. @type {Speak | undefined} */
let latestLanguage;
let working = false;
let lastMessage = 0;
let resting = 0;
let lastStep = -1;
/** Not while a snapshot is made or restored: if that fails, the page simply does without one. */
let logsErrors = true;

/** A task of its own for each slice lets messages in; a microtask would not, and timers lag. */
const slices = new MessageChannel();

/** @param {FromWorker} message */
const post = (message) => postMessage(message);

/** @param {number} fraction */
function reportProgress(fraction) {
  const step = Math.floor(fraction * PROGRESS_STEPS);
  if (step !== lastStep) post({ type: "progress", fraction });
  lastStep = step;
}

function reportRestoring() {
  logsErrors = false;
  post({ type: "restoring" });
}

/**
 * @param {Failure} failure
 * @param {unknown} error
 */
function reportFailure(failure, error) {
  if (error instanceof LoadError) {
    post({ type: "failure", failure: error.failure, detail: error.message });
  } else {
    if (logsErrors) console.error(error);
    // The last line of a Python traceback names the exception.
    post({ type: "failure", failure, detail: String(error).trim().split("\n").pop() ?? "" });
  }
}

/** @returns {Promise<string | null>} The name of a lock that is freed when this Worker ends. */
function holdLock() {
  const name = `aces-up:worker:${Math.random()}`;
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(null);
    const forever = () => new Promise(() => resolve(name));
    navigator.locks.request(name, forever).catch(() => resolve(null));
  });
}

function runSlice() {
  const end = performance.now() + SLICE_MS;
  const drawingLeft = lastMessage + DRAWING_MS - performance.now();
  do {
    /** @type {WorkRequest} */
    const request = { work: drawingLeft > 0 ? "urgent" : "any" };
    /** @type {WorkReply} */
    const { state, reply } = JSON.parse(python.handle(JSON.stringify(request)));
    if (state === "resting") {
      working = false;
      resting = setTimeout(startWork, drawingLeft);
      return;
    }
    working = state === "more";
    if (reply) post({ type: "work", text: JSON.stringify(reply) });
  } while (working && performance.now() < end);
  if (working) slices.port2.postMessage(null);
}

function startWork() {
  clearTimeout(resting);
  if (!working) slices.port2.postMessage(null);
  working = true;
}

slices.port1.onmessage = () => {
  try {
    runSlice();
  } catch (error) {
    reportFailure("crash", error);
  }
};

// Some of Pyodide's failures to start reach nobody, and leave `loadPyodide` waiting for ever.
globalThis.onunhandledrejection = (event) => {
  event.preventDefault();
  reportFailure(python === undefined ? "start" : "crash", event.reason);
};

/** On a return visit, head-start.js has said in the Worker's name how to start. */
const headStart = self.name
  ? startPython(JSON.parse(self.name), reportProgress, reportRestoring)
  : null;
headStart?.catch(() => {}); // It is reported when the page asks.

/** @param {MessageEvent<ToWorker>} event */
globalThis.onmessage = async ({ data }) => {
  try {
    if (data.type === "load") {
      const lock = holdLock();
      const starting = headStart ?? startPython(data, reportProgress, reportRestoring);
      const [started, catalogue] = await Promise.all([
        starting,
        readCatalogue(data, data.language),
      ]);
      [python, logsErrors] = [started, true];
      const words = latestLanguage ?? { locale: data.locale, catalogue };
      python.speak(words.locale, words.catalogue);
      post({ type: "ready", lock: await lock });
    } else if (data.type === "send") {
      post({ type: "reply", text: python.handle(data.text) });
      lastMessage = performance.now();
    } else if (data.type === "speak") {
      latestLanguage = data;
      python?.speak(data.locale, data.catalogue);
    } else if (data.type === "snapshot") {
      logsErrors = false;
      await makeSnapshot(data);
      post({ type: "made" });
    } else {
      startWork();
    }
  } catch (error) {
    reportFailure(data.type === "load" ? "start" : "crash", error);
  }
};
