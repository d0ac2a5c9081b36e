/** Presses that come before the game has answered the one before, as on a slow phone. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { deadEnd } from "../support/places.js";

const open = useBrowser();

/** Presses them all in one task, so that no answer can come between. */
async function pressAtOnce(player, ...actions) {
  await player.page.evaluate((actions) => {
    for (const action of actions) document.querySelector(`[data-action="${action}"]`).click();
  }, actions);
  await player.settled();
}

function whereIs({ rust }) {
  return [rust.view.screen.name, rust.board.place];
}

async function openOnDeadEnd(t) {
  const player = await open(t);
  await player.rush(deadEnd);
  return player;
}

test("a double tap on Practise begins one round", async (t) => {
  const player = await openOnDeadEnd(t);
  await player.press("review");
  await pressAtOnce(player, "practise", "practise");
  assert.deepEqual([...whereIs(player), await player.stat("marbles")], ["play", "free", "27"]);
});

test("a press is dropped if its screen has closed or turned before its turn", async (t) => {
  const player = await openOnDeadEnd(t);
  for (const [screen, first, second, shown] of [
    ["review", "back", "practise", "play"],
    ["review", "back", "solution", "play"],
    ["boards", "back", "today", "play"],
    ["review", "solution", "practise", "solution"],
  ]) {
    await player.press(screen);
    await pressAtOnce(player, first, second);
    assert.deepEqual(whereIs(player), [shown, "english/challenge"], `${first}, then ${second}`);
  }
});

test("Review does nothing once an undo just before it has reopened the round", async (t) => {
  const player = await openOnDeadEnd(t);
  await pressAtOnce(player, "undo", "review");
  assert.deepEqual([player.rust.view.screen.name, await player.stat("marbles")], ["play", "27"]);
});

test("My board plays the position with its very last change", async (t) => {
  const player = await open(t);
  await player.setUp("english");
  await player.withAnswersHeld(async () => {
    await player.tapAt(await player.centre("d1"));
    await player.page.click('[data-action="play"]');
  });
  assert.deepEqual(await player.holes(":not([data-marble])"), ["d1"]);
});
