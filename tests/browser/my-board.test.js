import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { jumpsOf } from "../support/places.js";

const open = useBrowser();
const PHONE = { width: 360, height: 640 };

test("the owner of a French board learns why the centre fails, and a first stage by heart", async (t) => {
  const player = await open(t, PHONE);
  await player.setUp("french");
  assert.match(await player.text("#status"), /nobody can win with the centre empty/);
  await player.tap("d4");
  assert.ok(await player.has('#status[data-verdict="lost"]'));
  await player.press("why");
  assert.match(await player.text("dialog"), /12, 12 and 12/);
  await player.keys("Escape", "z");
  await player.press("solution");
  await player.keys(...Array(4).fill("ArrowRight"));
  assert.deepEqual(await player.holes("[data-block]"), ["d2", "d3", "d4"]);
  await player.keys(...Array(31).fill("ArrowRight"));
  assert.deepEqual(await player.holes("[data-marble]"), ["d6"]);

  await player.choose("Learn it");
  for (let jump = 0; jump < 4; jump++) await player.followArrow();
  await player.press("next");
  assert.deepEqual(await player.holes("[data-hint]"), []);
  await player.play(jumpsOf("b2-d2 c4-c2 a3-c3 c2-c4"));
  assert.equal(await player.text("#status"), "You know this stage.");
  await player.page.goBack();
  await player.page.waitForSelector(".solution");
});

test("a heart is drawn with a mirror, kept under a name, and won", async (t) => {
  const player = await open(t, PHONE);
  await player.press("boards", "solve", "editor", "mirror");
  for (const [from, to] of jumpsOf("c2-d2 b3-e3 b4-e4 c5-e5 d6-e6")) await player.drag(from, to);
  await player.tap("e7");
  assert.equal((await player.holes("[data-marble]")).length, 27);
  await player.press("empty-hole");
  await player.tap((await player.holes("[data-marked]"))[0]);
  assert.equal(await player.text(".heading"), "It can be won");
  await player.press("keep");
  await player.keys(..."<b>zH", "Enter");
  await player.press("play");
  await player.rushHints();
  assert.match(await player.text("h1"), /<b>zH/);
  assert.ok(await player.has('.play [data-stars="2"]'));
});

test("the solution of a numbered triangle of ten is given in its numbers", async (t) => {
  const player = await open(t, PHONE);
  await player.press("boards", "solve");
  await player.choose(/10 holes/);
  await player.press("numbers", "solution");
  assert.match(await player.text("#status"), /^Jump from 7 over 4 to 2\./);
  await player.press("play-from-here");
  assert.match(await player.page.getAttribute('[data-hole="d4"]', "aria-label"), /^10, marble/);
  await player.switchTo("triangle", "easy");
  assert.ok(!(await player.has(".board[data-numbers]")));
});

test("a position is copied by touch and by keys, and its line is followed across a restart", async (t) => {
  const player = await open(t);
  await player.setUp("english");
  await player.press("clear");
  await player.drag("a4", "g4");
  assert.equal((await player.holes("[data-marble]")).length, 7);
  await player.press("undo");
  await player.tap("c4", "g5", "c7");
  await player.page.focus('[data-hole="d4"]');
  await player.keys("ArrowUp", "Enter", "ArrowUp", " ");
  await player.press("solution");
  assert.match(await player.text(".outcome"), /At best: 3 marbles/);
  await player.followArrow();
  await player.rust.kill();

  const later = await open(t, { folder: player.folder });
  await later.press("boards", "solve", "carry-on");
  assert.equal(await later.text(".heading"), "Jump 2 of 2");
});
