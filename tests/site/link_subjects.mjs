// Prints whether a first visit would wait for each link on standard input, and what it would
// announce meanwhile.

import { readFileSync } from "node:fs";
import { linkSubject } from "../../static/js/hud/link-subject.js";
import { isLinked } from "../../static/js/runtime/first-visit.js";

const { links, limits, now } = JSON.parse(readFileSync(0, "utf8"));
const readings = links.map((link) => {
  globalThis.location = new URL(link, "https://example.org");
  return [isLinked(), linkSubject(location, limits, now)];
});
console.log(JSON.stringify(readings));
