/** What fails once the game is open: the link, a worker, a search, the clipboard. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../support/host.js";
import { bergholt, deadEnd } from "../support/places.js";
import { until } from "../support/processes.js";
import { visit } from "../support/web.js";

/** Ends a worker as the system would, with no word to the page. The game's is the first. */
async function endWorker({ page }, index) {
  const worker = await until(() => page.workers()[index]);
  await until(() => worker.evaluate(() => self.onmessage !== null));
  await worker.evaluate(() => setTimeout(() => self.close()));
  await until(() => !page.workers().includes(worker));
}

test("a screen whose download failed says so, and opens once the link is back", async (t) => {
  const host = await serve();
  const player = (await visit(t, host.url, { serviceWorkers: "block" })).expectFailedRequests();
  host.isDown = true;
  await player.press("boards");
  await player.choose("Close");
  await player.press("boards");
  assert.match(await player.text(".notice"), /download failed/);
  await player.play(bergholt.slice(0, 2));
  assert.deepEqual([await player.stat("marbles"), await player.has(".notice")], ["30", false]);

  await player.press("boards");
  host.isDown = false;
  await player.page.click('[data-action="retry"]');
  await player.page.waitForSelector(".home");
  await player.press("settings", "back", "back");
  assert.equal(await player.stat("marbles"), "30");
});

test("when the game's worker ends, the game comes back as it was, but not for ever", async (t) => {
  const player = await visit(t, (await serve()).url);
  await player.play(bergholt.slice(0, 2));
  await player.reloadsAfter(() => endWorker(player, 0));
  await player.play(bergholt.slice(2, 3));
  assert.equal(await player.stat("marbles"), "29");

  await player.page.clock.setFixedTime(await player.page.evaluate(() => performance.timeOrigin));
  await endWorker(player, 0);
  await player.stops(/has stopped/);
  await player.reloadsAfter(() => player.page.click('[data-action="retry"]'));
  assert.equal(await player.stat("marbles"), "29");
});

test("a hint is given after an idle search worker has ended, and one that fails can be tried again", async (t) => {
  const player = await visit(t, (await serve()).url);
  await player.cached();
  // Home has used workers for its pictures. Now there is just the one that waits for a hint.
  await player.page.reload();
  await player.ready();
  await endWorker(player, 1);
  await player.followHints(1);
  assert.equal(await player.stat("marbles"), "31");

  const runOutOfMemory = () => {
    self.onmessage = () => {
      throw new RangeError("Out of memory");
    };
  };
  await player.page.workers()[1].evaluate(runOutOfMemory);
  player.expected = /Out of memory|Fetch API/;
  await player.press("hint");
  assert.match(await player.text(".notice"), /search failed/);
  assert.doesNotMatch(await player.text("#status"), /Searching/);
  await player.press("retry");
  assert.deepEqual(
    [(await player.holes("[data-hint]")).length, await player.has(".notice")],
    [2, false],
  );
});

test("over plain HTTP and in a frame, Share shows its message and can still copy it", async (t) => {
  const host = await serve();
  const { port } = new URL(host.url);
  const args = [`--host-resolver-rules=MAP game.test 127.0.0.1:${port}`, "--no-proxy-server"];
  const player = await visit(t, null, { args, locale: "fr" });
  player.expected = /permissions policy|Fetch API/i;
  host.elsewhere = (_, response) =>
    response
      .writeHead(200, { "Content-Type": "text/html" })
      .end(`<iframe width=380 height=800 src="${host.url}">`);

  for (const url of ["http://game.test/some/folder/", `http://localhost:${port}/framing`]) {
    await player.page.goto(url);
    const frame = player.page.frames().at(-1);
    for (const hole of deadEnd.flat()) await frame.click(`[data-hole="${hole}"]`);
    await frame.click('[data-action="share"]');
    assert.match(await frame.inputValue("dialog textarea"), /Solitaire à billes.+MS2-/s);
    assert.equal(await frame.textContent(".notice"), "");
    await frame.click('[data-action="copy-by-hand"]');
    await frame.getByText("Copié").waitFor();
  }
});
