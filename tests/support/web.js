/** The web app in Chromium, with a profile that lasts. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { chromium } from "playwright-core";
import { browserOptions, Player } from "./browser.js";
import { newFolder } from "./places.js";
import { commandLine, descendants, killAll, until } from "./processes.js";

export class WebPlayer extends Player {
  requests = [];
  /** Errors that the test causes itself. Leaving a page during a download is always one. */
  expected = /Fetch API cannot load/;

  /** With no `url`, it goes nowhere yet. */
  static async visit(url, { profile = newFolder(), prepare, isWhole, args = [], ...options } = {}) {
    const context = await chromium.launchPersistentContext(profile, {
      ...browserOptions({ isWhole }),
      args: [...browserOptions().args, ...args],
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
    if (url) await player.go(url);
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

  /** Waits until the settings say that the game works offline. */
  async cached() {
    await this.press("boards", "settings");
    await this.page.waitForSelector('[data-offline="ready"]');
    await this.press("back", "back");
  }

  /** Waits until the game has given way to a sentence that matches, and a way to try again. */
  async stops(pattern) {
    await this.page.getByRole("alert").getByText(pattern).waitFor();
    assert.deepEqual(
      [await this.has('[data-action="retry"]'), await this.has("[data-hole]")],
      [true, false],
    );
  }

  /** Does something that loads the page afresh, and waits until the game is back. */
  async reloadsAfter(action) {
    await this.page.evaluate(() => Object.assign(window, { isOld: true }) && null);
    await action();
    await until(() => this.page.evaluate(() => !window.isOld), "a reload");
    await this.ready();
  }

  /** The browser logs each request that fails, which a test of a failure has caused itself. */
  expectFailedRequests() {
    this.expected =
      /Fetch API cannot load|Failed to load|Failed to find a valid digest|net::ERR|Failed to fetch/;
    return this;
  }

  /** Ends the browser with no chance to save. */
  async kill() {
    const closed = once(this.page.context(), "close");
    killAll(descendants(process.pid).filter((pid) => commandLine(pid).includes(this.profile)));
    await closed;
  }

  async close() {
    await this.page.context().close();
    assert.deepEqual(
      this.errors.filter((error) => !this.expected.test(error)),
      [],
    );
  }
}

/** Opens the site for the length of a test. */
export async function visit(t, url, options) {
  const player = await WebPlayer.visit(url, options);
  t.after(() => player.close());
  return player;
}
