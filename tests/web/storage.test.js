import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../support/host.js";
import { bergholt, deadEnd, root } from "../support/places.js";
import { until } from "../support/processes.js";
import { visit, WebPlayer } from "../support/web.js";

const host = await serve();

test("a killed browser loses no jump and no result", async (t) => {
  const first = await WebPlayer.visit(host.url);
  await first.play(deadEnd);
  await first.press("finish", "restart");
  await first.play(bergholt.slice(0, 7));
  await first.kill();
  const again = await visit(t, host.url, { profile: first.profile });
  assert.deepEqual([await again.stat("marbles"), await again.has(".notice")], ["25", false]);
  await again.press("boards", "stats");
  assert.equal(await again.stat("rounds"), "1");
});

for (const hears of [true, false]) {
  test(`a second tab takes over, and a first that ${hears ? "hears" : "does not hear"} of it writes nothing`, async (t) => {
    const deafen = ({ page }) =>
      page.addInitScript(() =>
        Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }),
      );
    const first = await visit(t, host.url, { prepare: hears ? undefined : deafen });
    await first.play(bergholt.slice(0, 2));
    const second = await first.openTab(host.url);
    await second.play(bergholt.slice(2, 5));
    await first.page.keyboard.press("z");
    await first.page.click('[data-action="play-here"]');
    await first.ready();
    assert.equal(await first.stat("marbles"), "27");
    await second.page.waitForSelector('[data-action="play-here"]');
  });
}

test("where storage is refused, play goes on and the player is told", async (t) => {
  // As a browser does when it blocks a site's data.
  const refuse = () => {
    const denied = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "caches"])
      Object.defineProperty(window, name, { get: denied });
  };
  const player = await visit(t, host.url, { prepare: ({ page }) => page.addInitScript(refuse) });
  await player.play(bergholt.slice(0, 3));
  await player.followHints(1);
  assert.equal(await player.stat("marbles"), "28");
  assert.match(await player.text(".notice"), /may not be saved/);
});

test("where storage is full, the player is told, and the round is saved once there is room", async (t) => {
  const { origin } = new URL(host.url);
  const setQuota = ({ cdp }, quotaSize) =>
    cdp.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
  const player = await visit(t, host.url, {
    serviceWorkers: "block",
    prepare: (player) => setQuota(player, 1),
  });
  await player.play(bergholt.slice(0, 3));
  assert.match(await player.text(".notice"), /storage is full/);
  await setQuota(player, 100_000_000);
  await until(async () => !(await player.has(".notice")));
  await player.go(host.url);
  assert.equal(await player.stat("marbles"), "29");
});

test("of tabs that open at once, one has the game and the others say so", async (t) => {
  const { page } = await visit(t, null);
  const tabs = [page, await page.context().newPage(), await page.context().newPage()];
  const shown = (tab) =>
    tab.evaluate(() => {
      const isElsewhere = document.querySelector('[data-action="play-here"]')?.checkVisibility();
      return isElsewhere
        ? "elsewhere"
        : document.querySelector("[data-ready] [data-hole]") && "game";
    });
  for (let round = 0; round < 3; round++) {
    await Promise.all(tabs.map((tab) => tab.goto(host.url, { waitUntil: "commit" })));
    await until(
      async () => (await Promise.all(tabs.map(shown))).sort().join() === "elsewhere,elsewhere,game",
    );
    await Promise.all(tabs.map((tab) => tab.goto("about:blank")));
  }
});

test("when the site's data is cleared under an open game, it says so, and shows nothing that is gone", async (t) => {
  const player = await visit(t, host.url);
  // On a first visit, and then on a later one.
  for (let visits = 0; visits < 2; visits++) {
    await player.play(bergholt.slice(0, 2));
    // With the clock stopped, no write would find it out.
    await player.press("pause");
    if (visits > 0) await player.go(host.url);
    else await player.press("boards", "settings", "erase");
    await player.cdp.send("Storage.clearDataForOrigin", {
      origin: new URL(host.url).origin,
      storageTypes: "all",
    });
    await player.stops(/has erased your progress/);
    await player.reloadsAfter(() => player.page.click('[data-action="retry"]'));
    if (visits === 0) await player.press("back", "back");
    assert.equal(await player.stat("marbles"), "32");
  }
});

/** Runs in the page: it stores files as the release did that had one database for the whole host. */
async function storeSharedSaves(files) {
  const request = indexedDB.open("marble-solitaire");
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("saves");
    store.put("7", "owner");
    for (const [file, text] of files)
      for (const copy of ["main", "backup"]) store.put(text, [file, copy, 0]);
  };
  await new Promise((resolve) => request.addEventListener("success", resolve));
  request.result.close();
}

test("two copies on one host both open the saves that they shared, and then each has its own", async (t) => {
  const [a, b] = ["/a/", "/b/"].map((path) => new URL(path, host.url).href);
  const player = await visit(t, null);
  const sample = (name) => readFileSync(join(root, "src-tauri/game/tests/samples/2", name), "utf8");
  const names = ["state.json", "progress.jsonl", "history.jsonl", "group.jsonl"];
  await player.page.goto(`${a}privacy.html`);
  await player.page.evaluate(
    storeSharedSaves,
    names.map((name) => [name.split(".")[0], sample(name)]),
  );
  await player.page.evaluate(
    (scope) => caches.open(`marble-solitaire ${scope} app-0`).then(() => {}),
    b,
  );
  const shown = async (url) => {
    await player.page.goto("about:blank");
    await player.go(url);
    await player.switchTo("triangle", "challenge");
    await player.press("boards", "stats");
    return [await player.stat("rounds"), await player.has(".notice")];
  };
  const erase = async () => {
    await player.press("back", "settings", "erase");
    await player.click("dialog .danger");
  };
  const databases = () =>
    player.page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));

  const before = await shown(a);
  assert.deepEqual(before, ["3", false]);
  await erase();
  assert.deepEqual([await shown(a), await shown(b)], [["0", false], before]);
  await erase();
  await until(async () => !(await databases()).includes("marble-solitaire"));
});
