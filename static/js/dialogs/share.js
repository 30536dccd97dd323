// Sharing, by the system's share sheet where there is one, and else by the clipboard.

import { button, el, fill } from "../dom.js";

/** @import { Dialog, Page, Shareable } from "../types" */

/** @param {Shareable} item */
function row({ label, line, text, fragment }) {
  const url = location.href.replace(/[?#].*/, "") + fragment;
  const whole = text ? `${text}\n${url}` : url;
  const box = el("textarea", { readonly: true, rows: text ? 4 : 2, "aria-label": label }, whole);
  const status = el("p", { class: "aside", role: "status" }, line);

  async function copy() {
    try {
      await navigator.clipboard.writeText(whole);
      status.textContent = "Copied.";
    } catch {
      box.select();
      status.textContent = "This browser would not copy it. It is selected: copy it by hand.";
    }
  }

  async function share() {
    try {
      await navigator.share(text ? { text: whole } : { title: "Aces Up", url });
    } catch (error) {
      if (!(error instanceof Error && error.name === "AbortError")) await copy();
    }
  }

  const send =
    "share" in navigator ? button("Share", share, "primary") : button("Copy", copy, "primary");
  return el(
    "section",
    { class: "shareable", "aria-label": label },
    el("div", {}, el("h3", {}, label), status),
    send,
    box,
  );
}

/** @param {Page} page @returns {Dialog} */
export function share(page) {
  return {
    title: "Share",
    fill: async (body) =>
      fill(body, ...(await page.ask("share", { type: "share" })).items.map(row)),
  };
}
