/** The board component on drawn shapes. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { drawnPuzzles } from "../support/any-board.js";
import { useBrowser } from "../support/browser.js";

const open = useBrowser();
const ISLANDS = "[square oox3oo 0 3o 7oox o / any]";
const TOWER = "[square oo oo ox oo oo oo oo oo oo oo / any]";

async function paste(player, text) {
  await player.press("boards", "open");
  await player.page.fill("#pasted", text);
  await player.press("paste", "open-paste");
}

function boxes(player, selector) {
  return player.page.$$eval(selector, (all) =>
    all.map((it) => it.getBoundingClientRect().toJSON()),
  );
}

test("arrow keys reach every hole, across gaps", async (t) => {
  const player = await open(t);
  await paste(player, ISLANDS);
  const [seen, waiting] = [new Set(), ["a1"]];
  for (const from of waiting) {
    for (const key of ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]) {
      await player.page.focus(`[data-hole="${from}"]`);
      await player.page.keyboard.press(key);
      const to = await player.page.evaluate(() => document.activeElement.dataset.hole);
      if (!seen.has(to)) waiting.push(to);
      seen.add(to);
    }
  }
  assert.deepEqual([...seen].sort(), (await player.holes("")).sort());
});

test("a diagonal jump is dragged, and only a board that allows them has lines cut in it", async (t) => {
  const player = await open(t);
  assert.equal(await player.has(".grooves"), false);
  await paste(player, drawnPuzzles.diagonals);
  await player.drag("d2", "d4");
  await player.drag("b4", "d2");
  assert.deepEqual(await player.holes(":not([data-marble])"), ["c3", "d3", "b4"]);
  assert.equal(await player.has(".grooves"), true);
});

test("a pattern's holes are ringed, and a screen reader is told of them", async (t) => {
  const player = await open(t);
  await paste(player, drawnPuzzles.pattern);
  assert.equal((await player.holes("[data-pattern]")).join(" "), "d1 b2 f2 c4 e4 b6 f6 d7");
  const name = await player.page.getAttribute('[data-hole="d1"]', "aria-label");
  assert.equal(name, "d1, marble, pattern");
});

test("every slab holds its holes, and fills the room one way or the other", async (t) => {
  const player = await open(t);
  for (const text of [...Object.values(drawnPuzzles), ISLANDS, TOWER]) {
    await paste(player, text);
    for (const [width, height] of [
      [320, 568],
      [844, 390],
    ]) {
      await player.page.setViewportSize({ width, height });
      const [[stage], [slab]] = [await boxes(player, ".stage"), await boxes(player, ".wood")];
      const isInside = (box, around) =>
        ["left", "top"].every((side) => box[side] >= around[side] - 1) &&
        ["right", "bottom"].every((side) => box[side] <= around[side] + 1);
      assert.ok(
        isInside(slab, stage) && isInside(stage, { left: 0, top: 0, right: width, bottom: height }),
        text,
      );
      assert.ok(
        (await boxes(player, "[data-hole]")).every((hole) => isInside(hole, slab)),
        text,
      );
      assert.ok(Math.max(slab.width / stage.width, slab.height / stage.height) > 0.93, text);
    }
  }
});
