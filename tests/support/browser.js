/** The page in Chromium, the engine of Android's web view, wired to the real Rust code. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { Bridge } from "./bridge.js";
import { serve } from "./host.js";
import { newFolder, onPath, root } from "./places.js";
import { PATIENCE_MS } from "./processes.js";
import { plainly } from "./text.js";

const policy = JSON.parse(readFileSync(join(root, "src-tauri/tauri.conf.json"))).app.security.csp;
const ui = await serve(join(root, "ui"));
ui.headers = { "Content-Security-Policy": policy };

const WHOLE_BROWSERS = ["chromium", "google-chrome", "chromium-browser"];

/** The headless shell takes half the time, but cannot install an app or open a window. */
export function browserOptions({ isWhole = false } = {}) {
  const names = isWhole ? WHOLE_BROWSERS : ["chromium-headless-shell", ...WHOLE_BROWSERS];
  return {
    executablePath: process.env.CHROMIUM ?? onPath(...names),
    args: ["--disable-gpu", "--disable-quic"],
  };
}

export function launchBrowser() {
  return chromium.launch(browserOptions());
}

/** Stands where Tauri's global would, and counts the calls in flight. */
function connect() {
  window.inFlight = 0;
  const invoke = async (command, payload) => {
    window.inFlight++;
    const { value, error } = await window.callRust(command, payload);
    window.inFlight--;
    if (error) throw error;
    return value;
  };
  const listen = async (_, handler) => {
    window.onRustEvent = handler;
  };
  window.__TAURI__ = { core: { invoke }, event: { listen } };
}

/** Someone with the game open on a phone, or on whatever `options` describe. */
export class Player {
  errors = [];
  /** While it is pending, the game hears nothing from the page. */
  #hold = null;

  static async open(
    browser,
    { folder = newFolder(), width = 390, height = 844, prepare, seed, ...options } = {},
  ) {
    const player = new Player();
    const context = await browser.newContext({
      viewport: { width, height },
      hasTouch: true,
      isMobile: true,
      locale: "en-GB",
      // Without a graphics card, frames are most of a test's time.
      reducedMotion: "reduce",
      ...options,
    });
    const page = await context.newPage();
    await player.watch(page);
    player.#launch(folder, seed);
    await page.exposeFunction("callRust", (command, payload) => player.#call(command, payload));
    await page.addInitScript(connect);
    try {
      await prepare?.(player);
      await page.goto(ui.url);
      await player.ready();
    } catch (error) {
      // Or the test's process would wait for it for ever.
      await player.rust.kill();
      throw error;
    }
    return player;
  }

  #launch(folder, seed) {
    Object.assign(this, { folder, rust: new Bridge(folder, { MARBLE_SEED: seed }) });
    this.rust.onEvent = (payload) =>
      this.page
        .evaluate((view) => window.onRustEvent?.({ payload: view }), payload)
        .catch(() => {});
  }

  async #call(command, payload) {
    if (!this.#hold) return this.rust.call(command, payload);
    await this.#hold;
    const answer = await this.rust.call(command, payload);
    await this.rust.idle();
    return answer.error
      ? answer
      : { value: { ...this.rust.view, staticData: answer.value.staticData } };
  }

