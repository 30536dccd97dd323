// Your data: export, import and reset.

import { button, el, fill } from "../dom.js";
import { actionButton } from "../hud/actions.js";
import { openDialog, problem, Refusal } from "./dialog.js";
import { bullets } from "./parts.js";

/** @import { Dialog, Page, Panels } from "../types" */

const KEEP_DOWNLOAD_MS = 60_000;

/** @param {Page} page */
async function download(page) {
  const { fileName, text } = await page.ask("export", { type: "export" });
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  el("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
}

/** The bytes go to Python as they are, since it knows their encodings. @param {File} file @returns {Promise<string>} */
function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Refusal("That file could not be read. Nothing was changed."));
    reader.readAsDataURL(file.slice(0, file.size, "application/octet-stream"));
  });
}

/** @param {Page} page @param {Panels["data"]} panel */
function importer(page, { limit, limitText }) {
  const picker = el("input", { type: "file", accept: ".json,.txt,application/json", hidden: true });
  const outcome = el("div", { class: "stack-of-parts", role: "status" });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    fill(outcome, el("p", {}, "Reading the file…"));
    try {
      const content = file.size > limit ? "" : await base64(file);
      const { lines, remark } = await page.ask("preview", {
        type: "preview",
        size: file.size,
        content,
      });
      const add = actionButton({ label: "Add to my data", send: { type: "import" } }, "primary");
      const offer =
        lines.length > 0 ? [el("b", {}, `${file.name} will add:`), bullets(lines), add] : [];
      fill(outcome, ...offer, remark && el("p", {}, remark));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(outcome, problem(error.message));
    }
    picker.value = "";
    outcome.scrollIntoView({ block: "nearest" });
  });
  const line = `Adds a file’s games to those here, and counts none twice. ${limitText}`;
  return [
    task(
      line,
      button("Import", () => picker.click()),
    ),
    picker,
    outcome,
  ];
}

/** @param {string} line @param {HTMLElement} control */
const task = (line, control) => el("div", { class: "task" }, el("p", {}, line), control);

/** @param {Page} page @returns {Dialog} */
function reset(page) {
  const warning =
    "This erases every game, result and setting in this browser. It cannot be undone.";
  const choices = [
    button("Export first", () => download(page), "primary"),
    actionButton({ label: "Erase everything", send: { type: "reset" } }, "danger"),
    actionButton({ label: "Cancel", open: "data" }),
  ];
  return { title: "Reset?", fill: (body) => fill(body, el("p", {}, warning), ...choices) };
}

/** @param {Page} page @returns {Dialog} */
export function data(page) {
  return {
    title: "Your data",
    async fill(body) {
      const panel = await page.ask("data", { type: "data" });
      fill(
        body,
        el("p", { class: "verdict" }, panel.holdings),
        task(
          "Saves your games, results and settings as one file.",
          button("Export", () => download(page), "primary"),
        ),
        ...importer(page, panel),
        task(
          "Starts again with nothing.",
          button("Reset", () => openDialog(reset(page)), "danger"),
        ),
      );
    },
  };
}
