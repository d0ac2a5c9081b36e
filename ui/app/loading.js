/** Loads the parts of the page that the start did without. In the web app that can fail. */

import { h } from "../base/dom.js";
import { within } from "../base/waiting.js";
import { currentView, RetryableError } from "./game.js";
import { label } from "./words.js";

/** Input waits meanwhile, so a link that has stalled gets no longer. */
const PATIENCE_MS = 10_000;

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();
let wasRefused = false;

/**
 * @template T
 * @param {Promise<T>} loading
 * @returns {Promise<T>}
 * @throws {RetryableError}
 */
export async function whenLoaded(loading) {
  try {
    return await within(PATIENCE_MS, loading);
  } catch (error) {
    const isRefused = Object(error).name !== "TimeoutError";
    // A browser never asks again for a module that failed. After a reload the history opens the
    // screen, and nothing is lost unless there is trouble with the saves.
    if (isRefused && wasRefused && !currentView().notice && (await isSiteInReach())) {
      location.reload();
      await new Promise(() => {});
    }
    wasRefused ||= isRefused;
    throw new RetryableError(label("screen-failed"));
  }
}

/** @param {string} path within `ui`, which in the web app is not the page's own folder */
export function loadStyle(path) {
  const { href } = new URL(`../${path}`, import.meta.url);
  const loading =
    styles.get(path) ??
    new Promise((onload, reject) => {
      const onerror = () => reject(styles.delete(path));
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
    });
  styles.set(path, loading);
  return loading;
}

function isSiteInReach() {
  return fetch(import.meta.url, {
    cache: "no-cache",
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).then(
    ({ ok }) => ok,
    () => false,
  );
}
