import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { jumpsOf } from "../support/places.js";

const open = useBrowser();

test("today's puzzle is solved, and shows in the calendar and the streak", async (t) => {
  const player = await open(t);
  await player.press("boards", "daily", "today");
  await player.followHints();
  assert.ok(await player.has('[data-grade="perfect"]'));
  assert.equal(await player.stat("streak"), "1");
  await player.press("boards", "daily");
  assert.deepEqual([await player.stat("streak"), await player.stat("days-solved")], ["1", "1"]);
  assert.ok(await player.has('[aria-current="date"][data-state="solved"]'));
  await player.choose("Earlier month");
  await player.click("button.date");
  assert.match(player.rust.board.place, /^daily\/.*-01$/);
});

test("a puzzle of the collection is solved in par, and leads to the next", async (t) => {
  const player = await open(t);
  await player.press("boards", "collection");
  await player.choose("Classics");
  await player.choose(/^Cross/);
  await player.play(jumpsOf("d3-b3 d5-d3 e3-c3 b3-d3 d2-d4"));
  assert.equal(await player.text(".counters"), "1 marble5 movespar 5");
  await player.press("next");
  assert.match(await player.text("h1"), /Plus/);
  await player.press("boards", "collection");
  await player.choose("Classics");
  assert.ok(await player.has('[data-place="collection/cross"][data-stars="3"]'));
});

test("a bad paste says why and keeps the text, and a good one plays", async (t) => {
  const player = await open(t);
  await player.press("boards", "open");
  await player.page.fill("#pasted", "1. D2→D4, 2. F3→D3, 3. D1→D3");
  await player.press("paste");
  assert.match(await player.text(".sheet-message"), /Jump 3 \(d1-d3\) is refused/);
  assert.match(await player.page.inputValue("#pasted"), /^1\. D2/);
  await player.page.fill("#pasted", "😀".repeat(20_000));
  await player.press("paste");
  assert.match(await player.text(".sheet-message"), /too long/);
  await player.page.fill("#pasted", "1. D2→D4, 2. F3→D3");
  await player.press("paste");
  assert.match(await player.text(".preview"), /English cross.*32 marbles.*Jumps played: 2/);
  await player.press("open-paste");
  assert.equal(await player.stat("marbles"), "30");

  await player.press("boards", "open");
  await player.page.fill("#pasted", "[english d2 d3 c4 / b4] d2-d4-b4");
  await player.press("paste", "open-paste");
  assert.equal(await player.text(".heading"), "Jump 1 of 2");
});

test("dates follow the device's region, in any language", async (t) => {
  const dates = [];
  for (const locale of ["en-GB", "en-US", "ja-GB"]) {
    const player = await open(t, { locale });
    await player.press("boards", "today");
    dates.push((await player.text(".chooser small")).trim());
  }
  assert.match(dates[0], /^\w{3},? \d+ \w{3,4}$/);
  assert.match(dates[1], /^\w{3}, \w{3} \d+$/);
  assert.equal(dates[2], dates[0]);
});
