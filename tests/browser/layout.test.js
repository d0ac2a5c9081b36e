import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { compressedSizes } from "../support/host.js";
import { layoutFaults } from "../support/layout.js";
import { bergholt, deadEnd, root } from "../support/places.js";

const open = useBrowser();

for (const [width, height] of [
  [320, 360],
  [320, 568],
  [390, 844],
  [568, 320],
]) {
  test(`at ${width}×${height} the board and the buttons keep their places through a round`, async (t) => {
    const player = await open(t, { width, height, locale: "fr" });
    const placesOf = (selector) =>
      player.page.$$eval(selector, (all) =>
        JSON.stringify(all.map((element) => element.getBoundingClientRect())),
      );
    const [board, buttons] = [".stage > .board", ".tool, .play > header button, .scores button"];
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
  });
}

test("no screen with a board scrolls, on a phone, a tablet or a desktop, either way up", async (t) => {
  const player = await open(t, { locale: "fr" });
  const sizes = ["360×640", "390×844", "430×932", "768×1024", "720×1280", "800×1280", "1080×1920"]
    .map((size) => size.split("×").map(Number))
    .flatMap((sides) => [sides, [...sides].reverse()]);
  const found = [];
  await player.rush(deadEnd);
  for (const path of [[], ["review"], ["back", "boards", "editor"]]) {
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
  const ways = ["daily", "collection", "lessons", "editor"].map((way) => ["boards", way]);
  for (const path of [
    ["boards"],
    ["settings"],
    ["stats"],
    ["help"],
    ["share-round"],
    ["review"],
    ...ways,
  ]) {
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
