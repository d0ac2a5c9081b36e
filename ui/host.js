/** The one file that knows which shell the page is in: Tauri's, or the browser's. */

/** @import { Intention, View } from "#game" */

/**
 * @typedef {"soft" | "light" | "warning" | "success"} Pulse
 *
 * @typedef {"downloading" | "ready" | "impossible"} OfflineState
 * @typedef {"prompt" | "home-screen" | "in-app"} InstallWay by the browser's own prompt, by the
 *   steps on iOS, or only after leaving another app's browser
 * @typedef {"install" | "bring" | "carry"} Offer
 *
 * @typedef {object} BrowserState
 * @property {OfflineState} offline
 * @property {boolean} areSavesSafe
 * @property {InstallWay | null} installWay none if it is installed, or cannot be
 * @property {boolean} isOnHomeScreen Apple's, where the browser's saves are out of reach
 * @property {boolean} isBesideHomeScreen in a browser on iOS, where every link opens
 * @property {string | null} lastBackup a time
 *
 * @typedef {object} Browser
 * @property {() => BrowserState} state
 * @property {(offer: Offer) => boolean} hasAnswered
 * @property {(offer: Offer) => void} noteAnswered
 * @property {() => void} promptToInstall this and the next three need the player's press
 * @property {() => () => void} beginCopy returns what gives the copy up
 * @property {() => void} beginPicking
 * @property {() => Promise<string>} readClipboard
 * @property {Promise<boolean>} lastCopy whether the last text that the game gave out was copied
 * @property {() => void} onChange the page sets this and the next
 * @property {(text: string) => Promise<boolean>} copyByHand
 *
 * @typedef {object} Shell
 * @property {(intention: Intention) => Promise<View | null>} send
 * @property {(listener: (view: View) => void) => Promise<unknown>} listen for the views that the
 *   page did not ask for, such as a search's answer
 * @property {((pulse: Pulse) => unknown) | null} vibrate
 * @property {Browser | null} browser only in the web app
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
    browser: null,
  };
}
