/** Keeping the player's progress where the browser may erase it. An iPhone is played by its name alone. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../support/host.js";
import { deadEnd, jumpsOf, sampleExport } from "../support/places.js";
import { visit } from "../support/web.js";

const host = await serve();
const IPHONE =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148";
const SAFARI = `${IPHONE} Safari/604.1`;
const permissions = ["clipboard-read", "clipboard-write"];

const runsFirst =
  (script) =>
  ({ page }) =>
    page.addInitScript(script);
const onHomeScreen = runsFirst(() => Object.assign(navigator, { standalone: true }));

async function win(player) {
  await player.press("boards", "collection");
  await player.choose("Classics");
  await player.goTo("collection/cross");
  await player.play(jumpsOf("d3-b3 d5-d3 e3-c3 b3-d3 d2-d4"));
}

test("Safari offers the Home Screen from the first win on, and two presses carry the progress there", async (t) => {
  const safari = await visit(t, host.url, { userAgent: SAFARI, permissions });
  await safari.press("boards", "settings");
  assert.equal(await safari.has('[data-action="install"]'), false, "there is nothing to move");
  await safari.press("back", "back");
  await safari.play(deadEnd);
  await safari.press("finish");
  assert.equal(await safari.has(".offer"), false);
  await win(safari);
  await safari.page.reload();
  await safari.ready();
  assert.match(await safari.text(".offer"), /safer on the Home Screen/);
  await safari.press("install");
  assert.match(await safari.text("dialog"), /is copied.+Add to Home Screen/);
  const copied = await safari.page.evaluate(() => navigator.clipboard.readText());
  await safari.click("dialog [data-cancels]");
  await safari.press("decline");
  await safari.page.reload();
  await safari.ready();
  assert.equal(await safari.has(".offer"), false);
  await safari.press("boards", "settings");
  assert.match(await safari.text("[data-saves]"), /may erase/);
  assert.equal(await safari.text("[data-last-backup]"), "Never", "a move is no backup");
  await safari.press("copy-backup");
  await safari.page.getByText("Copied, ready").waitFor();
  assert.match(await safari.text("[data-last-backup]"), /\d{4}/);

  const app = await visit(t, host.url, { userAgent: IPHONE, permissions, prepare: onHomeScreen });
  const bring = async (text) => {
    await app.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await app.press("bring-progress");
  };
  await bring("a shopping list");
  await app.page.getByText("Your progress is not on the clipboard").waitFor();
  await app.click("dialog [data-cancels]");
  await bring(copied);
  await app.page.waitForSelector(".offer", { state: "hidden" });
  assert.match(await app.text("dialog"), /imported: 1 new round/);
  await app.click("dialog [data-cancels]");
  await app.press("boards", "stats");
  await app.click('[data-subject="puzzles"]');
  assert.equal(await app.stat("stars"), "3");
  await app.click('[data-subject="english/challenge"]');
  assert.equal(await app.stat("rounds"), "1");
  await app.press("back", "settings");
  assert.match(await app.text("[data-saves]"), /safe here/);
  assert.deepEqual(
    [await app.text("[data-last-backup]"), await app.has('[data-action="install"]')],
    ["Never", false],
  );
});

test("on the Home Screen the offer outlasts a first win, and goes once the progress has come", async (t) => {
  const app = await visit(t, host.url, { userAgent: IPHONE, permissions, prepare: onHomeScreen });
  await win(app);
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), sampleExport("backup"));
  await app.press("bring-progress");
  await app.choose("Import as mine");
  await app.press("back");
  assert.deepEqual([await app.has(".play"), await app.has(".offer")], [true, false]);
});

test("another app's browser is not told to install, which it cannot", async (t) => {
  const player = await visit(t, host.url, { userAgent: `${IPHONE} Instagram 300.0`, permissions });
  await win(player);
  await player.press("install");
  assert.match(await player.text("dialog"), /open the page in your usual browser/);
  assert.doesNotMatch(await player.text("body > main"), /Home Screen/);
});

for (const persists of [false, true]) {
  test(`a browser with its own prompt is ${persists ? "left alone if it keeps" : "offered it if it may erase"} the saves`, async (t) => {
    const player = await visit(t, host.url);
    await player.page.evaluate((persists) => {
      navigator.storage.persist = async () => persists;
      const prompt = async () => Object.assign(window, { hasPrompted: true });
      window.dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    }, persists);
    await win(player);
    assert.equal(await player.has(".offer"), !persists);
    if (persists) await player.press("boards", "settings");
    await player.press("install");
    assert.deepEqual(
      [await player.page.evaluate(() => window.hasPrompted), await player.has(".offer")],
      [true, false],
    );
  });
}

test("a link that opens in Safari is carried to the Home Screen by the clipboard", async (t) => {
  const link = `${host.url}#MS1-0070-0442-0000-01JD-NM90`;
  const safari = await visit(t, link, { userAgent: SAFARI, permissions });
  await safari.press("carry-link");
  assert.match(await safari.text("dialog"), /link is copied/);
  assert.equal(await safari.page.evaluate(() => navigator.clipboard.readText()), link);
  await safari.click("dialog [data-cancels]");
  await safari.press("boards", "open", "read-clipboard");
  assert.match(await safari.text(".preview"), /3 marbles/);
});
