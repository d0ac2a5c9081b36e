/** A new player, and a win's own moment. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { bergholt, jumpsOf, triangleLine } from "../support/places.js";

const open = useBrowser();

test("a ghost finger shows a jump to a new player, who is led through three lessons to today's puzzle", async (t) => {
  const player = await open(t);
  const pressTheMainButton = () => player.click(".message .primary");
  await player.page.waitForSelector('[data-hole="d2"] > .ghost');
  assert.deepEqual(await player.holes(":is([data-target], [data-movable])"), ["d4"]);
  await pressTheMainButton();
  for (const lesson of ["first-jump", "chains"]) {
    assert.equal(player.rust.board.place, `lesson/${lesson}`);
    while (player.rust.board.hint) await player.followArrow();
    await pressTheMainButton();
  }
  await player.play(jumpsOf("b3-d3-d1"));
  await pressTheMainButton();
  await player.tap("d2", "d4");
  await pressTheMainButton();
  assert.match(player.rust.board.place, /^daily/);
  assert.deepEqual(
    [await player.has(".ghost"), await player.has('[data-action="learn"]')],
    [false, false],
  );
});

test("a finer win has a larger celebration, which any press ends and which moves no marble", async (t) => {
  const player = await open(t, { reducedMotion: "no-preference" });
  const count = (selector) => player.page.locator(selector).count();
  await player.cdp.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await player.rush(bergholt);
  await player.page.locator(".confetti").nth(59).waitFor({ state: "attached" });
  // The replay has made Bergholt's first jump.
  await player.page.waitForSelector('[data-hole="b4"][data-replay="empty"]');
  assert.deepEqual([await count(".sparks"), await player.holes("[data-marble]")], [5, ["d4"]]);
  await player.tap("a3");
  assert.deepEqual(await player.holes("[data-replay]"), []);
  await player.page.waitForSelector(".confetti, .sparks", { state: "detached" });

  await player.switchTo("triangle", "challenge");
  await player.press("hint");
  await player.rush(triangleLine);
  await player.page.waitForSelector(".replay-label");
  assert.deepEqual([await count(".sparks"), await count(".confetti")], [1, 12]);
});

test("the stars land one by one, and with motion reduced nothing moves", async (t) => {
  const player = await open(t, { reducedMotion: "no-preference" });
  const win = async () => {
    await player.rush(jumpsOf("d3-b3 d5-d3 e3-c3 b3-d3 d2-d4"));
    return player.page.$$eval(".grade .stars > span", (stars) =>
      stars.flatMap((star) => star.getAnimations().map(({ effect }) => effect.getTiming().delay)),
    );
  };
  await player.press("boards", "collection");
  await player.choose("Classics");
  await player.goTo("collection/cross");
  await player.cdp.send("Animation.setPlaybackRate", { playbackRate: 0 });
  const [first, second, third] = await win();
  assert.ok(first < second && second < third);
  await player.page.emulateMedia({ reducedMotion: "reduce" });
  await player.press("restart");
  assert.deepEqual([await win(), await player.has('[data-stars="3"]')], [[], true]);
  assert.equal(await player.page.evaluate(() => document.getAnimations().length), 0);
});