  /** Gives all of `inputs` to the page before the game answers the first, then each in full. */
  async withAnswersHeld(inputs) {
    let release;
    this.#hold = new Promise((resolve) => {
      release = resolve;
    });
    await inputs();
    release();
    await this.settled();
    this.#hold = null;
  }

  /** Takes `page` as the one to play in, and notes its errors. */
  async watch(page) {
    Object.assign(this, { page, cdp: await page.context().newCDPSession(page) });
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.errors.push(error.stack));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  async ready() {
    await this.page.waitForSelector("body[data-ready]");
    await this.settled();
  }

  /** Waits until every input so far is answered and drawn. */
  settled() {
    return this.page.evaluate(async () => {
      const { enqueue, currentView } = await import(document.querySelector('[src$="game.js"]').src);
      do {
        await enqueue(() => {});
        await new Promise((resolve) => setTimeout(resolve));
      } while (window.inFlight > 0 || currentView().isWorking);
    });
  }

  async close() {
    await this.page.context().close();
    await this.rust.kill();
    assert.deepEqual(this.errors, []);
  }

  async centre(hole) {
    return this.page.$eval(`[data-hole="${hole}"]`, (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
  }

  /** One real touch event, with the fingers that it concerns. */
  touch(type, ...touchPoints) {
    return this.touchAt(undefined, type, ...touchPoints);
  }

  /** The same, dated in milliseconds since 1970. */
  touchAt(time, type, ...touchPoints) {
    const event = { type: `touch${type}`, touchPoints, timestamp: time && time / 1000 };
    return this.cdp.send("Input.dispatchTouchEvent", event);
  }

  async tapAt(point, time) {
    await this.touchAt(time, "Start", point);
    await this.touchAt(time, "End");
  }

  async tap(...holes) {
    for (const hole of holes) await this.tapAt(await this.centre(hole));
    await this.settled();
  }

  /** Starts a drag, and leaves the finger down over `to`, a hole or a point. */
  async carry(from, to) {
    const [start, end] = [
      await this.centre(from),
      typeof to === "string" ? await this.centre(to) : to,
    ];
    await this.touch("Start", start);
    await this.touch("Move", { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 });
    await this.touch("Move", end);
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await this.settled();
  }

  async release() {
    await this.touch("End");
    await this.settled();
  }

  async drag(from, to) {
    await this.carry(from, to);
    await this.release();
  }

  play(jumps) {
    return this.tap(...jumps.flat());
  }

  /** Plays jumps behind the page's back, where only the position that they reach matters. */
  async rush(jumps) {
    await this.rust.play(jumps.slice(0, -1));
    await this.#sendJump(jumps.at(-1));
  }

  /** The same, with the jumps that hints give. */
  async rushHints(jumps = Number.POSITIVE_INFINITY) {
    const { rust } = this;
    for (let played = 0; played < jumps && rust.board.allowed.jump; played++) {
      await rust.send({ screen: "play", type: "hint" });
      await rust.idle();
      await this.#sendJump([rust.board.hint.from, rust.board.hint.to]);
    }
  }

  async #sendJump([from, to]) {
    await this.page.evaluate(
      async (intention) =>
        (await import(document.querySelector('[src$="game.js"]').src)).intend(intention),
      { screen: "play", type: "jump", from, to },
    );
    await this.settled();
  }

  async press(...actions) {
    for (const action of actions) await this.click(`[data-action="${action}"]`);
  }

  async click(selector) {
    await this.page.click(selector);
    await this.settled();
  }

  /** Presses the control with this accessible name. */
  async choose(name, role = "button") {
    await this.page.getByRole(role, { name }).first().click();
    await this.settled();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settled();
  }

  async switchTo(board, level) {
    await this.press("boards");
    await this.click(`[data-board="${board}"]`);
    await this.click(`[data-level="${level}"]`);
  }

  /** Opens My board on the first picture of a kind. */
  async setUp(board) {
    await this.press("boards", "solve");
    await this.click(`.which-board [data-shape="${board}"] >> nth=0`);
  }

  goTo(place) {
    return this.click(`button[data-place="${place}"]`);
  }

  /** Plays the jump that the arrow shows. */
  async followArrow() {
    await this.tap(
      ...(await this.holes('[data-hint="from"]')),
      ...(await this.holes('[data-hint="to"]')),
    );
  }

  /** Asks for hints and plays them, to the end or for so many jumps. */
  async followHints(jumps = Number.POSITIVE_INFINITY) {
    for (let played = 0; played < jumps && !(await this.has(".grade h2")); played++) {
      await this.press("hint");
      await this.followArrow();
    }
  }

  /** The holes that match a selector such as `[data-marble]`. */
  holes(selector) {
    return this.page.$$eval(`[data-hole]${selector}`, (holes) =>
      holes.map(({ dataset }) => dataset.hole),
    );
  }

  async text(selector) {
    return plainly(await this.page.textContent(selector));
  }

  stat(name) {
    return this.text(`[data-stat="${name}"]`);
  }

  has(selector) {
    return this.page.isVisible(selector);
  }
}

/** Shares one browser among a file's tests, and returns how each of them opens the game. */
export function useBrowser() {
  const browser = launchBrowser();
  after(async () => (await browser).close());
  return async (t, options) => {
    const player = await Player.open(await browser, options);
    t.after(() => player.close());
    return player;
  };
}
