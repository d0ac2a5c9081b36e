/** The little that the shell itself remembers. Each copy of the site on a host has its own. */

/** @typedef {"language" | "last-backup" | "install-answered" | "bring-answered" | "carry-answered" | "restarted"} Key */

export const COPY_NAME = `marble-solitaire ${new URL(".", location.href).pathname}`;

/**
 * Where the browser refuses storage, this is all there is.
 * @type {Map<Key, string | null>}
 */
const unsaved = new Map();

/** @param {Key} key */
export function recall(key) {
  try {
    return localStorage.getItem(`${COPY_NAME} ${key}`) ?? unsaved.get(key) ?? null;
  } catch {
    return unsaved.get(key) ?? null;
  }
}

/**
 * Says whether it will outlive the page.
 * @param {Key} key
 * @param {string | null} value
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`${COPY_NAME} ${key}`);
    else localStorage.setItem(`${COPY_NAME} ${key}`, value);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}
