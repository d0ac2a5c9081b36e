/** A driver's session ends with the web process, so these use a real mouse and read the saves. */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { App, environment, launch, xdotool } from "../support/app.js";
import { app, bergholt, newFolder } from "../support/places.js";
import { commandLine, descendants, until } from "../support/processes.js";

/** The middle of each hole, in the window. */
let places;

before(async () => {
  const driven = await App.launch();
  try {
    places = await driven.run(() => {
      const place = (hole) => {
        const { x, y, width, height } = hole.getBoundingClientRect();
        return [hole.dataset.hole, [x + width / 2, y + height / 2].map(Math.round).map(String)];
      };
      return Object.fromEntries([...document.querySelectorAll("[data-hole]")].map(place));
    });
  } finally {
    await driven.kill();
  }
});

async function start(t) {
  const folder = newFolder();
  const child = spawn(app, { env: environment(folder), stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(child, "exit");
  const quit = () => child.kill("SIGKILL") && exited;
  t.after(quit);
  let errors = "";
  child.stderr.on("data", (text) => {
    errors += text;
  });
  const window = await until(() => xdotool("search", "--onlyvisible", "--pid", String(child.pid)));
  const saved = () => readFileSync(join(folder, "org.marblesolitaire.game/saves/state.json"));
  const webProcess = () =>
    descendants(child.pid).find((pid) => commandLine(pid).includes("WebKitWebProcess"));
  return {
    folder,
    window,
    quit,
    webProcess,
    errors: () => errors,
    /** Drags each jump until it is saved, since the page may still be loading. */
    async play(jumps) {
      const over = (hole) => ["mousemove", "--window", window, ...places[hole]];
      for (const [from, to] of jumps) {
        await until(async () => {
          xdotool(...over(from), "mousedown", "1", ...over(to), "sleep", "0.1", "mouseup", "1");
          await sleep(300);
          return saved().includes(`${from}-${to}`);
        }, `${from}-${to}`);
      }
    },
    /** Only after a jump: WebKit ends the whole app if the process dies before it has begun work. */
    async killWebProcess() {
      const pid = await until(webProcess);
      process.kill(pid, "SIGKILL");
      await until(() => webProcess() !== pid);
    },
  };
}

test("when the web process is killed in the middle of a round, the round goes on", async (t) => {
  const game = await start(t);
  await game.play(bergholt.slice(0, 2));
  const variables = readFileSync(`/proc/${game.webProcess()}/environ`, "utf8").split("\0");
  assert.ok(variables.includes("WEBKIT_DISABLE_DMABUF_RENDERER=1"), "some graphics cards need it");
  await game.killWebProcess();
  await game.play(bergholt.slice(2, 4));
  await game.quit();

  const again = await launch(t, { folder: game.folder });
  assert.equal(await again.stat("marbles"), "28");
});

test("a page that keeps dying is left alone until the player comes back to it", async (t) => {
  const game = await start(t);
  for (const jump of bergholt.slice(0, 4)) {
    await game.play([jump]);
    await game.killWebProcess();
  }
  await until(() => game.errors().includes("keeps ending"));
  const reloads = () => game.errors().match(/is loaded again/g).length;
  assert.deepEqual([reloads(), game.webProcess()], [3, undefined]);

  // With the pointer outside it, the window has no focus until it is given some.
  xdotool("mousemove", "1399", "999", "sleep", "0.3", "windowfocus", "--sync", game.window);
  await game.play(bergholt.slice(4, 5));
  assert.equal(reloads(), 4);
});
