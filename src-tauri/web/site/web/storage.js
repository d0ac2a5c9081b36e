/**
 * The save files, in IndexedDB. A file is a run of records, so that appending costs the same
 * however long it is. Each write is one transaction, and so all or nothing.
 *
 * The tab that was opened last owns the saves. Every write checks that in its own transaction, so
 * a tab that was asleep cannot overwrite what another has played.
 */

/** @import { Content, Copy, FileCopies, SaveFile, Write, WriteOutcome } from "#game" */

const DATABASE = "marble-solitaire";
const STORE = "saves";
const OWNER = "owner";
const DAMAGED = "damaged";
/** @type {Copy[]} */
const COPIES = ["main", "backup"];

export class DisplacedError extends Error {}

export class Storage {
  /** @type {Promise<IDBDatabase> | null} */
  #database = null;
  #token;
  /**
   * The owner from whom the saves could not yet be taken, as when the storage is full.
   * @type {unknown}
   */
  #previousOwner;

  /** @param {string} token it tells this tab from every other */
  constructor(token) {
    this.#token = token;
  }

  /** Takes the saves from any other tab. If that fails, the first write that works does it. */
  async claim() {
    const take = this.#transact(async (store) => {
      this.#previousOwner = await result(store.get(OWNER));
      store.put(this.#token, OWNER);
    });
    await take.catch(() => {});
  }

  /**
   * @param {SaveFile[]} files
   * @returns {Promise<FileCopies[]>}
   */
  read(files) {
    /** @type {(store: IDBObjectStore, file: SaveFile) => Promise<FileCopies>} */
    const readBoth = async (store, file) => ({
      file,
      main: await readCopy(store, file, "main"),
      backup: await readCopy(store, file, "backup"),
    });
    const all = this.#transact((store) => Promise.all(files.map((file) => readBoth(store, file))));
    return all.catch(() =>
      files.map((file) => ({ file, main: "unreadable", backup: "unreadable" })),
    );
  }

  /**
   * @param {Write} write
   * @returns {Promise<WriteOutcome>}
   * @throws {DisplacedError} if another tab has taken the saves
   */
  async write(write) {
    try {
      await this.#transact(async (store) => {
        const owner = await result(store.get(OWNER));
        if (owner !== this.#token && owner !== this.#previousOwner) throw new DisplacedError();
        if (owner !== this.#token) store.put(this.#token, OWNER);
        await apply(store, write);
      });
      return "done";
    } catch (error) {
      if (error instanceof DisplacedError) throw error;
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      return isFull ? "storage-full" : "failed";
    }
  }

  /**
   * Settles once the transaction is committed.
   * @template T
   * @param {(store: IDBObjectStore) => Promise<T>} work
   */
  async #transact(work) {
    try {
      this.#database ??= open();
      const transaction = (await this.#database).transaction(STORE, "readwrite");
      const committed = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const worked = work(transaction.objectStore(STORE)).catch((error) => {
        if (!transaction.error) transaction.abort();
        throw error;
      });
      return (await Promise.all([worked, committed]))[0];
    } catch (error) {
      // A browser can drop the connection, so the next try makes a new one.
      this.#database?.then(
        (database) => database.close(),
        () => {},
      );
      this.#database = null;
      throw error;
    }
  }
}

async function open() {
  const request = indexedDB.open(DATABASE);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const database = await result(request);
  // Or it would hold up the clearing of the site's data.
  database.onversionchange = () => database.close();
  return database;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {SaveFile} file
 * @param {Copy} copy
 */
function recordsOf(file, copy) {
  return IDBKeyRange.bound([file, copy, 0], [file, copy, Number.POSITIVE_INFINITY]);
}

/**
 * @param {IDBObjectStore} store
 * @param {SaveFile} file
 * @param {Copy} copy
 * @returns {Promise<Content>}
 */
async function readCopy(store, file, copy) {
  const records = await result(store.getAll(recordsOf(file, copy)));
  return records.length > 0 ? { text: records.join("\n") } : "absent";
}

/**
 * @param {IDBObjectStore} store
 * @param {Write} write
 */
async function apply(store, write) {
  if (write.type === "set-aside") {
    const content = await readCopy(store, write.file, write.copy);
    store.put(content, [DAMAGED, write.file, write.copy, Date.now()]);
    return;
  }
  if (write.type === "replace" && write.discardsSetAside) {
    // An array comes after every other kind of key.
    store.delete(IDBKeyRange.bound([DAMAGED], [DAMAGED, []]));
  }
  for (const copy of COPIES) {
    if (write.type === "append") {
      const last = await result(store.openKeyCursor(recordsOf(write.file, copy), "prev"));
      const [, , number = -1] = /** @type {[string, string, number?]} */ (last?.key ?? []);
      store.put(write.text, [write.file, copy, number + 1]);
      continue;
    }
    /** @type {[SaveFile, string][]} */
    const files = write.type === "state" ? [["state", write.text]] : write.files;
    for (const [file, text] of files) {
      store.delete(recordsOf(file, copy));
      store.put(text, [file, copy, 0]);
    }
  }
}
