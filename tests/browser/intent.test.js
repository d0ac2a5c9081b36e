/** Taps and keys that once did what was not meant. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { bergholt, casualRound, deadEnd, triangleLine } from "../support/places.js";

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
  await player.press("pause", "boards", "settings");
  for (let repeat = 0; repeat < 4; repeat++) {
    await player.page.keyboard.down("Escape");
    await player.settled();
  }
  assert.deepEqual([player.rust.view.screen.name, player.rust.board.isPaused], ["home", true]);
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
  await player.press("boards", "help");
  const watch = player.page.locator('details:has([data-action="solution"])');
  await watch.locator("summary").click();
  await watch.locator('[data-action="solution"]').scrollIntoViewIfNeeded();
  const scrolled = () => player.page.$eval(".sheet-scroll", ({ scrollTop }) => scrollTop);
  const before = await scrolled();
  await player.press("solution", "back");
  assert.ok(before > 100);
  assert.equal(await scrolled(), before);
});

test("a marble that cannot jump points out those that can", async (t) => {
  const player = await open(t);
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
  await player.switchTo("english", "easy");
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
  assert.match(await player.page.evaluate(() => window.sent), /Perfect.+🟢.+MS2-[\w-]+$/su);
  assert.match(await player.text("#status"), /share menu/);
});

test("a drop on a marble is refused, even where a legal hole is near", async (t) => {
  const player = await open(t);
  const [taken, free] = [await player.centre("c4"), await player.centre("d4")];
  await player.drag("b4", { x: taken.x + (free.x - taken.x) / 3, y: taken.y });
  assert.ok(await player.has('#status[data-reason="occupied"]'));
  await player.drag("b4", { x: taken.x + (free.x - taken.x) * 0.6, y: taken.y });
  assert.equal(await player.stat("marbles"), "31");
});

test("a hole that no marble can reach is ringed, and Escape drops a question without a word", async (t) => {
  const player = await open(t);
  const usual = await player.text("#status");
  await player.tap("d4");
  assert.deepEqual(await player.holes("[data-candidate]"), ["d2", "b4", "f4", "d6"]);
  await player.keys("Escape");
  assert.deepEqual([await player.text("#status"), await player.text("#spoken")], [usual, ""]);
  await player.play([["d2", "d4"]]);
  // The ring is gone again within a second.
  await player.page.clock.install();
  await player.page.clock.pauseAt(Date.now() + 60_000);
  await player.tapAt(await player.centre("d2"));
  await player.page.waitForSelector('[data-hole="d2"] > .refusal');
});

test("a hint's arrow outlasts a refusal and the help", async (t) => {
  const player = await open(t);
  await player.press("hint");
  const hinted = await player.holes("[data-hint]");
  await player.tap("c1", "d4");
  assert.deepEqual([hinted.length, await player.holes("[data-hint]")], [2, hinted]);
  await player.press("boards", "help", "back", "back");
  assert.deepEqual(await player.holes("[data-hint]"), hinted);
});

test("a hint that cannot win looks different, and leads with going back", async (t) => {
  const player = await open(t);
  await player.rush(casualRound.slice(0, 18));
  await player.press("hint");
  assert.equal(await player.page.locator(".arrow.losing").count(), 1);
  await player.click('.primary[data-action="rewind"]');
  await player.press("hint");
  assert.equal(await player.page.locator(".arrow:not(.losing)").count(), 1);
  assert.ok(await player.has('#status[data-verdict="target"]'));
});

test("the review leaves Alt+Left to the browser", async (t) => {
  const player = await open(t);
  await player.rush(deadEnd);
  await player.press("review");
  const isLeftAlone = (altKey) =>
    document.dispatchEvent(
      new KeyboardEvent("keydown", { key: "ArrowLeft", altKey, cancelable: true }),
    );
  assert.equal(await player.page.evaluate(isLeftAlone, true), true);
  assert.equal(await player.page.evaluate(isLeftAlone, false), false);
});
