import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { compressedSizes } from "../support/host.js";
import { coveredHoles, enlargeText, layoutFaults } from "../support/layout.js";
import { bergholt, deadEnd, isFullRun, root } from "../support/places.js";
import { WAYS_FROM_A_RESULT } from "../support/tour.js";

const open = useBrowser();

for (const [width, height] of [
  [320, 360],
  [320, 568],
  [360, 640],
  [390, 844],
  [568, 320],
]) {
  test(`at ${width}×${height} the board and the buttons keep their places through a round`, async (t) => {
    const player = await open(t, { width, height, locale: "fr" });
    const placesOf = (selector) =>
      player.page.$$eval(selector, (all) =>
        JSON.stringify(all.map((element) => element.getBoundingClientRect())),
      );
    const [board, buttons] = [".stage > .board", ".tool, .chooser"];
    const before = [await placesOf(board), await placesOf(buttons)];
    for (const step of [
      () => player.tap("a3"),
      () => player.tap("d4"),
      () => player.rush(bergholt.slice(0, 11)),
      () => player.press("hint"),
      () => player.press("pause"),
      () => player.press("pause", "undo", "redo"),
    ]) {
      await step();
      assert.deepEqual([await placesOf(board), await placesOf(buttons)], before, String(step));
    }
    await player.rush(bergholt.slice(11));
    assert.equal(await placesOf(buttons), before[1]);
    const atTheEnd = await placesOf(board);
    assert.equal(atTheEnd === before[0], height > 360 || width > height);
    await player.press("restart");
    await player.rush(deadEnd);
    await player.press("hint");
    assert.equal(await placesOf(board), atTheEnd);
  });
}

test("no screen with a board scrolls, on a phone, a tablet or a desktop, either way up", async (t) => {
  const player = await open(t, { locale: "fr" });
  const sizes = ["360×640", "390×844", "430×932", "768×1024", "720×1280", "800×1280", "1080×1920"]
    .map((size) => size.split("×").map(Number))
    .flatMap((sides) => [sides, [...sides].reverse()]);
  const found = [];
  await player.rush(deadEnd);
  for (const path of [[], ["review"], ["back", "boards", "solve", "editor"]]) {
    await player.press(...path);
    for (const [width, height] of sizes) {
      await player.page.setViewportSize({ width, height });
      for (const fault of await player.page.evaluate(layoutFaults, false))
        found.push(`${player.rust.view.screen.name} at ${width}×${height}: ${fault}`);
    }
  }
  assert.deepEqual(found, []);
});

test("at 360×640 every hole of every board has the largest target that fits", async (t) => {
  const player = await open(t, { width: 360, height: 640 });
  for (const { name, shape } of player.rust.staticData.boards) {
    await player.switchTo(name, "challenge");
    const across = Math.max(...shape.holes.map(([, x]) => x)) + 1;
    const { width, height } = await player.page.locator("[data-hole]").first().boundingBox();
    assert.ok(Math.min(width, height) >= (across <= 7 ? 44 : 308 / across), `${name}: ${width}`);
  }
});

test("enlarged text neither shrinks the board nor hides Undo, Hint and Restart", async (t) => {
  const player = await open(t, { width: 320, height: 568, locale: "de" });
  const { page } = player;
  const holeWidth = async () => (await page.locator("[data-hole]").first().boundingBox()).width;
  const usual = await holeWidth();
  assert.ok(usual >= 32, `${usual}`);
  // A browser enlarges the root's font, and Android every text.
  const byRoot = (factor) => document.documentElement.style.setProperty("font-size", `${factor}em`);
  for (const jumps of [deadEnd.slice(0, 1), deadEnd.slice(1)]) {
    await player.rush(jumps);
    for (const enlarge of [byRoot, enlargeText]) {
      for (const factor of [1.5, 2, 1]) {
        await page.evaluate(enlarge, factor);
        assert.equal(await holeWidth(), usual);
        const tools = await page.locator(".tools").boundingBox();
        const lowest = await page.locator('[data-hole="d7"]').boundingBox();
        assert.ok(
          tools.y + tools.height <= 568 && lowest.y + lowest.height <= tools.y,
          `${factor}`,
        );
      }
    }
  }
});

