// Answers input before Python is up: a first game from its book, and on any visit the settings.

import { language } from "../language.js";
import { fetchBook } from "../runtime/first-visit.js";
import { lookUp, OPENING, showing } from "./book.js";
import { opening, standInView } from "./first-view.js";
import { openJournal } from "./journal.js";

/** @import { Message, Reply, View } from "../types" */
/** @import { Book, State } from "./book.js" */

/** How long the runtime's download gives way to the book's. */
const HEAD_START_MS = 3000;

/** @param {Promise<Response | null>} request @returns {Promise<Book | null>} */
async function read(request) {
  try {
    const body = (await request)?.body?.pipeThrough(new DecompressionStream("gzip"));
    return await new Response(body).json();
  } catch {
    return null; // Input then waits for Python, as on any later visit.
  }
}

/** @param {(view?: View) => void} onBook Given the view to show, or none if the book failed. */
export function createEarlyPlay(onBook) {
  /** boot.js asks for a book only on a first visit. */
  const firstRequest = window.bookRequest;
  const journal = openJournal(firstRequest ? opening().view.deal : "");
  const firstView = () => ({ ...opening().view, id: opening().view.id + journal.game });
  /** The book and where it is open, unless play has left it. @type {{book: Book, state: State} | null} */
  let open = null;
  let loading = false;

  /** @param {View} view @param {Message} message @param {number} elapsed @returns {Reply | null} */
  function step(view, message, elapsed) {
    const timed = { ...view, elapsed };
    const found = open && lookUp(open.book, open.state, timed, message);
    if (open && found) {
      open.state = found.state;
      return found.reply;
    }
    if (message.type !== "set") return null;
    if (!Object.keys(message.changes).every((name) => open?.book.looks.includes(name))) open = null;
    return showing({ ...timed, settings: { ...view.settings, ...message.changes } });
  }

  /** Read the book, and replay the journal in it. @param {Promise<Response | null>} request */
  async function load(request) {
    const wanted = language();
    [open, loading] = [null, true];
    const book = await read(request);
    if (wanted !== language()) return;
    [open, loading] = [book && { book, state: OPENING }, false];
    /** @type {View | undefined} */
    let view = book ? firstView() : undefined;
    for (const { message, elapsed } of journal.entries) {
      view &&= step(view, message, elapsed)?.view;
    }
    if (!view) open = null;
    onBook(view);
  }

  const request =
    firstRequest &&
    (firstRequest.tag === language() ? firstRequest.response : fetchBook(language()));
  if (request) void load(request);

  return {
    /** What to draw at once. @returns {Reply} */
    first: () =>
      firstRequest && journal.entries.length === 0
        ? { ...opening(), view: firstView() }
        : showing(standInView()),

    /** Settles when the book is on its way, and the runtime may have the network too. */
    bookDownload: request
      ? Promise.race([request, new Promise((end) => setTimeout(end, HEAD_START_MS))])
      : null,

    /** Whether any move is prepared from here, or is about to be. */
    hasMoves: () =>
      loading || (open !== null && Object.keys(open.book.pages[open.state.table]).length > 0),

    /**
     * @param {View} view @param {Message} message @param {number} elapsed
     * @returns {Reply | null} Null if only Python can answer.
     */
    answer(view, message, elapsed) {
      const reply = step(view, message, elapsed);
      return reply && { ...reply, store: [[journal.key, null, journal.add(message, elapsed)]] };
    },

    /** Fetch the book in the page's new language, and replay the journal in it. */
    changeLanguage() {
      if (firstRequest) void load(fetchBook(language()));
    },

    /** The journal for Python, ending with the timer's last reading. @param {number} elapsed */
    close: (elapsed) =>
      firstRequest || journal.entries.length > 0
        ? journal.add({ type: "sync" }, elapsed)
        : undefined,
  };
}
