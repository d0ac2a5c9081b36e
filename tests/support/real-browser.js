/**
 * A real browser in its window, with no driver. A driver's script counts as a gesture, and WebKit's
 * keeps storage only in memory. Here the presses come from the display's own pointer, and the page
 * is read by a small script that the host adds to it.
 */

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { answerDialog, environment, reduceMotion, xdotool } from "./app.js";
import { browserOptions } from "./browser.js";
import { serve } from "./host.js";
import { newFolder, onPath } from "./places.js";
import { descendants, killAll, PATIENCE_MS, until } from "./processes.js";

/** The page would take a second press on the same spot within this time for a double tap. */
const DOUBLE_TAP_MS = 550;

function miniBrowser() {
  const libraries = readdirSync("/usr/lib").map((name) => join("/usr/lib", name));
  return libraries.map((folder) => join(folder, "webkit2gtk-4.1/MiniBrowser")).find(existsSync);
}

function firefoxProfile(folder) {
  const preferences = {
    "browser.aboutwelcome.enabled": false,
    "browser.download.alwaysOpenPanel": false,
    "browser.download.dir": join(folder, "Downloads"),
    "browser.download.folderList": 2,
    "browser.preonboarding.enabled": false,
    "browser.sessionstore.resume_from_crash": false,
    "browser.shell.checkDefaultBrowser": false,
    "browser.startup.homepage_override.mstone": "ignore",
    "datareporting.policy.dataSubmissionEnabled": false,
    "dom.storageManager.prompt.testing": true,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "termsofuse.bypassNotification": true,
    "toolkit.startup.max_resumed_crashes": -1,
    // So that it reaches for nothing but the test's own host, which is never proxied.
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": 9,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": 9,
  };
  const lines = Object.entries(preferences).map(
    (it) => `user_pref(${JSON.stringify(it).slice(1, -1)});`,
  );
  writeFileSync(join(folder, "user.js"), lines.join("\n"));
  return folder;
}

/** How each is started, the title of its file chooser, and the folder that it downloads to. */
const BROWSERS = {
  chromium: {
    command: (folder) => [
      browserOptions({ isWhole: true }).executablePath,
      ...browserOptions().args,
      ...(process.getuid() === 0 ? ["--no-sandbox", "--test-type"] : []),
      `--user-data-dir=${folder}`,
      "--force-prefers-reduced-motion",
      "--window-position=0,0",
      "--window-size=560,900",
      ..."--no-first-run --hide-crash-restore-bubble --password-store=basic".split(" "),
      ..."--disable-background-networking --disable-component-update --disable-sync".split(" "),
    ],
    opening: "^Open File",
    // Return would cancel.
    confirming: "alt+o",
    downloads: "Downloads",
  },
  webkit: {
    command: () => [miniBrowser()],
    opening: "^Select File",
    downloads: ".",
  },
  firefox: {
    command: (folder) => [
      onPath("firefox-esr", "firefox"),
      "--no-remote",
      "--profile",
      firefoxProfile(folder),
    ],
    opening: "^File Upload",
    downloads: "Downloads",
  },
};

