/**
 * Keeps the site for use offline. The build puts `VERSION` and `FILES` before this text.
 *
 * Each version's code has a folder of its own, which only its own `index.html` names. So a new
 * version can take over at once: an open page goes on with the old folder, and the next launch gets
 * the new one.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Several copies of the site can share an origin. */
const PREFIX = `marble-solitaire ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(dropOlder(event.data.running)));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(worker.registration.scope))
    event.respondWith(respond(event.request));
});

/** Fails unless every file arrives as it was built, and then the browser tries again later. */
async function install() {
  const download = async (/** @type {[string, string]} */ [path, integrity]) => {
    const response = await fetch(path, { cache: "no-cache", integrity });
    const body = await response.blob();
    // A host may add to a page, so a page has no checksum and names its version instead.
    const isWhole = response.ok && (integrity !== "" || (await body.text()).includes(VERSION));
    if (!isWhole) throw new Error(`${path} is not of version ${VERSION}`);
    // Made anew, since a browser refuses a redirected response as the answer to a navigation.
    return { path, response: new Response(body, { headers: { "Content-Type": body.type } }) };
  };
  const downloads = await Promise.all(FILES.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(downloads.map(({ path, response }) => cache.put(path, response)));
  await worker.skipWaiting();
}

/** @param {Request} request */
async function respond(request) {
  const url = new URL(request.url);
  const path = url.origin + url.pathname.replace(/\/$/, "/index.html");
  const own = await caches.match(path, { cacheName: CACHE });
  return own ?? (await caches.match(path)) ?? fetch(request);
}

/**
 * Only one tab plays at a time, so once that runs this version nobody needs an older one.
 * @param {string} running the address of a file of the page that has just started
 */
async function dropOlder(running) {
  if (!running.includes(VERSION)) return;
  // In the order of their making: a later one may be installing now.
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(older.map((name) => caches.delete(name)));
}
