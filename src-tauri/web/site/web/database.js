/** One IndexedDB database with one store, and a connection that is made again when it is lost. */

import { within } from "../base/waiting.js";

const STORE = "saves";
/** Safari has been known never to answer. */
const OPENING_PATIENCE_MS = 10_000;
/** Enough for the largest import on a slow phone. */
const TRANSACTION_PATIENCE_MS = 60_000;

/** @type {HTMLIFrameElement | null} */
let frame = null;
/**
 * One transaction at a time, or the recovery of one would take the frame from under another.
 * @type {Promise<unknown>}
 */
let queue = Promise.resolve();

/**
 * When WebKit's storage process dies, a page's IndexedDB stays dead until the page is reloaded,
 * which would lose what is not saved. A new frame's IndexedDB is alive.
 */
function useNewFrame() {
  frame?.remove();
  frame = Object.assign(document.createElement("iframe"), { hidden: true });
  document.head.append(frame);
}

export function factory() {
  return (frame?.contentWindow ?? window).indexedDB;
}

export class Database {
  /** @type {Promise<IDBDatabase> | null} */
  #connection = null;
  #name;
  #onLost;

  /**
   * @param {string} name
   * @param {() => void} [onLost] the browser has closed it, as when the site's data is cleared
   */
  constructor(name, onLost) {
    this.#name = name;
    this.#onLost = onLost;
  }

  /**
   * Settles once the transaction is committed.
   * @template T
   * @param {(store: IDBObjectStore) => Promise<T>} work
   */
  transact(work) {
    const done = queue
      .then(() => this.#tryTo(work))
      .catch((error) => {
        if (!["UnknownError", "InvalidStateError", "TimeoutError"].includes(error?.name))
          throw error;
        useNewFrame();
        return this.#tryTo(work);
      });
    queue = done.catch(() => {});
    return done;
  }

  close() {
    this.#connection?.then(
      (connection) => connection.close(),
      () => {},
    );
    this.#connection = null;
  }

  /**
   * @template T
   * @param {(store: IDBObjectStore) => Promise<T>} work
   */
  async #tryTo(work) {
    try {
      this.#connection ??= this.#open();
      const transaction = (await this.#connection).transaction(STORE, "readwrite");
      const committed = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const worked = work(transaction.objectStore(STORE)).catch((error) => {
        if (!transaction.error) transaction.abort();
        throw error;
      });
      return (await within(TRANSACTION_PATIENCE_MS, Promise.all([worked, committed])))[0];
    } catch (error) {
      this.close();
      throw error;
    }
  }

  async #open() {
    const request = factory().open(this.#name);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    const connection = await within(OPENING_PATIENCE_MS, result(request));
    // Left open, it would hold up the clearing of the site's data.
    connection.onversionchange = connection.onclose = () => {
      connection.close();
      this.#connection = null;
      this.#onLost?.();
    };
    return connection;
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