/** Runs in the page: it asks the host for one script after another, and sends back what each gives. */
async function probe() {
  window.addEventListener("mousemove", ({ screenX, screenY, clientX, clientY }) => {
    window.corner = [screenX - clientX, screenY - clientY];
  });
  for (;;) {
    try {
      const { id, script } = await import(`/probe/next.js?${Math.random()}`);
      const value = await Promise.resolve()
        .then(script)
        .catch(() => null);
      await fetch("/probe/answer", { method: "POST", body: JSON.stringify({ id, value }) });
    } catch {
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }
}

export class RealBrowser {
  #poll = null;
  #answers = new Map();
  #lastPress = { place: [0, 0], time: 0 };

  /** A browser that has never been anywhere, with a host of its own, for the length of a test. */
  static async open(t, name, fragment = "") {
    const browser = Object.assign(new RealBrowser(), {
      kind: BROWSERS[name],
      folder: newFolder(),
      host: await serve(),
    });
    reduceMotion(browser.folder);
    mkdirSync(join(browser.folder, "Downloads"));
    browser.host.elsewhere = (request, response) => browser.#answerProbe(request, response);
    browser.host.alter = (path, body) =>
      path === "index.html"
        ? String(body).replace("</head>", '<script src="/probe/start.js"></script>$&')
        : body;
    t.after(() => browser.kill());
    await browser.start(fragment);
    return browser;
  }

  async start(fragment = "") {
    const [program, ...args] = this.kind.command(this.folder);
    const env = environment(this.folder, { HOME: this.folder });
    const stdio = ["ignore", "ignore", openSync(this.#logPath, "w")];
    this.process = spawn(program, [...args, this.host.url + fragment], { env, stdio });
    this.exited = once(this.process, "exit");
    await this.find("body[data-ready]");
    await this.#focus();
  }

  /** Chromium would forget a service worker that it had not yet written down, if it were killed. */
  async quit() {
    const helpers = descendants(this.process.pid);
    this.process.kill();
    await this.exited;
    killAll(helpers);
    this.#poll = null;
  }

  /** Ends it at once, with no chance to save. */
  async kill() {
    killAll([...descendants(this.process.pid), this.process.pid]);
    await this.exited;
    this.#poll = null;
  }

  /** Waits until `script`, run in the page, gives something. It may be run more than once. */
  until(script, ...args) {
    return until(() => this.#run(script, args), `${script} ${args}`).catch((cause) => {
      const log = readFileSync(this.#logPath, "utf8").slice(-2000);
      throw new Error(`The browser's last messages were:\n${log}`, { cause });
    });
  }

  get #logPath() {
    return join(this.folder, "browser.log");
  }

  find(selector) {
    return this.until((it) => document.querySelector(it) !== null, selector);
  }

  /** Waits until an element has text that matches. */
  says(selector, pattern) {
    const matches = (it, source) => new RegExp(source).test(document.querySelector(it).textContent);
    return this.until(matches, selector, pattern.source);
  }

  /** Clicks with the real pointer, once every earlier input is answered. */
  async click(...selectors) {
    for (const selector of selectors) {
      const place = await this.until(middleOnScreen, selector);
      const isSameSpot =
        Math.hypot(...place.map((it, axis) => it - this.#lastPress.place[axis])) < 32;
      if (isSameSpot) await sleep(Math.max(0, this.#lastPress.time + DOUBLE_TAP_MS - Date.now()));
      const presses = await this.until(() => [window.presses]);
      xdotool("mousemove", ...place.map(String), "click", "1");
      this.#lastPress = { place, time: Date.now() };
      await this.until((before) => window.presses > before, presses[0]);
    }
  }

  press(...actions) {
    return this.click(...actions.map((action) => `[data-action="${action}"]`));
  }

  play(jumps) {
    return this.click(...jumps.flat().map((hole) => `[data-hole="${hole}"]`));
  }

  async followHints(jumps) {
    for (let played = 0; played < jumps; played++)
      await this.click('[data-action="hint"]', '[data-hint="from"]', '[data-hint="to"]');
  }

  async type(selector, words) {
    await this.click(selector);
    xdotool("type", words);
    await this.until((it, typed) => document.querySelector(it).value === typed, selector, words);
  }

  /** Waits until the system's clipboard has a text that matches, and gives it. */
  clipboard(pattern) {
    const options = { encoding: "utf8", stdio: "pipe", timeout: PATIENCE_MS };
    const read = () => execFileSync("xclip", ["-out", "-selection", "clipboard"], options);
    return until(() => read().match(pattern)?.input, `${pattern} on the clipboard`);
  }

  /** Presses a button that saves a file, and gives the file's path. */
  async download(action) {
    const folder = join(this.folder, this.kind.downloads);
    const before = readdirSync(folder);
    await this.press(action);
    const isNew = (name) => !before.includes(name) && /^[^.].*\.(json|csv)$/.test(name);
    const path = join(folder, await until(() => readdirSync(folder).find(isNew), action));
    await until(() => statSync(path).size > 0);
    await this.#focus();
    return path;
  }

  async upload(action, path) {
    await this.press(action);
    await answerDialog(this.kind.opening, path, this.kind.confirming);
    await this.#focus();
  }

  /** There is no window manager to give it the keyboard. */
  async #focus() {
    // A bar of downloads may have moved the page.
    await this.until(() => delete window.corner);
    let step = 0;
    await until(() => {
      xdotool("mousemove", String(20 + (step++ % 9)), "600");
      return this.#run(() => window.corner, []);
    });
    await until(
      () => xdotool("search", "--onlyvisible", "--name", "Marble Solitaire", "windowfocus") === "",
    );
  }

  async #run(script, args) {
    const response = await until(() => this.#poll, "the page to ask for a script");
    const id = Math.random();
    this.#poll = null;
    const answer = new Promise((resolve) => this.#answers.set(id, resolve));
    response.end(
      `export const id = ${id}, script = () => (${script})(...${JSON.stringify(args)});`,
    );
    // A page that is being left never answers.
    return Promise.race([answer, sleep(3000, null, { ref: false })]);
  }

  async #answerProbe(request, response) {
    response.setHeader("Content-Type", "text/javascript").setHeader("Cache-Control", "no-store");
    if (request.url === "/probe/start.js")
      return response.end(`(${countPresses})(); (${probe})();`);
    if (request.url.startsWith("/probe/next.js")) this.#poll = response;
    else if (request.url !== "/probe/answer") response.writeHead(404).end();
    else {
      const { id, value } = JSON.parse(await text(request).catch(() => "{}"));
      this.#answers.get(id)?.(value);
      response.end();
    }
  }
}

/** Runs in the page. */
function countPresses() {
  window.presses = 0;
  window.addEventListener("click", ({ isTrusted }) => isTrusted && window.presses++, true);
}

/** Runs in the page. */
async function middleOnScreen(selector) {
  const { enqueue } = await import(document.querySelector('[src$="game.js"]').src);
  await enqueue(() => {});
  const control = document.querySelector(selector);
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2].map((it, axis) => Math.round(it + window.corner[axis]));
}
