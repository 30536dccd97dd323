// One press, one action. The second tap of a double tap does nothing: it would repeat the action,
// or land on whatever the first uncovered. A press anywhere else always counts, however soon.

import { setBusy } from "../busy.js";

/** How late a second tap may come. The stock is tapped in a rhythm, so it allows least. */
const DOUBLE_TAP_MS = { stock: 250, pile: 300, other: 450 };
const REACH_PX = { mouse: 8, finger: 20 };
const CONTROLS = "button, a, label, summary, select, .cascade";
/** These step through something, so they may be tapped in a run, or held down. */
const REPEATING = "[data-send=undo], [data-send=redo], .stepper button";
/** Every press on these counts: they uncover nothing, and a second is meant or does no harm. */
const FREE = `#tools :is(${REPEATING}, [data-send=hint]), label.field, select, .swatches label`;

/** @type {{x: number, y: number, until: number, control: Element} | null} */
let last = null;
let isSecond = false;
let timer = 0;

/** Whether the present press is the second of a double tap. */
export const isSecondTap = () => isSecond;

/** The backdrop counts, since it closes its dialog. @param {Event} event */
function controlOf({ target }) {
  if (!(target instanceof Element)) return null;
  return target.matches("dialog") ? target : target.closest(CONTROLS);
}

/** @param {PointerEvent} event */
function isAtLastPress(event) {
  if (!last) return false;
  const reach = REACH_PX[event.pointerType === "mouse" ? "mouse" : "finger"];
  const onStock = last.control.id === "stock" && controlOf(event) === last.control;
  return onStock || Math.hypot(event.clientX - last.x, event.clientY - last.y) <= reach;
}

export function ignoreDoubleTaps() {
  /** The page is busy for as long as a press might be taken for a second tap. @param {number} milliseconds */
  function wait(milliseconds) {
    clearTimeout(timer);
    timer = milliseconds && window.setTimeout(wait, milliseconds, 0);
    setBusy("double tap", timer !== 0);
  }

  function forget() {
    if (!last) return;
    last = null;
    wait(0);
  }

  /** @param {PointerEvent} event */
  function onPress(event) {
    const control = controlOf(event);
    const inRun = control?.matches(REPEATING) && last?.control.matches(REPEATING);
    // A switch uncovers nothing, so a press on anything else is meant.
    const movedOn = last?.control.matches(".switch") && control !== last.control;
    isSecond = event.timeStamp < (last?.until ?? 0) && isAtLastPress(event) && !inRun && !movedOn;
    if (isSecond) return;
    if (!control || control.matches(FREE)) return forget();
    const pile = control.getAttribute("data-pile");
    const span = DOUBLE_TAP_MS[pile === "stock" ? pile : pile ? "pile" : "other"];
    last = { x: event.clientX, y: event.clientY, until: event.timeStamp + span, control };
    wait(span);
  }

  /** @param {MouseEvent} event */
  function swallow(event) {
    if (!isSecond || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** A held Enter would press a button again and again. @param {KeyboardEvent} event */
  function onKey(event) {
    forget();
    const held = event.repeat && event.key === "Enter";
    if (held && !controlOf(event)?.matches(REPEATING)) event.preventDefault();
  }

  addEventListener("pointerdown", onPress, true);
  addEventListener("pointermove", (event) => isAtLastPress(event) || forget(), true);
  addEventListener("wheel", forget, { capture: true, passive: true });
  addEventListener("mousedown", swallow, true);
  addEventListener("click", swallow, true);
  addEventListener("keydown", onKey, true);
}
