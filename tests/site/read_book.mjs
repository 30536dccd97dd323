// Plays lists of messages from the built books, as the page does, and prints the replies.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { lookUp, OPENING } from "../../static/js/bridge/book.js";

const answers = JSON.parse(readFileSync(0, "utf8")).map(({ path, view, messages }) => {
  const book = JSON.parse(gunzipSync(readFileSync(path)));
  let last = { state: OPENING, reply: { view } };
  return messages.map((message) => {
    last &&= lookUp(book, last.state, last.reply.view, message);
    const { store, swaps, working, ...shown } = last?.reply ?? {};
    return last && shown;
  });
});
console.log(JSON.stringify(answers));
