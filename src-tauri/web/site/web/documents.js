/** The clipboard and files, by the browser's own means. */

/** @import { Delivery, Document } from "#game" */

/** A download has started well before this. */
const DOWNLOAD_MS = 60_000;

/**
 * @param {string} text
 * @returns {Promise<Delivery>}
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch (error) {
    return failed(error);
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
  return "saved";
}

/** Kept, since Safari loses the choice of an input that was collected meanwhile. */
const picker = Object.assign(document.createElement("input"), { type: "file" });

/**
 * Never settles if the player picks nothing.
 * @param {number} limitBytes
 * @returns {Promise<Uint8Array | Delivery>}
 */
export async function pick(limitBytes) {
  picker.value = "";
  await new Promise((resolve) => {
    picker.onchange = resolve;
    picker.click();
  });
  const file = picker.files?.[0];
  if (!file) return "cancelled";
  if (file.size > limitBytes) return "too-large";
  return file.arrayBuffer().then((bytes) => new Uint8Array(bytes), failed);
}

/** @param {unknown} error */
function failed(error) {
  return { failed: error instanceof Error ? error.message : String(error) };
}
