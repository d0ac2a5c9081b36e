/** Installing to the home screen, and working offline. */

/** @import { Installation } from "../host.js" */

const OFFERED = "marble-solitaire-install-offered";

/** @type {(Event & { prompt(): Promise<unknown> }) | null} */
let browserOffer = null;

window.addEventListener("beforeinstallprompt", (event) => {
  // The game chooses the moment.
  event.preventDefault();
  browserOffer = /** @type {typeof browserOffer} */ (event);
});
window.addEventListener("appinstalled", () => {
  browserOffer = null;
});

/** @returns {Installation | null} */
export function installation() {
  if (matchMedia("(display-mode: standalone)").matches) return null;
  const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  if (!browserOffer && !isApple) return null;
  const prompt = () => {
    browserOffer?.prompt().catch(() => {});
    browserOffer = null;
  };
  return { prompt: browserOffer && prompt, claimOffer };
}

/** True only the first time, in this browser. One that remembers nothing is never asked. */
function claimOffer() {
  try {
    const isFirst = localStorage.getItem(OFFERED) === null;
    localStorage.setItem(OFFERED, "yes");
    return isFirst;
  } catch {
    return false;
  }
}

/** Where the browser has no service workers, or refuses them, the game still works online. */
export async function workOffline() {
  const workers = navigator.serviceWorker;
  const registration = await workers?.register("service-worker.js").catch(() => null);
  registration?.active?.postMessage({ running: import.meta.url });
  // An installed app can stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) registration?.update().catch(() => {});
  });
}

/** Keeps the browser's own bars, and the name that it would install, in step with the page. */
export function followPage() {
  const root = document.documentElement;
  const follow = () => {
    const colour = getComputedStyle(root).getPropertyValue("--table");
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", colour);
    const manifest = document.querySelector('link[rel="manifest"]');
    const href = `manifest.${root.lang}.webmanifest`;
    if (manifest?.getAttribute("href") !== href) manifest?.setAttribute("href", href);
  };
  let seen = "";
  new MutationObserver(() => {
    const now = `${root.lang} ${root.dataset.theme}`;
    if (now !== seen) follow();
    seen = now;
  }).observe(root, { attributeFilter: ["lang", "data-theme"] });
}
