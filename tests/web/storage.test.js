import assert from "node:assert/strict";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { bergholt, deadEnd } from "../support/places.js";
import { until } from "../support/processes.js";
import { codeFolder, copyOfSite, serve, visit, WebPlayer } from "../support/web.js";

const host = await serve();

test("a killed browser loses no jump and no result", async (t) => {
  const first = await WebPlayer.visit(host.url);
  await first.play(deadEnd);
  await first.press("finish", "restart");
  await first.play(bergholt.slice(0, 7));
  await first.kill();
  const again = await visit(t, host.url, { profile: first.profile });
  assert.deepEqual([await again.stat("marbles"), await again.has(".notice")], ["25", false]);
  await again.press("stats");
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
    await second.page.waitForSelector(".other-tab");
  });
}

test("where storage is refused, play goes on and the player is told", async (t) => {
  // As a browser does when it blocks a site's data. A test's own scripts do not reach a worker.
  const folder = copyOfSite();
  const refuse = 'indexedDB.open = () => { throw new DOMException("denied", "SecurityError"); };';
  appendFileSync(join(folder, codeFolder(), "web/storage.js"), refuse);
  const player = await visit(t, (await serve(folder)).url, { serviceWorkers: "block" });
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
