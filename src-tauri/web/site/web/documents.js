/**
 * The clipboard and files, by the browser's own means. WebKit allows a copy or a file chooser only
 * within the player's press, which is over by the time that the game asks for one. So the press
 * begins them, and the game's effect completes them.
 */

/** @import { Delivery, Document } from "#game" */

/** A download has started well before this. */
const DOWNLOAD_MS = 60_000;

/** @type {((text: string) => Promise<void>) | null} */
let completeCopy = null;

/** Returns what gives the copy up, in case the game has asked for none. */
export function beginCopy() {
  if (!window.ClipboardItem || !navigator.clipboard) return () => {};
  /** @type {(blob: Blob) => void} */
  let give;
  let giveUp = () => {};
  const blob = new Promise((resolve, reject) => {
    [give, giveUp] = [resolve, reject];
  });
  const written = navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  for (const promise of [blob, written]) promise.catch(() => {});
  const complete = (/** @type {string} */ text) => {
    give(new Blob([text], { type: "text/plain" }));
    return written;
  };
  completeCopy = complete;
  return () => {
    if (completeCopy === complete) completeCopy = null;
    giveUp();
  };
}

/**
 * Says whether it worked. Over plain HTTP and in a frame it does not.
 * @param {string} text
 */
export async function copy(text) {
  const complete = completeCopy ?? ((text) => navigator.clipboard.writeText(text));
  completeCopy = null;
  try {
    await complete(text);
    return true;
  } catch {
    return false;
  }
}

/** It must be called within the player's press. Gives nothing if the browser or the player refuses. */
export async function readClipboard() {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return "";
  }
}

/**
 * @param {Document} saved
 * @returns {Delivery}
 */
export function save({ fileName, text }) {
  const type = fileName.endsWith(".csv") ? "text/csv" : "application/json";
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  return "downloading";
}

/** Kept, since Safari loses the choice of an input that was collected meanwhile. */
const picker = Object.assign(document.createElement("input"), { type: "file" });

/** @type {Promise<unknown>} */
let chosen = Promise.resolve();

export function beginPicking() {
  picker.value = "";
  chosen = new Promise((resolve) => {
    picker.onchange = picker.oncancel = resolve;
  });
  picker.click();
}

/**
 * @param {number} limitBytes
 * @returns {Promise<File | Delivery>}
 */
export async function pick(limitBytes) {
  await chosen;
  const file = picker.files?.[0];
  if (!file) return "cancelled";
  return file.size > limitBytes ? "too-large" : file;
}
