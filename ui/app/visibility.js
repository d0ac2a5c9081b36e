/** Tells the game when the app leaves the player's view and comes back, for the clock's sake. */

import { enqueue, send, utcOffsetMinutes } from "./game.js";

export function watchVisibility() {
  const report = () =>
    enqueue(() =>
      send(
        document.hidden ? { type: "hide" } : { type: "show", utcOffsetMinutes: utcOffsetMinutes() },
      ),
    );
  document.addEventListener("visibilitychange", report);
  window.addEventListener("focus", report);
  if (document.hidden) report();
}
