/** The one file that knows which shell the page is in: Tauri's, or the browser's. */

/** @import { Intention, View } from "#game" */

/**
 * @typedef {"soft" | "light" | "warning" | "success"} Pulse
 *
 * @typedef {object} Installation
 * @property {(() => void) | null} prompt none on iOS, where the player must be given the steps
 * @property {() => boolean} claimOffer true only once, for offering it unasked
 *
 * @typedef {object} Shell
 * @property {(intention: Intention) => Promise<View | null>} send
 * @property {(listener: (view: View) => void) => Promise<unknown>} listen for the views that the
 *   page did not ask for, such as a search's answer
 * @property {((pulse: Pulse) => unknown) | null} vibrate
 * @property {() => Installation | null} installation how to install the game, if it can be
 * @property {(listener: () => void) => void} onDisplaced another tab has taken over the game
 */

/** An iPad calls itself a Macintosh. */
const isPhone =
  /Android|iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

/**
 * It is there by the time of the first view.
 * @type {Shell}
 */
export let host;

export async function connect() {
  host = "__TAURI__" in window ? tauriShell() : (await import("./web/shell.js")).shell;
  if (!isPhone) host.vibrate = null;
}

/**
 * Android's status and navigation bars would otherwise keep the system's theme.
 * @param {boolean} isDark
 */
export function tellSystemBars(isDark) {
  window.systemBars?.setDark(isDark);
}

/**
 * Gives `text` to the system's share sheet. It must be called within the player's press.
 * @param {string} text
 * @returns {Promise<"shared" | "cancelled" | "no-sheet">}
 */
export async function openShareSheet(text) {
  try {
    // Android's web view has no `navigator.share`, so the activity adds its own.
    if (window.shareSheet) window.shareSheet.open(text);
    else await navigator.share({ text });
    return "shared";
  } catch (error) {
    return error instanceof Error && error.name === "AbortError" ? "cancelled" : "no-sheet";
  }
}

/** @returns {Shell} */
function tauriShell() {
  const { core, event } = window.__TAURI__;
  return {
    send: (intention) => core.invoke("send", { intention }),
    listen: (listener) => event.listen("view", ({ payload }) => listener(payload)),
    vibrate(pulse) {
      const isImpact = pulse === "soft" || pulse === "light";
      const command = `plugin:haptics|${isImpact ? "impact" : "notification"}_feedback`;
      core.invoke(command, isImpact ? { style: pulse } : { type: pulse }).catch(() => {});
    },
    installation: () => null,
    onDisplaced() {},
  };
}
