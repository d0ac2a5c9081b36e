import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { seeded } from "../support/random.js";

const open = useBrowser();
const KEYS = [..."zzyyuhhrpp wasd", "Enter", "Escape", "Escape", "Tab", "ArrowUp", "ArrowLeft"];

test("after 2,000 random taps, drags and keys the page shows exactly what Rust holds", async (t) => {
  const player = await open(t, { width: 360, height: 640 });
  const { page, rust } = player;
  const below = seeded(2026);
  const pick = (choices) => choices[below(choices.length)];
  const anywhere = () => ({ x: below(360), y: below(640) });
  const gesture = (start, end, finish = "End") => [
    player.touch("Start", start),
    ...(end ? [player.touch("Move", end)] : []),
    player.touch(finish),
  ];

  for (let batch = 0; batch < 40; batch++) {
    // Stray taps keep below the header, whose buttons all lead away from the board.
    const places = Object.fromEntries(
      await Promise.all(
        (await player.holes("")).map(async (hole) => [hole, await player.centre(hole)]),
      ),
    );
    const hole = () => pick(Object.values(places));
    for (let input = 0; input < 50; input++) {
      const legal = pick(rust.board.jumps);
      const [from, to] =
        legal && places[legal.from] && places[legal.to]
          ? [places[legal.from], places[legal.to]]
          : [hole(), hole()];
      const inputs = [
        () => gesture(hole()),
        () => gesture(to),
        () => [...gesture(from), ...gesture(to)],
        () => gesture(from, to),
        () => gesture(hole(), anywhere(), pick(["End", "Cancel"])),
        () => gesture({ x: below(360), y: 540 + below(90) }),
        () => [page.keyboard.press(pick(KEYS))],
        () => [page.keyboard.press(pick(KEYS))],
      ];
      await Promise.all(pick(inputs)());
    }
    // Stray keys may have opened any number of screens, and the last Escape empties the hand.
    await player.settled();
    for (let left = await page.evaluate(() => history.state?.length ?? 0); left >= 0; left--)
      await player.keys("Escape");
    const play = rust.board;
    assert.deepEqual(await player.holes("[data-marble]"), play.picture.marbles);
    assert.deepEqual(await player.holes('[data-hint="to"]'), play.hint ? [play.hint.to] : []);
    assert.deepEqual(await player.holes(":is([data-dragged], [data-landing], [data-in-hand])"), []);
    assert.equal(await page.locator('.marble[style*="transform"]').count(), 0);
    assert.equal(await page.locator(".tray > .marble").count(), play.picture.captured);
    assert.equal(await player.stat("moves"), String(play.moves));
    await player.switchTo(
      pick(["english", "french", "triangle"]),
      pick(["easy", "standard", "challenge"]),
    );
  }
  assert.ok(rust.calls.filter(({ intention }) => intention?.type === "jump").length > 200);
});
