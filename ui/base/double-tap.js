/**
 * The one guard against double taps. The first tap may put another control under the finger, so a
 * second on the same spot, just after, does nothing. The exception is what is meant to repeat: the
 * board, a text field, and any control marked `data-repeats`. For an unsteady hand the guard lasts
 * longer, and only a text field is excepted.
 */

const SAME_SPOT_PX = 32;
const JUST_AFTER_MS = 350;
const JUST_AFTER_UNSTEADY_MS = 700;
/** On a slow phone the screen changes late, and the finger has had this long to notice. */
const AFTER_CHANGE_MS = 200;
const SLOWEST_CHANGE_MS = 1000;

const FIELDS = "input, textarea";
const REPEATS = `[data-repeats], ${FIELDS}`;
const CONTROLS = `button, summary, select, a, ${REPEATS}`;

/**
 * The last press that was let through.
 * @type {{ x: number, y: number, pointer: string, repeats: Element | null, until: number } | null}
 */
let last = null;
let isSecondTap = false;
let isSwallowing = false;
let isHandUnsteady = () => false;

/** @param {() => boolean} isUnsteady */
export function guardAgainstDoubleTaps(isUnsteady) {
  isHandUnsteady = isUnsteady;
  const first = { capture: true, passive: false };
  window.addEventListener("pointerdown", press, first);
  window.addEventListener("mousedown", countClicks, first);
  window.addEventListener("pointerup", release, first);
  for (const type of ["touchend", "click"]) window.addEventListener(type, swallow, first);
  window.addEventListener("keydown", pressKey, first);
}

/** Tells the guard that another screen has come under the finger. */
export function noteScreenChange() {
  const now = performance.now();
  if (last && now < last.until + SLOWEST_CHANGE_MS)
    last.until = Math.max(last.until, now + AFTER_CHANGE_MS);
}

/** @param {PointerEvent} event */
function press(event) {
  isSecondTap =
    last !== null &&
    last.pointer === event.pointerType &&
    event.timeStamp < last.until &&
    Math.hypot(event.clientX - last.x, event.clientY - last.y) < SAME_SPOT_PX &&
    !(last.repeats && last.repeats === closest(event, REPEATS));
  isSwallowing = isSecondTap && (event.pointerType !== "mouse" || isHandUnsteady());
  if (isSwallowing) event.stopPropagation();
}

/**
 * A mouse is precise, and the system says which of its clicks is a double one.
 * @param {MouseEvent} event
 */
function countClicks(event) {
  isSwallowing ||= isSecondTap && event.detail > 1;
  swallow(event);
}

/** @param {PointerEvent} event */
function release(event) {
  if (isSwallowing) return event.stopPropagation();
  last = closest(event, CONTROLS) && {
    x: event.clientX,
    y: event.clientY,
    pointer: event.pointerType,
    repeats: closest(event, isHandUnsteady() ? FIELDS : REPEATS),
    until: event.timeStamp + (isHandUnsteady() ? JUST_AFTER_UNSTEADY_MS : JUST_AFTER_MS),
  };
}

/** @param {Event} event */
function swallow(event) {
  if (!isSwallowing) return;
  event.stopPropagation();
  if (event.cancelable) event.preventDefault();
  // Nothing more comes of this press, and a screen reader's click has no press before it.
  if (event.type !== "mousedown") isSwallowing = false;
}

/**
 * A held Enter would press whatever takes the focus next.
 * @param {KeyboardEvent} event
 */
function pressKey(event) {
  isSwallowing = false;
  if (event.key === "Enter" && event.repeat && !closest(event, REPEATS)) event.preventDefault();
}

/**
 * @param {Event} event
 * @param {string} selector
 */
function closest({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}
