/** Tells the game when the app leaves the player's view and comes back, and of its time zone. */

import { intend, utcOffsetMinutes } from "./game.js";

const ZONE_CHECK_MS = 5000;

export function watchVisibility() {
  const report = () =>
    intend(
      document.hidden
        ? { screen: "any", type: "hide" }
        : { screen: "any", type: "show", utcOffsetMinutes: utcOffsetMinutes() },
    );
  document.addEventListener("visibilitychange", report);
  window.addEventListener("focus", report);
  // This first report also has the game read the rest of its saves.
  report();
  // No event tells a page that summer time has begun or ended.
  let offset = utcOffsetMinutes();
  setInterval(() => {
    if (offset !== utcOffsetMinutes()) report();
    offset = utcOffsetMinutes();
  }, ZONE_CHECK_MS);
}
