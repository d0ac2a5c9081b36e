/**
 * The save files, in IndexedDB. A file is a run of records, so that appending costs the same
 * however long it is. Each write is one transaction, and so all or nothing.
 *
 * The tab that was opened last owns the saves. Every write checks that in its own transaction, so
 * a tab that was asleep cannot overwrite what another has played.
 */

import { Database, result } from "./database.js";
import { COPY_NAME } from "./remembered.js";
import { discardSharedSaves, readSharedSaves } from "./shared-saves.js";

/** @import { Content, FileCopy, FileCopies, SaveFile, Write, WriteOutcome } from "#game" */

const CHECK_PAUSE_MS = 500;
const OWNER = "owner";
const DAMAGED = "damaged";
/** @type {FileCopy[]} */
const COPIES = ["main", "backup"];

export class Storage {
  #database = new Database(COPY_NAME, () => this.check());
  /** It tells this tab from every other. */
  #token = String(crypto.getRandomValues(new BigUint64Array(1)));
  /**
   * Who owned the saves when this tab last looked: itself, unless the storage was too full to say so.
   * @type {unknown}
   */
  #owner;
  #hasLooked = false;
  #onLoss;

  /** @param {(reason: "other-tab" | "saves-erased") => void} onLoss the saves are this tab's no more */
  constructor(onLoss) {
    this.#onLoss = onLoss;
  }

  /** Takes the saves from any other tab. If that fails, the first write that works does it. */
  async claim() {
    await this.#change(async () => {}).catch(() => {});
  }

  /** Sees whether the saves are still this tab's. A database cannot be opened while it is cleared. */
  check(tries = 5) {
    this.#asOwner(async () => {}).catch(() => {
      if (tries > 1) setTimeout(() => this.check(tries - 1), CHECK_PAUSE_MS);
    });
  }

  /**
   * @param {SaveFile[]} files
   * @returns {Promise<FileCopies[]>}
   */
  async read(files) {
    /** @type {(store: IDBObjectStore, file: SaveFile) => Promise<FileCopies>} */
    const readBoth = async (store, file) => {
      const main = await result(store.getAll(recordsOf(file, "main")));
      const backup = await result(store.getAll(recordsOf(file, "backup")));
      const isSame = main.length === backup.length && main.every((it, at) => it === backup[at]);
      return { file, main: contentOf(main), backup: isSame ? "same-as-main" : contentOf(backup) };
    };
    try {
      if (files.includes("state")) await this.#takeSharedSaves();
      return await this.#asOwner((store) =>
        Promise.all(files.map((file) => readBoth(store, file))),
      );
    } catch {
      return files.map((file) => ({ file, main: "unreadable", backup: "unreadable" }));
    }
  }

  /**
   * @param {Write} write
   * @param {string[]} log the text of a rewrite, in pieces
   * @returns {Promise<WriteOutcome>}
   */
  async write(write, log) {
    try {
      await this.#change((store) => apply(store, write, log));
    } catch (error) {
      return Object(error).name === "QuotaExceededError" ? "storage-full" : "failed";
    }
    if (isErasure(write)) await discardSharedSaves().catch(() => {});
    return "done";
  }

  async #takeSharedSaves() {
    if (await this.#asOwner((store) => result(store.count(IDBKeyRange.lowerBound([]))))) return;
    const records = await readSharedSaves();
    if (records.length === 0) return;
    await this.#change(async (store) => {
      for (const [key, value] of records) store.put(value, key);
    });
  }

  /** @param {(store: IDBObjectStore) => Promise<void>} work */
  async #change(work) {
    await this.#asOwner(async (store) => {
      if (this.#owner !== this.#token) store.put(this.#token, OWNER);
      await work(store);
    });
    this.#owner = this.#token;
  }

  /**
   * @template T
   * @param {(store: IDBObjectStore) => Promise<T>} work
   */
  #asOwner(work) {
    return this.#database.transact(async (store) => {
      const owner = await result(store.get(OWNER));
      if (!this.#hasLooked) [this.#owner, this.#hasLooked] = [owner, true];
      if (owner === this.#owner || owner === this.#token) return work(store);
      this.#onLoss(owner === undefined ? "saves-erased" : "other-tab");
      throw new Error("The saves are no longer this tab's");
    });
  }
}

/** @param {Write} write */
export function isErasure(write) {
  return write.type === "delete" && write.allSetAside;
}

/**
 * @param {SaveFile} file
 * @param {FileCopy} copy
 */
function recordsOf(file, copy) {
  return IDBKeyRange.bound([file, copy, 0], [file, copy, Number.POSITIVE_INFINITY]);
}

/**
 * @param {string[]} records
 * @returns {Content}
 */
function contentOf(records) {
  return records.length > 0 ? { text: records.join("\n") } : "absent";
}

/**
 * @param {IDBObjectStore} store
 * @param {Write} write
 * @param {string[]} log
 */
async function apply(store, write, log) {
  if (write.type === "set-aside") {
    const content = contentOf(await result(store.getAll(recordsOf(write.file, write.copy))));
    store.put(content, [DAMAGED, write.file, write.copy, Date.now()]);
    return;
  }
  if (isErasure(write)) {
    // An array comes after every other kind of key.
    store.delete(IDBKeyRange.bound([DAMAGED], [DAMAGED, []]));
  }
  for (const copy of COPIES) {
    if (write.type === "delete") {
      for (const file of write.files) store.delete(recordsOf(file, copy));
    } else if (write.type === "append") {
      const last = await result(store.openKeyCursor(recordsOf("log", copy), "prev"));
      const [, , number = -1] = /** @type {[string, string, number?]} */ (last?.key ?? []);
      store.put(write.text, ["log", copy, number + 1]);
    } else {
      const file = write.type === "state" ? "state" : "log";
      store.delete(recordsOf(file, copy));
      for (const [number, text] of (file === "log" ? log : [write.text]).entries())
        store.put(text, [file, copy, number]);
    }
  }
}
