// The address bar. It follows the game, and Back closes a dialog.

const OURS = { ours: true };

/** The address of the game that is shown. */
let current = "";
/** Whether the dialog has a history entry, and whether that entry is being left. */
let pushed = false;
let leaving = false;
let wanted = false;

/** @param {string} address */
export function showAddress(address) {
  // A link that was just entered is in the bar before `hashchange` tells of it.
  const linkWaits = history.state === null && location.hash !== current;
  current = address;
  if (location.hash === address || leaving || linkWaits) return;
  try {
    history.replaceState(OURS, "", address);
  } catch {
    // Safari limits how often this may be called. The next move catches up.
  }
}

/** Give an open dialog a history entry for Back to leave, or take it away. @param {boolean} open */
export function trackDialog(open) {
  wanted = open;
  if (leaving || open === pushed) return;
  pushed = open;
  if (open) history.pushState(OURS, "");
  else {
    leaving = true;
    history.back();
  }
}

/** @param {{onLink: (address: string) => void, onBack: () => void}} listeners */
export function watchAddress({ onLink, onBack }) {
  history.replaceState(OURS, "");
  addEventListener("popstate", (event) => {
    // Entries that the page made carry a state. One without is a link that was just entered.
    const closesDialog = event.state !== null && (pushed || leaving);
    const wasOpen = pushed;
    pushed = leaving = false;
    if (wasOpen) onBack();
    if (closesDialog) {
      if (current) showAddress(current);
      trackDialog(wanted);
    }
  });
  addEventListener("hashchange", () => {
    if (location.hash === current) return;
    history.replaceState(OURS, "");
    onLink(location.hash);
  });
}
