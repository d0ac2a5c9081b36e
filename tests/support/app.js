/** The real app in its real window, on a display of its own, driven through WebKit's WebDriver. */

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { app, newFolder, onPath } from "./places.js";
import { descendants, killAll, PATIENCE_MS, until } from "./processes.js";
import { plainly } from "./text.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
export const KEYS = {
  control: "\uE009",
  enter: "\uE007",
  escape: "\uE00C",
  left: "\uE012",
  up: "\uE013",
  right: "\uE014",
  down: "\uE015",
};

/** Each test file has its own, so that none takes another's focus or clipboard. */
async function startDisplay() {
  const options = ["-displayfd", "1", "-screen", "0", "1400x1000x24", "-noreset"];
  const server = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(server.stdout, "data");
  server.stdout.unref();
  server.unref();
  process.env.DISPLAY = `:${Number(number)}`;
  delete process.env.WAYLAND_DISPLAY;
}

await startDisplay();

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Keeps a launch away from the user's own data, language and session bus. */
export function environment(folder, more) {
  const folders = { XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder, XDG_CACHE_HOME: folder };
  return {
    ...process.env,
    ...folders,
    LANG: "C.UTF-8",
    LANGUAGE: "",
    LC_ALL: "",
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    NO_AT_BRIDGE: "1",
    // With no graphics card, compositing in software is all cost.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    ...more,
  };
}

/** Has WebKit ask its pages for less motion. With no graphics card, frames are most of a test's time. */
export function reduceMotion(folder) {
  mkdirSync(join(folder, "gtk-3.0"), { recursive: true });
  writeFileSync(join(folder, "gtk-3.0/settings.ini"), "[Settings]\ngtk-enable-animations=0\n");
}

export function xdotool(...words) {
  return execFileSync("xdotool", words, {
    encoding: "utf8",
    stdio: "pipe",
    timeout: PATIENCE_MS,
  }).trim();
}

/** Types a path into the system's own file dialog. */
export async function answerDialog(title, path, key = "Return") {
  const dialog = await until(() => xdotool("search", "--onlyvisible", "--name", title));
  xdotool("windowfocus", "--sync", dialog, "key", "ctrl+l", "ctrl+a", "type", path);
  xdotool("sleep", "0.5", "key", key);
}

export class App {
  /** The main thread gets a stack of 1 MB, which is all that it has on Windows and iOS. */
  static async launch({ folder = newFolder(), env, isAnimated = false } = {}) {
    if (!isAnimated) reduceMotion(folder);
    const program = { binary: onPath("prlimit"), args: ["--stack=1048576", app] };
    const port = await freePort();
    const driver = spawn("WebKitWebDriver", [`--port=${port}`], {
      env: environment(folder, { TAURI_WEBVIEW_AUTOMATION: "true", ...env }),
      stdio: "ignore",
    });
    const launched = Object.assign(new App(), { folder, driver, url: `http://127.0.0.1:${port}` });
    try {
      await until(() => launched.request("GET", "/status"));
      const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": program } };
      launched.url += `/session/${(await launched.request("POST", "/session", { capabilities })).sessionId}`;
      await launched.find("body[data-ready]");
    } catch (error) {
      await launched.kill();
      throw error;
    }
    return launched;
  }

  /** Ends the app and its driver at once, with no chance to save. */
  async kill() {
    if (this.driver.exitCode !== null || this.driver.signalCode !== null) return;
    const exited = once(this.driver, "exit");
    killAll([...descendants(this.driver.pid), this.driver.pid]);
    await exited;
  }

  async request(method, path, body) {
    const response = await fetch(this.url + path, {
      method,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  /** Runs `script` in the page, and waits for it if it is asynchronous. */
  run(script, ...args) {
    return this.request("POST", "/execute/sync", {
      script: `return (${script})(...arguments)`,
      args,
    });
  }

  find(selector) {
    return until(
      () => this.request("POST", "/element", { using: "css selector", value: selector }),
      selector,
    );
  }

  /** Waits until every input so far is answered. */
  settled() {
    return this.run(async () => {
      const { enqueue, currentView } = await import(document.querySelector('[src$="game.js"]').src);
      await enqueue(() => {});
      while (currentView().isWorking) await new Promise((resolve) => setTimeout(resolve, 5));
    });
  }

  view() {
    return this.run(async () =>
      (await import(document.querySelector('[src$="game.js"]').src)).currentView(),
    );
  }

  async click(...selectors) {
    for (const selector of selectors) {
      await this.request("POST", `/element/${(await this.find(selector))[ELEMENT]}/click`, {});
      await this.settled();
    }
  }

  press(...actions) {
    return this.click(...actions.map((action) => `[data-action="${action}"]`));
  }

  tap(...holes) {
    return this.click(...holes.map((hole) => `[data-hole="${hole}"]`));
  }

  play(jumps) {
    return this.tap(...jumps.flat());
  }

  /** Asks for so many hints, and plays each. */
  async followHints(jumps) {
    for (let played = 0; played < jumps; played++) {
      await this.press("hint");
      await this.tap(
        ...(await this.holes('[data-hint="from"]')),
        ...(await this.holes('[data-hint="to"]')),
      );
    }
  }

  async drag(from, to) {
    const over = async (hole) => ({
      type: "pointerMove",
      origin: await this.find(`[data-hole="${hole}"]`),
      x: 0,
      y: 0,
    });
    const actions = [
      await over(from),
      { type: "pointerDown", button: 0 },
      await over(to),
      { type: "pointerUp", button: 0 },
    ];
    await this.#perform({
      type: "pointer",
      id: "mouse",
      parameters: { pointerType: "mouse" },
      actions,
    });
  }

  async keys(...keys) {
    const actions = keys.flatMap((value) => [
      { type: "keyDown", value },
      { type: "keyUp", value },
    ]);
    await this.#perform({ type: "key", id: "keyboard", actions });
  }

  /** Pastes the system's clipboard into a field. */
  async paste(selector) {
    await this.click(selector);
    await this.#chord(KEYS.control, "v");
    await until(() => this.run((field) => document.querySelector(field).value, selector));
  }

  async #chord(modifier, key) {
    const actions = [
      ["keyDown", modifier],
      ["keyDown", key],
      ["keyUp", key],
      ["keyUp", modifier],
    ];
    await this.#perform({
      type: "key",
      id: "keyboard",
      actions: actions.map(([type, value]) => ({ type, value })),
    });
  }

  async #perform(source) {
    await this.request("POST", "/actions", { actions: [source] });
    await this.settled();
  }

  async switchTo(board, level) {
    await this.press("boards");
    await this.click(`[data-board="${board}"]`, `[data-level="${level}"]`);
  }

  async text(selector) {
    await this.find(selector);
    return plainly(await this.run((found) => document.querySelector(found).textContent, selector));
  }

  stat(name) {
    return this.text(`[data-stat="${name}"]`);
  }

  holes(selector) {
    return this.run(
      (found) => [...document.querySelectorAll(found)].map(({ dataset }) => dataset.hole),
      `[data-hole]${selector}`,
    );
  }
}

/** Launches the app for the length of a test. */
export async function launch(t, options) {
  const launched = await App.launch(options);
  t.after(() => launched.kill());
  return launched;
}
