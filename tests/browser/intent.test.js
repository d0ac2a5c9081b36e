/** Taps and keys that once did what was not meant. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { bergholt, deadEnd, triangleLine } from "../support/places.js";

const open = useBrowser();

test("looking at another board on Home and coming back leaves the round in play", async (t) => {
  const player = await open(t);
  await player.press("boards");
  await player.click('[data-board="triangle"]');
  await player.press("back");
  assert.equal(await player.stat("marbles"), "32");
});

test("a held Escape closes a screen and leaves the round paused", async (t) => {
  const player = await open(t);
  await player.play(bergholt.slice(0, 1));
  await player.press("pause", "settings");
  for (let repeat = 0; repeat < 4; repeat++) {
    await player.page.keyboard.down("Escape");
    await player.settled();
  }
  assert.deepEqual([player.rust.view.screen.name, player.rust.board.isPaused], ["play", true]);
});

test("a tap that slips 9 px is a tap, even on the smallest holes", async (t) => {
  const player = await open(t, { width: 320, height: 450 });
  await player.switchTo("wiegleb", "challenge");
  const { from } = player.rust.board.jumps[0];
  const { x, y } = await player.centre(from);
  for (const inHand of [[from], []]) {
    await player.touch("Start", { x, y });
    await player.touch("Move", { x: x + 9, y });
    await player.release();
    assert.deepEqual(await player.holes("[data-in-hand]"), inHand);
  }
});

test("a tap beside the board, or on its bare wood, puts the marble down", async (t) => {
  const player = await open(t);
  const { x, y, width, height } = await player.page.locator(".stage > .board").boundingBox();
  for (const point of [
    { x: x + width / 2, y: y + height + 20 },
    { x: x + width * 0.22, y: y + height * 0.22 },
  ]) {
    await player.tap("d2");
    assert.deepEqual(await player.holes("[data-in-hand]"), ["d2"]);
    await player.tapAt(point);
    await player.settled();
    assert.deepEqual(await player.holes("[data-in-hand]"), []);
  }
});

test("Back returns to the help as it was left", async (t) => {
  const player = await open(t, { width: 360, height: 640 });
  await player.press("help");
  const watch = player.page.locator('details:has([data-action="solution"])');
  await watch.locator("summary").click();
  await watch.locator('[data-action="solution"]').scrollIntoViewIfNeeded();
  const scrolled = () => player.page.$eval(".sheet-scroll", ({ scrollTop }) => scrollTop);
  const before = await scrolled();
  await player.press("solution", "back");
  assert.ok(before > 100);
  assert.equal(await scrolled(), before);
});

test("the marbles that can jump are shown until the first jump, and after one that cannot", async (t) => {
  const player = await open(t);
  assert.deepEqual(await player.holes("[data-movable]"), ["d2", "b4", "f4", "d6"]);
  await player.play([["d2", "d4"]]);
  assert.deepEqual(await player.holes("[data-movable]"), []);
  await player.tap("c1");
  assert.deepEqual(await player.holes("[data-movable]"), ["b3", "f3", "d5"]);
});

test("a lost round's main button opens the mistake, and a win's leads on", async (t) => {
  const player = await open(t);
  const main = () => player.page.getAttribute(".offers .primary", "data-action");
  await player.rush(deadEnd);
  assert.deepEqual([await main(), await player.stat("par")], ["review", "18"]);
  await player.click('[data-offer="english/easy"]');
  await player.followHints();
  assert.equal(await main(), "next");
  await player.press("next");
  assert.ok(!(await player.has("[data-grade]")) && !(await player.has("[data-helped]")));
});

test("Share uses the system's sheet where there is one, and says so", async (t) => {
  const prepare = ({ page }) =>
    page.addInitScript(() => {
      navigator.share = async ({ text }) => Object.assign(window, { sent: text });
    });
  const player = await open(t, { prepare });
  await player.switchTo("triangle", "challenge");
  await player.rush(triangleLine);
  await player.press("share");
  assert.match(await player.page.evaluate(() => window.sent), /Perfect.+🔵.+MS2-[\w-]+$/su);
  assert.match(await player.text("#status"), /share menu/);
});
