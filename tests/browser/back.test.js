/** The browser's Back, which is also Android's. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { sampleExport } from "../support/places.js";

const open = useBrowser();

/** Presses Back, and gives the screen that is then open, or "gone" if the game was left. */
async function goBack(player) {
  await player.page.goBack();
  if (player.page.url() === "about:blank") return "gone";
  await player.settled();
  await player.settled();
  return player.rust.view.screen.name;
}

async function allTheWayBack(player) {
  const seen = [];
  while (seen.at(-1) !== "gone") seen.push(await goBack(player));
  return seen;
}

test("Back closes one screen at a time, and a reload finds the same place", async (t) => {
  const player = await open(t);
  await player.tap("d2", "d4");
  await player.press("boards", "stats", "friends");
  await player.page.reload();
  await player.page.waitForSelector(".friends");
  for (const screen of ["statistics", "home", "play"]) assert.equal(await goBack(player), screen);
  assert.equal(await player.stat("marbles"), "31");
  await player.switchTo("triangle", "easy");
  assert.equal(await goBack(player), "gone");
});

test("Back closes a question before its screen", async (t) => {
  const player = await open(t);
  await player.press("boards", "settings", "erase");
  assert.deepEqual([await goBack(player), await player.has("dialog")], ["settings", false]);
  await player.press("open");
  await player.page.fill("#pasted", sampleExport("backup"));
  await player.press("paste");
  await player.page.waitForFunction(() => history.state.length === 4);
  assert.deepEqual([await goBack(player), await player.has(".preview")], ["open", false]);

  await player.press("back", "erase");
  await player.choose("Cancel");
  await player.page.waitForFunction(() => history.state.length === 2);
  assert.deepEqual(await allTheWayBack(player), ["home", "play", "gone"]);
});

test("Back returns from a puzzle to the list that it was opened from, as it was left", async (t) => {
  const player = await open(t);
  await player.press("boards", "collection");
  await player.click("button[data-place] >> nth=-1");
  await player.keys("Escape");
  assert.equal(await goBack(player), "collection");
  assert.ok((await player.page.$eval(".sheet-scroll", ({ scrollTop }) => scrollTop)) > 100);

  await player.goTo("collection/2");
  await player.press("boards", "daily", "today");
  assert.deepEqual(await allTheWayBack(player), ["daily", "home", "play", "gone"]);
});

test("Back retraces the latest way, and not that to an earlier puzzle", async (t) => {
  const player = await open(t);
  await player.press("boards", "collection", "lessons");
  await player.goTo("lesson/stranding");
  await player.press("boards", "help", "lessons");
  for (const screen of ["help", "home", "play"]) assert.equal(await goBack(player), screen);

  await player.press("boards", "help", "lessons");
  await player.goTo("lesson/stranding");
  await player.switchTo("triangle", "easy");
  assert.equal(await goBack(player), "gone");
});

test("Back before a screen has appeared closes only that screen, and the game is never left", async (t) => {
  const player = await open(t);
  await player.press("boards");
  const held = new Promise((resolve) =>
    player.page.route("**/collection.js", resolve, { times: 1 }),
  );
  await player.page.click('[data-action="collection"]');
  const route = await held;
  await player.page.goBack();
  await route.fallback();
  await player.settled();
  await player.settled();
  assert.equal(player.rust.view.screen.name, "home");
  await player.press("collection");
  await player.goTo("collection/2");
  assert.deepEqual(await allTheWayBack(player), ["collection", "home", "play", "gone"]);
});
