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

worker.addEventListener("install", (event) =>
  event.waitUntil(fill().then(() => worker.skipWaiting())),
);
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(answer(event)));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(worker.registration.scope))
    event.respondWith(respond(event.request));
});

/** Downloads whatever the cache lacks. It fails unless every file arrives as it was built. */
async function fill() {
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {[string, string]} */ [path, integrity]) => {
    if (await cache.match(path)) return;
    // The browser's own cache has what the page has just loaded.
    const fresh = () => download(path, integrity, "reload");
    await cache.put(path, await download(path, integrity, "force-cache").catch(fresh));
  };
  // The page goes in last, so that it is never there without its files.
  await Promise.all(FILES.map(keep));
  await keep(["./", ""]);
}

/**
 * @param {string} path
 * @param {string} integrity
 * @param {RequestCache} cache
 */
async function download(path, integrity, cache) {
  const response = await fetch(path, { cache, integrity });
  const body = await response.blob();
  // A host may add to a page, so a page has no checksum and names its version instead.
  const isWholePage = async () => new RegExp(`${VERSION}.*</html>`, "s").test(await body.text());
  if (!response.ok || (integrity === "" && !(await isWholePage())))
    throw new Error(`${path} is not of version ${VERSION}`);
  // Made anew, since a browser refuses a redirected response as the answer to a navigation.
  return new Response(body, { headers: { "Content-Type": body.type } });
}

/**
 * Each page that starts asks whether the site is whole, since a browser can empty the cache.
 * @param {ExtendableMessageEvent} event
 */
async function answer({ data, ports: [port] }) {
  const isWhole = await fill().then(
    () => true,
    () => false,
  );
  if (isWhole && data.running === VERSION) await dropOlder();
  port?.postMessage(isWhole);
}

/** @param {Request} request */
async function respond(request) {
  const url = new URL(request.url);
  const path = url.origin + url.pathname.replace(/\/index\.html$/, "/");
  const own = await caches.match(path, { cacheName: CACHE });
  return own ?? (await caches.match(path)) ?? fetch(request);
}

/** Only one tab plays at a time, so once that runs this version nobody needs an older one. */
async function dropOlder() {
  // In the order of their making: a later one may be installing now.
  const names = (await caches.keys()).filter((name) => name.startsWith(`${PREFIX}app-`));
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(older.map((name) => caches.delete(name)));
}
