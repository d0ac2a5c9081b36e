/** The one file that knows which shell the page is in. */

/** @import { Intention, View } from "#game" */

const { core, event } = window.__TAURI__;

/**
 * @param {Intention} intention
 * @returns {Promise<View | null>}
 */
export function sendIntention(intention) {
  return core.invoke("send", { intention });
}

/**
 * Hands `listener` the views that the page did not ask for, such as a search's answer.
 * @param {(view: View) => void} listener
 */
export function listenForViews(listener) {
  return event.listen("view", ({ payload }) => listener(payload));
}

/** An iPad calls itself a Macintosh. */
export const hasHaptics =
  /Android|iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

/** @typedef {"soft" | "light" | "warning" | "success"} Pulse */

/** @param {Pulse} pulse */
export function vibrate(pulse) {
  const isImpact = pulse === "soft" || pulse === "light";
  const command = `plugin:haptics|${isImpact ? "impact" : "notification"}_feedback`;
  core.invoke(command, isImpact ? { style: pulse } : { type: pulse }).catch(() => {});
}
