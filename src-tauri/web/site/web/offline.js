/**
 * Downloads the rest of the site once the board is up. The service worker keeps the other screens
 * and languages. The books' lists come last, and are named by their content, so that an update
 * does not download them again.
 */

import { within } from "../base/waiting.js";

/** @import { OfflineState } from "../host.js" */
/** @import { Words } from "./calls.d.ts" */

/**
 * @typedef {object} Listeners
 * @property {(words: Words) => unknown} onWords
 * @property {(board: string, file: ArrayBuffer) => void} onOpenings
 * @property {(state: OfflineState) => void} onState
 */

const PREFIX = `marble-solitaire ${new URL(".", location.href)} `;
const HEAD_START_MS = 5000;
const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 60_000;
/** A step that takes longer has stalled. The longest is a megabyte. */
const PATIENCE_MS = 300_000;

/**
 * @param {Uint8Array<ArrayBuffer>} program which the page has downloaded already
 * @param {string} language likewise
 * @param {Listeners} listeners
 */
export async function downloadTheRest(program, language, { onWords, onOpenings, onState }) {
  const others = Object.entries(START.catalogues).filter(([code]) => code !== language);
  const words = Promise.all(
    others.map(([, file]) => untilDone(async () => (await download(file)).json()).then(onWords)),
  );
  // Each part has the link to itself for a while, but one that will not come holds back no other.
  await within(HEAD_START_MS, words).catch(() => {});
  const site = untilDone(() => keepSite(program));
  await within(HEAD_START_MS, site).catch(() => {});

  let areListsKept = true;
  for (const [board, named] of Object.entries(START.openings)) {
    const { file, isKept } = await untilDone(() => keepList(named));
    onOpenings(board, file);
    areListsKept &&= isKept;
  }
  await words;
  onState((await site) && areListsKept ? "ready" : "impossible");
  dropOtherLists().catch(() => {});
}

/**
 * Tries `step` again, less and less often, for as long as it fails or stalls.
 * @template T
 * @param {() => Promise<T>} step
 * @returns {Promise<T>}
 */
async function untilDone(step) {
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    try {
      return await within(PATIENCE_MS, step());
    } catch {
      await new Promise((resolve) => {
        setTimeout(resolve, pause);
        window.addEventListener("online", resolve, { once: true });
      });
    }
  }
}

/** @param {{ path: string, integrity: string }} file */
function download({ path, integrity }) {
  const from = (/** @type {RequestCache} */ cache) =>
    fetch(path, { integrity, cache, priority: "low" });
  return from("force-cache").catch(() => from("reload"));
}

/**
 * Says whether this browser can keep the site. It throws if only the network has failed.
 * @param {Uint8Array<ArrayBuffer>} program
 */
async function keepSite(program) {
  const { path } = START.program;
  let registration;
  try {
    const cache = await caches.open(PREFIX + START.version);
    if (!(await cache.match(path))) await cache.put(path, new Response(program));
    registration = await navigator.serviceWorker?.register("service-worker.js");
  } catch (error) {
    if (error instanceof TypeError) throw error;
  }
  if (!registration) return false;
  // An installed app can stay open for weeks.
  document.onvisibilitychange = () => document.hidden && registration.update().catch(() => {});
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker && !["activated", "redundant"].includes(worker.state))
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));

  const { active } = registration;
  const isWhole = await new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    if (active) active.postMessage({ running: START.version }, [port2]);
    else resolve(false);
  });
  if (!isWhole) throw new Error("A file of the site did not arrive");
  return true;
}

async function listCache() {
  return caches.open(`${PREFIX}books`);
}

/** @param {{ path: string, integrity: string }} named */
async function keepList(named) {
  const cache = await listCache().catch(() => null);
  const kept = await cache?.match(named.path);
  if (kept) return { file: await kept.arrayBuffer(), isKept: true };
  const file = await (await download(named)).arrayBuffer();
  const keeping = cache?.put(named.path, new Response(file)).then(() => true);
  return { file, isKept: (await keeping?.catch(() => false)) ?? false };
}

async function dropOtherLists() {
  const cache = await listCache();
  const wanted = Object.values(START.openings).map(({ path }) => new URL(path, location.href).href);
  for (const request of await cache.keys())
    if (!wanted.includes(request.url)) cache.delete(request);
}
