/** The installed program in MARBLE_APP, with no network. `scripts/check-install` runs it. */

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { after, before, beforeEach, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { App, environment, until } from "../support/app.js";
import { appFolder, bergholt, newFolder, app as program } from "../support/places.js";
import { names, version } from "./project.js";

const xdotool = (...args) =>
  execFileSync("xdotool", args, { encoding: "utf8", stdio: "pipe" }).trim();
const findWindow = () => until(() => xdotool("search", "--onlyvisible", "--name", names.en));

function geometry(window) {
  const [x, y, width, height] = xdotool("getwindowgeometry", window)
    .match(/(\d+),(\d+).*?(\d+)x(\d+)/s)
    .slice(1)
    .map(Number);
  return { x, y, width, height };
}

async function drive(t) {
  const app = await App.launch();
  t.after(() => app.kill());
  return app;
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

test("a round is played to a perfect end, with a reload of the web view on the way", async (t) => {
  const app = await drive(t);
  await app.play(bergholt.slice(0, 10));
  await app.request("POST", "/refresh", {});
  await app.find("body[data-ready]");
  assert.equal(await app.stat("marbles"), "22");
  await app.play(bergholt.slice(10));
  await app.find('[data-grade="perfect"]');
});

test("the clock stops while the window is minimised", async (t) => {
  const app = await drive(t);
  const seconds = async () => Number((await app.stat("time")).split(":")[1]);
  await app.play(bergholt.slice(0, 1));
  const window = await findWindow();
  const atFirst = await seconds();
  xdotool("windowminimize", "--sync", window);
  await sleep(6000);
  xdotool("windowactivate", "--sync", window);
  await app.play(bergholt.slice(1, 2));
  const onReturn = await seconds();
  assert.ok(onReturn - atFirst < 5, `the clock went from ${atFirst} to ${onReturn}`);
  await until(async () => (await seconds()) > onReturn);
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
