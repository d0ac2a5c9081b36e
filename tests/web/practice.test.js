import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../support/host.js";
import { visit } from "../support/web.js";

const host = await serve();

test("a drill is made, a position is solved, and a reload keeps the place in its solution", async (t) => {
  const player = await visit(t, host.url);
  await player.press("boards", "collection");
  await player.click('[data-shelf="practice"]');
  await player.click('[data-place="drill/winning-jump"]');
  await player.press("hint");
  await player.followArrow();
  assert.match(await player.text("h1"), /solved: 1/);

  await player.press("boards", "solve");
  await player.click('[data-shape="english"]');
  await player.press("clear");
  await player.tap("d2", "d3", "c4", "g5", "c7");
  await player.press("solution", "step-on");
  await player.page.reload();
  await player.page.waitForSelector(".solution");
  await player.page.getByText("At best: 3 marbles").waitFor();
  assert.equal(await player.text(".heading"), "Jump 2 of 2");
});
