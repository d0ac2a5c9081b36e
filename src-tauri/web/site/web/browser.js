/** What the page may know and ask of the browser, beyond the game. */

import { beginCopy, beginPicking, readClipboard } from "./documents.js";
import {
  areSavesSafe,
  installWay,
  isBesideHomeScreen,
  isOnHomeScreen,
  promptToInstall,
  watchInstalling,
} from "./installing.js";
import { recall, remember } from "./remembered.js";

/** @import { Browser, OfflineState } from "../host.js" */

/** @type {OfflineState} */
let offline = "downloading";

/** @type {Browser} */
export const browser = {
  state: () => ({
    offline,
    areSavesSafe: areSavesSafe(),
    installWay: installWay(),
    isBesideHomeScreen,
    isOnHomeScreen,
    lastBackup: recall("last-backup"),
  }),
  hasAnswered: (offer) => recall(`${offer}-answered`) !== null,
  noteAnswered(offer) {
    remember(`${offer}-answered`, "yes");
    browser.onChange();
  },
  promptToInstall,
  beginCopy,
  beginPicking,
  readClipboard,
  lastCopy: Promise.resolve(false),
  onChange() {},
  copyByHand: async () => false,
};

watchInstalling(() => browser.onChange());

/** @param {OfflineState} state */
export function noteOffline(state) {
  offline = state;
  browser.onChange();
}

export function noteBackup() {
  remember("last-backup", new Date().toISOString());
}
