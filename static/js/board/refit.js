// Notices when the room for the cards changes between moves, so that they are fitted again.

import { setBusy } from "../busy.js";
import { byId } from "../dom.js";

let timer = 0;

/** @param {() => void} refit */
export function watchRoom(refit) {
  // What the page does itself is followed at once, before it is painted.
  addEventListener("resize", refit);
  const changes = new MutationObserver(refit);
  changes.observe(byId("alerts"), { childList: true });
  changes.observe(byId("words"), { childList: true });
  changes.observe(byId("end"), { attributeFilter: ["class"] });

  // Anything else, such as a font that arrives, shows as a change of size. Refitting changes sizes
  // in turn, which a browser forbids inside the observer.
  const sizes = new ResizeObserver(() => {
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      refit();
      setBusy("refit", false);
    });
    setBusy("refit", true);
  });
  const parts = "#tableau, #notices, #lesson, #tracker, #shown-stock, #end, #alerts, #note";
  for (const part of document.querySelectorAll(parts)) sizes.observe(part);
}
