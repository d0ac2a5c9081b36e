/**
 * The saves of the release that kept one database for a whole host. Each copy of the site takes
 * them for its own at its first launch, and leaves them there for the other copies.
 */

import { Database, factory, result } from "./database.js";

const SHARED = "marble-solitaire";

async function databaseNames() {
  // Firefox has this from version 126. Without it, opening the database makes an empty one.
  const databases = await (factory().databases?.() ?? [{ name: SHARED }]);
  return databases.map(({ name }) => name);
}

/** @returns {Promise<[IDBValidKey, unknown][]>} */
export async function readSharedSaves() {
  if (!(await databaseNames()).includes(SHARED)) return [];
  const shared = new Database(SHARED);
  const read = shared.transact(async (store) => {
    // A tab of that release would otherwise go on saving here, where this copy no longer looks.
    store.put("a later release", "owner");
    // The files' keys are arrays, which come after every other kind of key.
    const files = IDBKeyRange.lowerBound([]);
    const [keys, values] = await Promise.all([
      result(store.getAllKeys(files)),
      result(store.getAll(files)),
    ]);
    return keys.map((key, index) => /** @type {[IDBValidKey, unknown]} */ ([key, values[index]]));
  });
  return read.finally(() => {
    shared.close();
    new BroadcastChannel(SHARED).postMessage("opened");
  });
}

/** Deletes them if every copy has taken them. The copies are known only by their offline caches. */
export async function discardSharedSaves() {
  const [databases, cacheNames] = [await databaseNames(), (await window.caches?.keys()) ?? []];
  const scopes = cacheNames.flatMap((name) => name.match(/^marble-solitaire (\S+) /)?.[1] ?? []);
  const hasOwn = (/** @type {string} */ scope) =>
    databases.includes(`${SHARED} ${new URL(scope).pathname}`);
  if (scopes.length > 0 && scopes.every(hasOwn)) factory().deleteDatabase(SHARED);
}
