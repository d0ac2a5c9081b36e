/**
 * Double taps, as real touch events. Each carries its own time, so that a slow machine cannot
 * stretch the gap between the two. `tour.test.js` tries every other control.
 */

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { useBrowser } from "../support/browser.js";
import { GAPS_MS } from "../support/double-taps.js";
import { bergholt, deadEnd } from "../support/places.js";

const open = useBrowser();

async function centreOf(player, selector) {
  const control = player.page.locator(selector).first();
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function doubleTap(player, selector, gap) {
  const [point, first] = [await centreOf(player, selector), Date.now()];
  await player.tapAt(point, first);
  await sleep(gap);
  await player.tapAt(point, first + gap);
  await player.settled();
}

for (const gap of GAPS_MS) {
  test(`at ${gap} ms Restart, Pause and Home act once, and Undo, Redo and the board twice`, async (t) => {
    const player = await open(t);
    await player.rush(bergholt);
    await doubleTap(player, '[data-action="restart"]', gap);
    assert.deepEqual([player.rust.board.isHelped, player.rust.board.hint], [false, null]);
    assert.equal(player.rust.calls.filter((it) => it.intention.type === "restart").length, 1);

    await player.rush(deadEnd);
    await doubleTap(player, '[data-action="undo"]', gap);
    assert.equal(await player.stat("marbles"), "28");
    await doubleTap(player, '[data-hole="c1"]', gap);
    assert.deepEqual(await player.holes("[data-in-hand]"), []);
    await doubleTap(player, '[data-action="redo"]', gap);
    assert.deepEqual([player.rust.view.screen.name, await player.stat("marbles")], ["play", "26"]);

    await player.press("undo");
    await doubleTap(player, '[data-action="pause"]', gap);
    assert.equal(player.rust.board.isPaused, true);

    // Back comes under the finger in place of Home.
    await doubleTap(player, '[data-action="boards"]', gap);
    assert.equal(player.rust.view.screen.name, "home");
  });
}

test("a second tap counts once the moment has passed, and so does a mouse's single click", async (t) => {
  const player = await open(t);
  await player.play(bergholt.slice(0, 1));
  await doubleTap(player, '[data-action="pause"]', 500);
  assert.equal(player.rust.board.isPaused, false);
  await player.press("pause", "pause");
  assert.equal(player.rust.board.isPaused, false);
});