test("nothing covers a hole: no captured marble, no name and no badge", async (t) => {
  const player = await open(t, { width: 360, height: 640 });
  await player.press("hint");
  await player.rush(bergholt);
  assert.deepEqual(await player.page.evaluate(coveredHoles), []);
  await player.page.setViewportSize({ width: 568, height: 320 });
  await player.press("boards", "settings");
  await player.choose("Hole names", "switch");
  await player.press("back", "back");
  for (const board of ["wiegleb", "square", "hexagon"]) {
    await player.switchTo(board, "challenge");
    await player.rushHints(20);
    assert.deepEqual(await player.page.evaluate(coveredHoles), [], board);
  }
});

test("in landscape the board takes the full height, and the buttons can be on the left", async (t) => {
  const player = await open(t, { width: 844, height: 390 });
  const box = (selector) => player.page.locator(selector).boundingBox();
  const areButtonsLeft = async () => (await box(".tools")).x < (await box(".stage")).x;
  for (const [width, height] of [
    [844, 390],
    [568, 320],
  ]) {
    await player.page.setViewportSize({ width, height });
    assert.ok((await box(".stage > .board")).height >= height - 8, `${width}×${height}`);
  }
  assert.equal(await areButtonsLeft(), false);
  await player.press("boards", "settings");
  await player.click('[data-setting="buttonsOnLeft"]');
  await player.press("back", "back");
  assert.equal(await areButtonsLeft(), true);
});

test("at most seven controls are in view during a round", async (t) => {
  const player = await open(t, { seed: 1 });
  const controls = () => player.page.locator("button:visible:not([data-hole])").count();
  assert.equal(await controls(), 7);
  await player.switchTo("english", "standard");
  const seen = new Set();
  while (player.rust.board.allowed.jump) {
    const { from, to } = player.rust.board.jumps[0];
    await player.rush([[from, to]]);
    for (const action of ["undo", "hint"]) {
      await player.press(action);
      seen.add(await controls()).add(player.rust.board.status.verdict);
    }
    await player.keys("y");
  }
  assert.ok(seen.has("lost") && seen.has(7) && !seen.has(8), [...seen].join());
});

test("Home has its four things and the round last played in view at 360×640", async (t) => {
  const player = await open(t, { width: 360, height: 640, locale: "de" });
  await player.rush(bergholt.slice(0, 1));
  await player.press("boards");
  const ways = ["today", "collection", "solve"].map((action) => `[data-action="${action}"]`);
  for (const selector of [...ways, '[data-level="easy"]', '.row[data-place="english/challenge"]']) {
    const { y, height } = await player.page.locator(selector).boundingBox();
    assert.ok(y >= 0 && y + height <= 640, selector);
  }
});

test("every control stays inside the safe area", async (t) => {
  const player = await open(t, { width: 844, height: 390 });
  await player.cdp.send("Emulation.setSafeAreaInsetsOverride", {
    insets: { left: 59, right: 59, top: 24, bottom: 21 },
  });
  for (const control of await player.page.locator("button:visible").all()) {
    const { x, y, width, height } = await control.boundingBox();
    assert.ok(x >= 59 && x + width <= 844 - 59 && y >= 24 && y + height <= 390 - 21);
  }
});

test("with text at 200% every button can still be reached", async (t) => {
  const player = await open(t, { width: 320, height: 568, locale: "fr" });
  await player.rush(deadEnd);
  await player.page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  const reachAll = async () => {
    for (const control of await player.page
      .locator("button:visible:enabled:not([data-hole], [aria-disabled=true])")
      .all()) {
      await control.click({ trial: true });
      const { x, width } = await control.boundingBox();
      assert.ok(x >= 0 && x + width <= 320, await control.textContent());
    }
  };
  await reachAll();
  // The tour checks the same of every screen, by its boxes alone.
  for (const path of [["boards"], ...WAYS_FROM_A_RESULT.slice(0, isFullRun ? undefined : 1)]) {
    await player.press(...path);
    await reachAll();
    await player.press(...path.map(() => "back"));
  }
});

test("the page's own files, with the browser shell's, come to less than 200 kB compressed", () => {
  const folders = ["ui", "src-tauri/web/site"].map((folder) => compressedSizes(join(root, folder)));
  assert.ok(
    folders.flatMap((sizes) => [...sizes.values()]).reduce((sum, size) => sum + size) < 200_000,
  );
});
