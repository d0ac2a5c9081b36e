import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";

const open = useBrowser();

const state = (player) => player.page.getAttribute("#status", "data-judgement");

test("each kind of drill is reached from the puzzles, and solved by taps and drags", async (t) => {
  const player = await open(t);
  await player.press("boards", "collection");
  await player.click('[data-shelf="practice"]');
  for (const kind of ["winning-jump", "clear-block", "one-move"]) {
    const tile = `[data-place="drill/${kind}"]`;
    await player.click(tile);
    for (const play of ["tap", "drag"]) {
      while ((await state(player)) !== "right") {
        await player.press("hint");
        const { from, to } = player.rust.view.screen.hint;
        await player[play](from, to);
      }
      await player.press("next");
      assert.equal(await state(player), null);
    }
    await player.page.goBack();
    assert.match(await player.text(tile), /Level 1, solved: 2/);
  }
});

test("a wrong jump in a drill is taken back, and the winning one is played out", async (t) => {
  const player = await open(t, { reducedMotion: "no-preference" });
  await player.press("boards", "collection");
  await player.click('[data-shelf="practice"]');
  await player.click('[data-place="drill/winning-jump"]');
  await player.press("hint");
  const { hint, jumps, picture } = player.rust.view.screen;
  const wrong = jumps.find(({ from, to }) => from !== hint.from || to !== hint.to);
  await player.tap(wrong.from);
  await player.keys("Escape");
  assert.deepEqual([await state(player), await player.holes("[data-in-hand]")], [null, []]);
  await player.tap(wrong.from, wrong.to);
  assert.equal(await state(player), "wrong");
  await player.press("rewind");
  assert.deepEqual(await player.holes("[data-marble]"), picture.marbles);
  await player.tap(hint.from, hint.to);
  await player.page.waitForFunction(
    () =>
      document.querySelectorAll('[data-replay="empty"]').length > 3 &&
      document.querySelectorAll('[data-replay="marble"]').length === 1,
  );
});
