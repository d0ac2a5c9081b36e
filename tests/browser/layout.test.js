import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { useBrowser } from "../support/browser.js";
import { deadEnd, root } from "../support/places.js";
import { seasonedFolder, tour } from "../support/tour.js";

const open = useBrowser();

/** What scrolls sideways, or at all on a screen with a board in play, and what is cut or covered. */
function faults() {
  const found = [];
  for (const element of document.querySelectorAll(".play, .sheet-scroll")) {
    if (element.scrollWidth > element.clientWidth) found.push("scrolls sideways");
    if (element.matches(".play") && element.scrollHeight > element.clientHeight)
      found.push("scrolls");
  }
  const message = document.querySelector(".message");
  if (message && message.scrollHeight > message.clientHeight + 2)
    found.push("the message overflows");
  return found;
}

for (const [width, height] of [
  [320, 568],
  [568, 320],
]) {
  test(`at ${width}×${height} nothing overflows, in the longer language, and the board never shifts`, async (t) => {
    const player = await open(t, { width, height, locale: "fr", folder: await seasonedFolder() });
    const places = new Set();
    await tour(player, async (stop) => {
      assert.deepEqual(await player.page.evaluate(faults), [], stop);
      if (await player.has('[data-action="hint"]'))
        places.add(JSON.stringify(await player.page.locator(".stage > .board").boundingBox()));
    });
    assert.equal(places.size, 1, [...places].join());
  });
}

test("no screen with a board scrolls, on a phone, a tablet or a desktop, either way up", async (t) => {
  const player = await open(t, { locale: "fr" });
  const sizes = ["360×640", "390×844", "430×932", "768×1024", "720×1280", "800×1280", "1080×1920"]
    .map((size) => size.split("×").map(Number))
    .flatMap((sides) => [sides, [...sides].reverse()]);
  const found = [];
  await player.play(deadEnd);
  for (const path of [[], ["review"], ["back", "boards", "editor"]]) {
    await player.press(...path);
    for (const [width, height] of sizes) {
      await player.page.setViewportSize({ width, height });
      for (const fault of await player.page.evaluate(faults))
        found.push(`${player.rust.view.screen.name} at ${width}×${height}: ${fault}`);
    }
  }
  assert.deepEqual(found, []);
});

test("at 360×640 every hole of every board has the largest target that fits", async (t) => {
  const player = await open(t, { width: 360, height: 640 });
  for (const { name, holes } of player.rust.staticData.boards) {
    await player.switchTo(name, "challenge");
    const across = Math.max(...holes.map(({ x }) => x)) - Math.min(...holes.map(({ x }) => x)) + 1;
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
  await player.play(deadEnd);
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
    ["share"],
    ["review"],
    ...ways,
  ]) {
    await player.press(...path);
    await reachAll();
    await player.press(...path.map(() => "back"));
  }
});

test("the UI's files come to less than 150 KB compressed", () => {
  const paths = readdirSync(join(root, "ui"), { recursive: true }).map((name) =>
    join(root, "ui", name),
  );
  const sizes = paths
    .filter((path) => statSync(path).isFile())
    .map((path) => gzipSync(readFileSync(path)).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) < 150_000);
});
