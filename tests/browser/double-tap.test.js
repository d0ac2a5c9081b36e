/**
 * Double taps, as real touch events. Each carries its own time, so that a slow machine cannot
 * stretch the gap between the two.
 */

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { useBrowser } from "../support/browser.js";
import { bergholt, deadEnd, newFolder } from "../support/places.js";
import { seasonedFolder, tour } from "../support/tour.js";

const open = useBrowser();
const GAPS_MS = [80, 180, 280];

/** Runs in the page. Controls that differ only in which puzzle or day they stand for are one kind. */
function controlKinds() {
  const root = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const all = root.querySelectorAll(
    ":is(button:enabled, summary):not([data-hole], [data-repeats])",
  );
  return [...all]
    .filter((control) => control.checkVisibility())
    .map((control) => {
      const { action, ...data } = control.dataset;
      const hooks = Object.keys(data).filter((name) => name !== "kind");
      const kind =
        action ?? (hooks.join() || control.className + control.textContent.replace(/\d/g, ""));
      control.dataset.kind = control.matches("summary") ? "summary" : kind;
      return control.dataset.kind;
    });
}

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

/** What the page has asked of the game, and what it shows by itself. */
async function outcome(player) {
  await player.settled();
  const shown = await player.page.$$eval("[open], [data-in-hand], [aria-pressed=true]", (all) =>
    all.map((element) => element.textContent.slice(0, 20)),
  );
  return JSON.stringify([player.rust.calls.length, shown]);
}

test("a double tap on any control of any screen does what one tap does", async (t) => {
  const guide = await open(t, { folder: await seasonedFolder(), reducedMotion: "reduce" });
  const player = await open(t, { reducedMotion: "reduce" });
  const [tried, found] = [new Set(), []];
  await tour(guide, async (stop, comeBack) => {
    const screen = guide.rust.view.screen.name;
    const trail = await guide.page.evaluate(() => history.state);
    for (const kind of await guide.page.evaluate(controlKinds)) {
      if (tried.has(`${screen} ${kind}`)) continue;
      tried.add(`${screen} ${kind}`);
      const folder = newFolder();
      cpSync(guide.folder, folder, { recursive: true });
      await player.reopen(folder, trail);
      await comeBack?.(player);
      if (!(await player.page.evaluate(controlKinds)).includes(kind)) {
        found.push(`${stop}: ${kind} is gone after a relaunch, so the stop needs a way back`);
        continue;
      }

      const point = await centreOf(player, `[data-kind="${kind}"]`);
      const first = Date.now();
      await player.tapAt(point, first);
      const afterOne = await outcome(player);
      for (const gap of GAPS_MS) {
        await player.tapAt(point, first + gap);
        if ((await outcome(player)) !== afterOne) found.push(`${stop}: ${kind} at ${gap} ms`);
      }
    }
  });
  t.diagnostic(`${tried.size} kinds of control`);
  assert.deepEqual(found, []);
  assert.ok(tried.size > 80);
});

for (const gap of GAPS_MS) {
  test(`at ${gap} ms Play again and Pause act once, and Undo, Redo and the board twice`, async (t) => {
    const player = await open(t);
    await player.play(bergholt);
    await doubleTap(player, '[data-action="restart"]', gap);
    assert.deepEqual([player.rust.board.isHelped, player.rust.board.hint], [false, null]);
    assert.equal(player.rust.calls.filter((it) => it.intention.type === "restart").length, 1);

    await player.play(deadEnd);
    await doubleTap(player, '[data-action="undo"]', gap);
    assert.equal(await player.stat("marbles"), "28");
    await doubleTap(player, '[data-hole="c1"]', gap);
    assert.deepEqual(await player.holes("[data-in-hand]"), []);
    for (let twice = 0; twice < 2; twice++) await doubleTap(player, '[data-action="redo"]', gap);
    assert.deepEqual([player.rust.view.screen.name, await player.stat("marbles")], ["play", "26"]);

    await player.press("undo");
    await doubleTap(player, '[data-action="pause"]', gap);
    assert.equal(player.rust.board.isPaused, true);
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
