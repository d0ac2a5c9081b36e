import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";

const open = useBrowser();

const state = (player) => player.page.getAttribute(".drill", "data-state");

test("each kind of drill is reached from the lessons, and solved by taps and drags", async (t) => {
  const player = await open(t);
  await player.press("boards", "collection", "lessons");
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
  await player.press("boards", "collection", "lessons", "drill-winning-jump", "hint");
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

test("a position is copied with Undo, and its best line is followed across a restart", async (t) => {
  const player = await open(t);
  await player.press("boards", "solve", "solve-under-way", "clear");
  await player.drag("a4", "g4");
  await player.press("undo");
  assert.deepEqual(await player.holes("[data-marble]"), []);
  await player.tap("d2", "d3", "c4", "g5", "c7", "c1");
  await player.press("undo");
  await player.press("solution");
  assert.match(await player.text(".outcome"), /3 marbles, the fewest possible/);
  await player.followArrow();
  assert.equal(await player.text(".heading"), "Jump 2 of 2");
  await player.rust.kill();

  const later = await open(t, { folder: player.folder });
  await later.press("boards", "solve", "solve-continue");
  assert.equal(await later.text(".heading"), "Jump 2 of 2");
  await later.press("step-on", "step-back");
  await later.keys("ArrowRight");
  assert.equal((await later.holes("[data-marble]")).length, 3);
});

test("a full board's empty hole and last hole are chosen, and the solution ends there", async (t) => {
  const player = await open(t);
  await player.press("boards", "solve", "solve-full");
  await player.page.getByRole("combobox").selectOption("french");
  await player.settled();
  await player.tap("d4");
  assert.match(await player.text("#status"), /impossible/);
  assert.equal((await player.holes("[data-marked]")).length, 16);
  await player.tap("c1");
  assert.deepEqual(await player.holes("[data-ending]"), ["e1", "b4", "e4", "e7"]);
  await player.choose("Target");
  await player.tap("e4", "d4");
  await player.press("solution");
  await player.keys(...Array(35).fill("ArrowRight"));
  assert.deepEqual(await player.holes("[data-marble]"), ["e4"]);
  await player.press("back");
  assert.deepEqual(await player.holes("[data-target]"), ["e4"]);
});

test("the cross's solution by blocks outlines each block in turn", async (t) => {
  const player = await open(t);
  await player.press("boards", "solve", "solve-blocks");
  assert.deepEqual(await player.holes("[data-block]"), ["e2", "e3", "e4"]);
  await player.press("step-on", "step-on", "step-on");
  assert.deepEqual(await player.holes("[data-block]"), ["c5", "d5", "e5"]);
});
