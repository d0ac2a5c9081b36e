/** What the page itself must get right about days, figures and erasing. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { bergholt, deadEnd, sampleExport } from "../support/places.js";
import { until } from "../support/processes.js";

const open = useBrowser();

test("yesterday's puzzle is offered until it is made up, and its result has stars", async (t) => {
  const player = await open(t);
  await player.press("boards", "daily", "yesterday");
  await player.followHints();
  assert.ok(await player.has('.grade :is([data-stars="2"], [data-stars="3"])'));
  assert.equal(await player.stat("streak"), "1");
  await player.press("boards", "daily");
  assert.equal(await player.has('[data-action="yesterday"]'), false);
});

test("a change of the time zone's offset reaches the game while it stays in view", async (t) => {
  const player = await open(t);
  await player.page.evaluate(() => {
    Date.prototype.getTimezoneOffset = () => -345;
  });
  const offsets = () => player.rust.calls.map(({ intention }) => intention?.utcOffsetMinutes);
  await until(() => offsets().includes(345));
});

test("one loss in 2,500 rounds is not 100%", async (t) => {
  const backup = JSON.parse(sampleExport("backup"));
  const [win, loss] = backup.data.history;
  const wins = Array.from({ length: 2499 }, (_, id) => ({ ...win, id: String(id) }));
  backup.data.history = [loss, ...wins];
  const player = await open(t);
  await player.press("boards", "open");
  await player.page.locator("#pasted").evaluate((field, text) => {
    field.value = text;
  }, JSON.stringify(backup));
  await player.press("paste");
  await player.click('[data-import-as="own-backup"]');
  await player.press("back", "stats");
  await player.click('[data-subject="triangle/challenge"]');
  assert.deepEqual([await player.stat("rounds"), await player.stat("success")], ["2,500", "99%"]);
});

test("erasing leaves no name, pasted text or result on any screen", async (t) => {
  const player = await open(t);
  await player.rush(deadEnd);
  await player.press("finish", "boards", "stats");
  await player.click(".statistics > .danger");
  await player.click("dialog .danger");
  await player.press("back", "back");
  assert.equal(await player.text(".facts"), "");

  await player.rush(bergholt.slice(0, 2));
  await player.press("boards", "stats", "friends");
  await player.press("sign");
  await player.keys(..."Ann", "Enter");
  assert.match(await player.text(".people"), /Ann/);
  await player.press("back", "back", "settings", "open");
  await player.page.fill("#pasted", "Ann");
  await player.press("back", "erase");
  await player.click("dialog .danger");
  await player.press("open");
  assert.equal(await player.page.inputValue("#pasted"), "");
  await player.press("back", "back", "stats", "friends");
  assert.doesNotMatch(await player.text(".people"), /Ann/);
});
