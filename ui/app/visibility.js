/** Tells the game when the app leaves the player's view and comes back, for the clock's sake. */

import { intend, utcOffsetMinutes } from "./game.js";

export function watchVisibility() {
  const report = () =>
    intend(
      document.hidden
        ? { screen: "any", type: "hide" }
        : { screen: "any", type: "show", utcOffsetMinutes: utcOffsetMinutes() },
    );
  document.addEventListener("visibilitychange", report);
  window.addEventListener("focus", report);
  if (document.hidden) report();
}
