/** The installed program in MARBLE_APP, with no network. `scripts/check-install` runs it. */

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { after, before, beforeEach, test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { environment, launch, xdotool } from "../support/app.js";
import { appFolder, bergholt, newFolder, app as program } from "../support/places.js";
import { until } from "../support/processes.js";
import { names, version } from "./project.js";

const findWindow = () => until(() => xdotool("search", "--onlyvisible", "--name", names.en));

function geometry(window) {
  const [x, y, width, height] = xdotool("getwindowgeometry", window)
    .match(/(\d+),(\d+).*?(\d+)x(\d+)/s)
    .slice(1)
    .map(Number);
  return { x, y, width, height };
}

function start(t, env) {
  const child = spawn(program, { env, stdio: "ignore" });
  t.after(() => child.kill("SIGKILL"));
  return child;
}

/** The window shows before the game answers for it. Its first save says that it does. */
async function firstWindow(env) {
  await until(() => existsSync(appFolder(env.XDG_DATA_HOME, "saves/state.json")));
  return findWindow();
}

// Windows are placed, minimised and closed by a window manager.
let windowManager;
before(async () => {
  windowManager = spawn("openbox", { env: environment(newFolder()), stdio: "ignore" });
  await until(() => xdotool("get_num_desktops"));
});
after(() => windowManager.kill());
// A killed game's window can linger, and be taken for the next one's.
beforeEach(() => until(() => spawnSync("xdotool", ["search", "--name", names.en]).status === 1));

test("there is no network but loopback", () => {
  assert.deepEqual(readFileSync("/proc/net/dev", "utf8").match(/\S+(?=:)/g), ["lo"]);
});

test("--version and --help answer with no display, and anything else is refused", () => {
  const ask = (...args) => spawnSync(program, args, { encoding: "utf8", env: {} });
  assert.equal(ask("--version").stdout, `marble-solitaire ${version}\n`);
  assert.match(ask("--help").stdout, /^Usage: marble-solitaire/m);
  assert.deepEqual(
    ["-V", "-h", "--fly"].map((option) => ask(option).status),
    [0, 0, 2],
  );
  assert.match(ask("--fly").stderr, /--fly/);
});

test("hints play the cross to a Perfect, across a reload of the web view and a kill", async (t) => {
  const first = await launch(t, { isAnimated: true });
  await first.followHints(10);
  await first.request("POST", "/refresh", {});
  await first.find("body[data-ready]");
  await first.followHints(5);
  await first.kill();
  const again = await launch(t, { folder: first.folder });
  assert.equal(await again.stat("marbles"), "17");
  await again.followHints(16);
  await again.find('[data-grade="perfect"]');
});

test("the clock stops while the window is minimised", async (t) => {
  const app = await launch(t);
  const isRunning = async () => (await app.view()).screen.isClockRunning;
  await app.play(bergholt.slice(0, 1));
  assert.ok(await isRunning());
  const window = await findWindow();
  xdotool("windowminimize", "--sync", window);
  await until(async () => !(await isRunning()));
  xdotool("windowactivate", "--sync", window);
  await until(isRunning);
});

test("the window has a smallest size, and comes back where and as it was", async (t) => {
  const env = environment(newFolder());
  const first = start(t, env);
  const window = await firstWindow(env);
  xdotool("windowsize", window, "100", "100");
  await until(() => geometry(window).width === 320 && geometry(window).height === 360);
  xdotool("windowmove", window, "150", "120", "windowsize", window, "640", "500");
  await until(() => geometry(window).width === 640);
  const left = geometry(window);
  xdotool("windowactivate", "--sync", window, "key", "alt+F4");
  assert.deepEqual(await once(first, "exit"), [0, null]);

  start(t, env);
  const again = await findWindow();
  await until(() => isDeepStrictEqual(geometry(again), left), JSON.stringify(left));
});

test("a second launch brings the first window back, and leaves", async (t) => {
  const bus = spawn("dbus-daemon", ["--session", "--print-address"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  t.after(() => bus.kill());
  const address = String(await once(bus.stdout, "data")).trim();
  const env = environment(newFolder(), { DBUS_SESSION_BUS_ADDRESS: address });
  start(t, env);
  const window = await firstWindow(env);
  xdotool("windowminimize", "--sync", window);
  assert.deepEqual(await once(start(t, env), "exit"), [0, null]);
  assert.equal(await findWindow(), window);
});
