/** Keys, named alike on every layout. */

/**
 * Such as `z`, `Ctrl+z`, `Ctrl+Shift+z` or `Enter`; Cmd counts as Ctrl. A letter is the printed
 * one, or that of the physical key where the layout has no Latin letters.
 * @param {KeyboardEvent} event
 */
export function keyName(event) {
  const printed = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const isForeign = /^[^\p{Script=Latin}\p{Script=Common}]$/u.test(printed);
  const key =
    isForeign && event.code.startsWith("Key") ? event.code.slice(3).toLowerCase() : printed;
  if (event.altKey) return `Alt+${key}`;
  return event.ctrlKey || event.metaKey ? `Ctrl+${event.shiftKey ? "Shift+" : ""}${key}` : key;
}

/**
 * Hands `take` the keys pressed while `screen` is in view, outside fields. It says whether it
 * used the key.
 * @param {HTMLElement} screen
 * @param {(event: KeyboardEvent) => boolean} take
 */
export function onKeys(screen, take) {
  document.addEventListener("keydown", (event) => {
    const isInField =
      event.target instanceof Element && event.target.matches("input, textarea, select");
    const isBehindDialog = document.querySelector("dialog[open]") !== null;
    if (screen.isConnected && !isInField && !isBehindDialog && take(event)) event.preventDefault();
  });
}

let isHeld = false;
document.addEventListener(
  "keydown",
  (event) => {
    isHeld = event.repeat;
  },
  true,
);
for (const type of ["keyup", "pointerdown"])
  document.addEventListener(
    type,
    () => {
      isHeld = false;
    },
    true,
  );

/** Whether the press being handled is a key's repeat, even if it came as a button's click. */
export function isKeyHeld() {
  return isHeld;
}
