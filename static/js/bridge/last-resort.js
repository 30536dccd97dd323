// What is left when the engine cannot start on what is stored: a copy of it, and a fresh start.

import { byId, saveFile } from "../dom.js";
import * as storage from "./storage.js";

/** Import reads this file too, and sets aside whatever in it is damaged. */
function saveCopy() {
  const copy = { product: "aces-up", storage: storage.readHistory(["*"]) };
  saveFile("aces-up-stored.json", JSON.stringify(copy, null, 1));
}

function startAfresh() {
  storage.setSharedAside();
  history.replaceState(null, "", location.pathname);
  location.reload();
}

/** @param {boolean} offered */
export function offerLastResort(offered) {
  Object.assign(byId("boot-save"), { hidden: !offered, onclick: saveCopy });
  Object.assign(byId("boot-fresh"), { hidden: !offered, onclick: startAfresh });
}
