// The hand that holds a pen rests on the screen. A touch that is down at any moment when a pen is
// down is taken for that palm, and does nothing until it is lifted.

/** For each touch that is down, whether it is a palm. @type {Map<number, boolean>} */
const touches = new Map();
let penIsDown = false;
/** Whether the pointer that was lifted last was a palm. Its click follows. */
let palmWasLifted = false;

/** @param {PointerEvent} event */
function onDown(event) {
  if (event.pointerType === "pen") {
    setPenDown(true);
    for (const id of touches.keys()) touches.set(id, true);
  } else if (event.pointerType === "touch") {
    touches.set(event.pointerId, penIsDown);
    if (penIsDown) event.stopPropagation();
  } else palmWasLifted = false;
}

/** @param {PointerEvent} event */
function onUp(event) {
  if (event.pointerType === "pen") setPenDown(false);
  palmWasLifted = touches.get(event.pointerId) === true;
  touches.delete(event.pointerId);
}

/** The class keeps a palm from scrolling the table. @param {boolean} down */
function setPenDown(down) {
  penIsDown = document.documentElement.classList.toggle("pen-down", down);
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (!palmWasLifted || event.detail === 0) return;
  event.preventDefault();
  event.stopPropagation();
}

export function watchForPalms() {
  addEventListener("pointerdown", onDown, true);
  addEventListener("pointerup", onUp, true);
  addEventListener("pointercancel", onUp, true);
  addEventListener("click", onClick, true);
}
