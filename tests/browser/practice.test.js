import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";

const open = useBrowser();

const state = (player) => player.page.getAttribute(".drill", "data-state");

test("each kind of drill is reached from the puzzles, and solved by taps and drags", async (t) => {
  const player = await open(t);
  await player.press("boards", "collection");
  await player.click('[data-shelf="practice"]');
  for (const kind of ["winning-jump", "clear-block", "one-move"]) {
    await player.press(`drill-${kind}`);
    for (const play of ["tap", "drag"]) {
      while ((await state(player)) !== "solved") {
        await player.press("hint");
        const { from, to } = player.rust.view.screen.hint;
        await player[play](from, to);
      }
      await player.press("next");
      assert.equal(await state(player), "going");
    }
    await player.press("back");
    assert.match(await player.text(`[data-action="drill-${kind}"]`), /Level 1 of 10 · 2 solved/);
  }
});

test("a wrong jump in a drill is taken back, and the winning one is played out", async (t) => {
  const player = await open(t, { reducedMotion: "no-preference" });
  await player.press("boards", "collection");
  await player.click('[data-shelf="practice"]');
  await player.press("drill-winning-jump", "hint");
  const { hint, jumps, picture } = player.rust.view.screen;
  const wrong = jumps.find(({ from, to }) => from !== hint.from || to !== hint.to);
  await player.tap(wrong.from);
  await player.keys("Escape");
  assert.deepEqual([await state(player), await player.holes("[data-in-hand]")], ["going", []]);
  await player.tap(wrong.from, wrong.to);
  assert.equal(await state(player), "wrong");
  await player.press("rewind");
  assert.deepEqual(await player.holes("[data-marble]"), picture.marbles);
  await player.tap(hint.from, hint.to);
  await player.page.waitForFunction(() => document.querySelectorAll("[data-marble]").length === 1);
});
