/** The built web app on a plain static server, and Chromium with a profile that lasts. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";
import { browserOptions, Player } from "./browser.js";
import { newFolder, root } from "./places.js";
import { commandLine, descendants, killAll } from "./processes.js";

export const site = join(root, "target/web");
const SUBFOLDER = "/some/folder/";
/** Only the types that every host knows. */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/** The folder that holds a site's code. */
export function codeFolder(folder = site) {
  return readdirSync(folder).find((name) => name.startsWith("app-"));
}

export function copyOfSite() {
  const copy = newFolder();
  cpSync(site, copy, { recursive: true });
  return copy;
}

/** Serves `host.folder` from a subfolder, with no header but the type. */
export async function serve(folder = site) {
  const host = { folder };
  const server = createServer(async (request, response) => {
    const path = request.url.split("?")[0].replace(/\/$/, "/index.html");
    const file = path.startsWith(SUBFOLDER) && join(host.folder, path.slice(SUBFOLDER.length));
    const body = file && (await readFile(file).catch(() => null));
    response.writeHead(body ? 200 : 404, {
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
    });
    response.end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  server.unref();
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return Object.assign(host, {
    url: `http://127.0.0.1:${server.address().port}${SUBFOLDER}`,
    stop,
  });
}

export class WebPlayer extends Player {
  requests = [];

  static async visit(url, { profile = newFolder(), prepare, isWhole, ...options } = {}) {
    const context = await chromium.launchPersistentContext(profile, {
      ...browserOptions({ isWhole }),
      viewport: { width: 390, height: 844 },
      hasTouch: true,
      isMobile: true,
      locale: "en-GB",
      reducedMotion: "reduce",
      ...options,
    });
    const player = Object.assign(new WebPlayer(), { profile });
    context.on("request", (request) => player.requests.push(request.url()));
    await player.watch(context.pages()[0]);
    await prepare?.(player);
    await player.go(url);
    return player;
  }

  async go(url) {
    await this.page.goto(url);
    await this.ready();
  }

  async openTab(url) {
    const tab = new WebPlayer();
    await tab.watch(await this.page.context().newPage());
    await tab.go(url);
    return tab;
  }

  /** Waits until the service worker has the whole site. */
  async cached() {
    await this.page.waitForFunction(
      () => navigator.serviceWorker.controller?.state === "activated",
    );
  }

  /** Ends the browser with no chance to save. */
  async kill() {
    const closed = once(this.page.context(), "close");
    killAll(descendants(process.pid).filter((pid) => commandLine(pid).includes(this.profile)));
    await closed;
  }

  async close() {
    await this.page.context().close();
    assert.deepEqual(this.errors, []);
  }
}

/** Opens the site for the length of a test. */
export async function visit(t, url, options) {
  const player = await WebPlayer.visit(url, options);
  t.after(() => player.close());
  return player;
}
