import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { KEYS, launch } from "../support/app.js";
import { appFolder, bergholt, deadEnd, frenchLine, triangleLine } from "../support/places.js";
import { until } from "../support/processes.js";

function seconds(clock) {
  return clock.split(":").reduce((total, part) => total * 60 + Number(part), 0);
}

test("Bergholt's line, tapped, is Perfect in 18 moves", async (t) => {
  const app = await launch(t, { isAnimated: true });
  await app.play(bergholt);
  assert.equal(await app.text('[data-grade="perfect"]'), "Perfect");
  assert.equal(await app.stat("moves"), "18");
  assert.deepEqual(await app.holes("[data-marble]"), ["d4"]);
});

test("the French line, dragged, is Perfect", async (t) => {
  const app = await launch(t);
  await app.switchTo("french", "challenge");
  for (const [from, to] of frenchLine) await app.drag(from, to);
  await app.find('[data-grade="perfect"]');
  assert.equal(await app.stat("moves"), "20");
});

test("the triangle's line, by keyboard alone, is Perfect", async (t) => {
  const app = await launch(t);
  const focused = () => app.run(() => ({ ...document.activeElement.dataset }));
  const activate = async (name, value) => {
    await until(async () => (await focused())[name] === value || (await app.keys("\uE004")));
    await app.keys(KEYS.enter);
  };
  await activate("action", "boards");
  await activate("board", "triangle");
  await activate("level", "challenge");
  await app.keys(KEYS.up);
  for (const hole of triangleLine.flat()) {
    for (let at = (await focused()).hole; at !== hole; at = (await focused()).hole) {
      if (at[1] !== hole[1]) await app.keys(at[1] < hole[1] ? KEYS.down : "w");
      else await app.keys(at < hole ? "d" : KEYS.left);
    }
    await app.keys(" ");
  }
  await app.find('[data-grade="perfect"]');
  assert.equal(await app.stat("moves"), "10");
});

test("the shortest dead end leaves 26 marbles, and Finish records it", async (t) => {
  const app = await launch(t);
  await app.play(deadEnd);
  assert.equal(await app.text('[data-grade="none"]'), "25 marbles too many");
  await app.press("boards", "stats");
  assert.equal(await app.stat("rounds"), "0");
  await app.press("back", "back", "finish", "boards", "stats");
  assert.deepEqual([await app.stat("rounds"), await app.stat("wins")], ["1", "0"]);
});

test("each refusal has its own sentence in both languages, and moves nothing", async (t) => {
  const app = await launch(t);
  await app.play([
    ["d2", "d4"],
    ["d5", "d3"],
  ]);
  const before = await app.holes("[data-marble]");
  const attempts = [
    ["occupied", "a3", "c3"],
    ["diagonal", "c4", "d5"],
    ["not-in-line", "a3", "d5"],
    ["too-short", "c2", "d2"],
    ["too-far", "d7", "d4"],
    ["too-far", "a4", "d4"],
    ["nothing-to-jump", "d6", "d4"],
  ];
  const sentences = new Set();
  for (const language of ["fr", "en"]) {
    await app.click(
      '[data-action="boards"]',
      '[data-action="settings"]',
      `[data-language="${language}"]`,
    );
    await app.press("back", "back");
    for (const [reason, from, to] of attempts) {
      await app.drag(from, to);
      sentences.add(await app.text(`#status[data-reason="${reason}"]`));
      assert.deepEqual(await app.holes("[data-marble]"), before);
      assert.deepEqual(await app.holes("[data-in-hand]"), [from]);
    }
  }
  assert.equal(sentences.size, 2 * attempts.length);
});

test("a killed round comes back whole, and undoes to its start", async (t) => {
  const app = await launch(t);
  await app.play(bergholt.slice(0, 10));
  await app.press("undo");
  // Only the clock's own ticks can save this much time, since nothing more is pressed.
  const savedMillis = () =>
    Number(
      String(readFileSync(appFolder(app.folder, "saves/state.backup.json"))).match(
        /"millis":(\d+)/,
      )[1],
    );
  const atLeast = savedMillis() + 3000;
  await until(() => savedMillis() >= atLeast);
  const state = async (of) => [
    await of.holes("[data-marble]"),
    await of.stat("marbles"),
    await of.stat("moves"),
  ];
  const before = await state(app);
  await app.kill();

  const again = await launch(t, { folder: app.folder });
  assert.ok(seconds(await again.stat("time")) >= Math.floor(atLeast / 1000));
  assert.deepEqual(await state(again), before);
  await again.keys(..."zzzzzzzzz");
  assert.deepEqual(await again.holes(":not([data-marble])"), ["d4"]);
});

test("the full French board gets a hint, and a lost game is rewound in one tap", async (t) => {
  const app = await launch(t);
  await app.switchTo("french", "challenge");
  await app.press("hint");
  await app.find('#status[data-verdict="target"]');
  assert.deepEqual(await app.holes('[data-hint="to"]'), ["d2"]);

  // A known case, lost with its last jump.
  const lost =
    "f2-d2 c2-e2 d4-d2 b4-d4 d5-d3 d2-d4 b6-b4 f5-d5 f3-d3 e4-c4 c4-c2 g4-e4 b2-d2 d5-b5 e7-e5 e4-e6";
  await app.tap(...lost.split(/[ -]/));
  await app.press("hint");
  await app.find('#status[data-verdict="lost"]');
  await app.press("rewind");
  assert.equal(await app.stat("marbles"), "21");
});
