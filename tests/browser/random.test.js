import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { isFullRun } from "../support/places.js";
import { seeded } from "../support/random.js";

const open = useBrowser();
const SEED = Number(process.env.MARBLE_SEED ?? 2026);
const KEYS = [..."zzyyuhhrpp wasd", "Enter", "Escape", "Escape", "Tab", "ArrowUp", "ArrowLeft"];

/**
 * Plays batches of 50 inputs, and returns what the page asked of the game. The seed decides the
 * deals, the inputs and the time between them. Inputs come in bursts, during which the game's
 * answers are held back, so that they race in the same way at every run.
 */
async function playAtRandom(t, seed, batches) {
  const player = await open(t, { width: 360, height: 640, seed });
  const below = seeded(seed);
  const pick = (choices) => choices[below(choices.length)];
  // Ahead of the real clock, so that nothing depends on that.
  let time = Date.now() + 3_600_000;
  const gesture = async (start, end, finish = "End") => {
    time += pick([60, 200, 700]);
    await player.touchAt(time, "Start", start);
    if (end) await player.touchAt(time, "Move", end);
    await player.touchAt(time, finish);
  };

  for (let batch = 0; batch < batches; batch++) {
    const places = new Map();
    for (const hole of await player.holes("")) places.set(hole, await player.centre(hole));
    const hole = () => pick([...places.values()]);
    for (let burst = 0; burst < 10; burst++) {
      const { jumps } = player.rust.board;
      await player.withAnswersHeld(async () => {
        for (let input = 0; input < 5; input++) {
          const legal = pick(jumps);
          const [from, to] = [places.get(legal?.from) ?? hole(), places.get(legal?.to) ?? hole()];
          await pick([
            () => gesture(hole()),
            () => gesture(to),
            () => gesture(from).then(() => gesture(to)),
            () => gesture(from, to),
            () => gesture(hole(), { x: below(360), y: below(640) }, pick(["End", "Cancel"])),
            // Stray taps keep below the header, whose buttons all lead away from the board.
            () => gesture({ x: below(360), y: 540 + below(90) }),
            () => player.page.keyboard.press(pick(KEYS)),
            () => player.page.keyboard.press(pick(KEYS)),
          ])();
        }
      });
    }
    await assertPageShowsTheGame(player);
    const board = pick(["english", "french", "triangle"]);
    await player.switchTo(board, pick(["easy", "standard", "challenge"]));
  }
  return player.rust.calls.map(({ intention }) => intention);
}

async function assertPageShowsTheGame(player) {
  const { page, rust } = player;
  // Stray keys may have opened any number of screens, and the last Escape empties the hand.
  for (let left = await page.evaluate(() => history.state?.length ?? 0); left >= 0; left--)
    await player.keys("Escape");
  const play = rust.board;
  assert.deepEqual(await player.holes("[data-marble]"), play.picture.marbles);
  assert.deepEqual(await player.holes('[data-hint="to"]'), play.hint ? [play.hint.to] : []);
  assert.deepEqual(await player.holes(":is([data-dragged], [data-landing], [data-in-hand])"), []);
  assert.equal(await page.locator('.marble[style*="transform"]').count(), 0);
  assert.equal(await page.locator(".tray > .marble").count(), play.picture.captured.length);
  assert.equal(await player.stat("moves"), String(play.moves));
}

const BATCHES = isFullRun ? 40 : 4;

test(`after ${BATCHES * 50} random inputs the page shows what Rust holds (MARBLE_SEED=${SEED})`, async (t) => {
  const asked = await playAtRandom(t, SEED, BATCHES);
  assert.ok(asked.filter(({ type }) => type === "jump").length > BATCHES * 5);

  const again = await playAtRandom(t, SEED, Math.ceil(BATCHES / 8));
  assert.deepEqual(again, asked.slice(0, again.length), "the same seed gave another run");
});
