/** Whether this browser will keep the saves, and how the game can be installed where it will not. */

import { recall, remember } from "./remembered.js";

/** @import { InstallWay } from "../host.js" */

const { userAgent, maxTouchPoints } = navigator;
/** An iPad calls itself a Macintosh. */
const isIos = /iPhone|iPad|Macintosh/.test(userAgent) && maxTouchPoints > 0;
/** On Apple's Home Screen, where the saves are safe, and are not those of the browser. */
export const isOnHomeScreen = "standalone" in navigator && navigator.standalone === true;
export const isBesideHomeScreen = isIos && !isOnHomeScreen;
const isInstalled = isOnHomeScreen || matchMedia("(display-mode: standalone)").matches;
/** Those that do not name themselves are told by what a web view's name has, or on iOS lacks. */
const isInAnotherApp =
  /; wv\)|FBAN|FBAV|Instagram|Line\/|MicroMessenger|Snapchat|LinkedInApp|GSA\//.test(userAgent) ||
  (isIos && !userAgent.includes("Safari/"));

/** @type {(Event & { prompt(): Promise<unknown> }) | null} */
let browserOffer = null;
let isPersistent = false;
let hasAskedToPersist = false;
let onChange = () => {};

/** @param {() => void} listener for any change to what the functions below give */
export function watchInstalling(listener) {
  onChange = listener;
  notePersistence(navigator.storage?.persisted?.());
}

window.addEventListener("beforeinstallprompt", (event) => {
  // The game chooses the moment.
  event.preventDefault();
  browserOffer = /** @type {typeof browserOffer} */ (event);
  onChange();
});

window.addEventListener("appinstalled", () => {
  browserOffer = null;
  notePersistence(navigator.storage?.persist?.());
});

/** Firefox asks the player, so this waits until there is something to keep. */
export function askToPersist() {
  if (!hasAskedToPersist) notePersistence(navigator.storage?.persist?.());
  hasAskedToPersist = true;
}

/** @param {Promise<boolean> | undefined} answer */
async function notePersistence(answer) {
  isPersistent = (await answer?.catch(() => false)) ?? false;
  onChange();
}

export function areSavesSafe() {
  return isPersistent || isOnHomeScreen;
}

/** @returns {InstallWay | null} */
export function installWay() {
  if (isInstalled || window !== window.top) return null;
  if (browserOffer) return "prompt";
  if (isInAnotherApp) return "in-app";
  return isIos ? "home-screen" : null;
}

export function promptToInstall() {
  browserOffer?.prompt().catch(() => {});
  browserOffer = null;
}

/** Keeps the browser's own bars, and the name that it would install, in step with the page. */
export function followPage() {
  const root = document.documentElement;
  const follow = () => {
    const colour = getComputedStyle(root).getPropertyValue("--table");
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", colour);
    const manifest = document.querySelector('link[rel="manifest"]');
    const href = `manifest.${root.lang}.webmanifest`;
    if (manifest?.getAttribute("href") !== href) manifest?.setAttribute("href", href);
    if (recall("language") !== root.lang) remember("language", root.lang);
  };
  let seen = "";
  new MutationObserver(() => {
    const now = `${root.lang} ${root.dataset.theme}`;
    if (now !== seen) follow();
    seen = now;
  }).observe(root, { attributeFilter: ["lang", "data-theme"] });
}
