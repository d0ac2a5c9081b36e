import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { bergholt, casualRound, deadEnd } from "../support/places.js";

const open = useBrowser();

test("a beginner goes from the lessons to a Perfect on the cross, with no hint", async (t) => {
  const player = await open(t);
  const next = async () => {
    assert.equal(await player.text(".grade"), "Solved", player.rust.board.place);
    assert.deepEqual(
      [await player.has("[data-grade]"), await player.has('[data-stat="time"]')],
      [false, false],
    );
    await player.press("next");
  };
  await player.press("boards", "help", "lessons");
  await player.click('[data-chapter="blocks"]');
  await player.goTo("lesson/cross-guided");
  const learnt = [];
  while (player.rust.board.hint) {
    learnt.push([player.rust.board.hint.from, player.rust.board.hint.to]);
    await player.rush(learnt.slice(-1));
  }
  await next();

  assert.deepEqual(await player.holes("[data-block]"), ["e2", "e3", "e4"]);
  await player.tap("b4", "d4");
  assert.match(await player.text("#status"), /the outlined block first/);
  await player.press("rewind");
  await player.rush(learnt);
  await player.switchTo("english", "challenge");

  await player.rush(learnt);
  assert.match(await player.text(".facts"), /Hints: 0/);
  await player.press("boards", "stats");
  assert.deepEqual([await player.stat("rounds"), await player.stat("perfects")], ["1", "1"]);
});

test("the coach marks each landing of the marble in hand, and says so to a screen reader", async (t) => {
  const player = await open(t);
  await player.rush(bergholt.slice(0, 26));
  await player.tap("d3");
  assert.deepEqual(await player.holes("[data-outlook]"), []);
  await player.press("boards", "settings");
  await player.choose("Coach", "switch");
  await player.press("back", "back");
  await player.carry("d3", "f3");
  assert.deepEqual(await player.holes('[data-outlook="target"]'), ["f3", "d5"]);
  assert.equal(await player.page.getByRole("button", { name: /^d1, .*loses/ }).count(), 1);
  await player.release();
  assert.deepEqual(await player.holes("[data-outlook]"), []);
  await player.play(bergholt.slice(27));
  assert.equal(await player.text("[data-grade]"), "Perfect, with help");
});

test("a round in the history is reviewed, scrubbed, played through and practised", async (t) => {
  const player = await open(t);
  const marbles = () => player.page.locator(".board:visible [data-marble]").count();
  await player.rush(deadEnd);
  await player.press("finish", "restart", "boards", "stats");
  await player.press("review");
  assert.match(await player.text("#status"), /lost the game. It left no other/);
  assert.deepEqual([await marbles(), await player.page.locator(".arrow").count()], [27, 1]);
  await player.press("compare");
  assert.equal(await player.text(".side-by-side strong >> nth=0"), "26 marbles");
  const [line, hole] = [".your-jump .lines.over", ".your-jump .field"].map((it) =>
    player.page.locator(it).boundingBox(),
  );
  assert.deepEqual(await line, await hole, "the arrows are drawn on their holes");
  await player.press("run-through", "step-on");
  assert.equal(await player.text(".caption h2"), "Before jump 6");
  await player.page.locator(".your-jump [data-flagged]").nth(25).waitFor();

  await player.page.getByRole("slider").fill("1");
  await player.keys("ArrowRight");
  assert.equal(await player.text(".caption h2"), "Jump 2 of 6");
  await player.press("run-through");
  await player.page.getByText("Jump 6 of 6", { exact: true }).waitFor();
  await player.press("next-slip", "practise");
  assert.deepEqual([await player.stat("marbles"), player.rust.board.place], ["27", "free"]);
  await player.switchTo("english", "challenge");
  assert.equal(await player.stat("marbles"), "32");
});

test("each drop of the review's graph can be tapped, and its better jump found on the board", async (t) => {
  const player = await open(t);
  const review = () => player.rust.view.screen;
  await player.rush(casualRound);
  await player.press("review");
  const { mistakes, opensOn, steps } = review();
  assert.ok(mistakes.length > 2);
  assert.equal(await player.page.getByRole("slider").inputValue(), String(opensOn));
  for (const step of mistakes.toReversed()) {
    const { x, y } = await player.page.locator(`[data-drop="${step}"]`).boundingBox();
    await player.page.touchscreen.tap(x + 5, y + 5);
    assert.equal((await player.text("#status")).trim(), steps[step].sentences.join(" "));
  }

  await player.press("find-better");
  for (const step of mistakes) {
    const { mistake: played, better } = review().steps[step];
    assert.deepEqual(await player.holes("[data-hint]"), []);
    await player.drag(played.from, played.to);
    assert.ok(await player.has('[data-judgement="wrong"]'));
    await player.tap(better.from, better.to);
    assert.match(await player.text('[data-judgement="right"]'), /^Yes!/);
    if (step !== mistakes.at(-1)) await player.press("next-exercise");
  }
  assert.equal(await player.has('[data-action="next-exercise"]'), false);
  await player.press("close-exercise");
  assert.equal(await player.page.locator(".board:visible .arrow").count(), 2);

  await player.press("compare");
  const { withIt, withoutIt } = review().comparison;
  await player.page.waitForFunction(
    (left) =>
      ["your-jump", "better-jump"].every(
        (side, index) =>
          document.querySelectorAll(`.${side} [data-marble][data-flagged]`).length === left[index],
      ) && !document.querySelector(".side-by-side .arrow"),
    [withIt.left.length, withoutIt.left.length],
  );
  assert.ok(withIt.left.length > withoutIt.left.length);
});

test("the review's exercise takes taps and Escape as the board does", async (t) => {
  const player = await open(t);
  await player.rush(casualRound);
  await player.press("review", "find-better");
  const { jumps, picture, status } = player.rust.view.screen.exercise;
  await player.tap(picture.marbles.find((hole) => jumps.every(({ from }) => from !== hole)));
  assert.match(await player.text("#status"), /cannot jump/);
  await player.keys("Escape");
  assert.equal(await player.text("#status"), status.text);
});

test("the help's diagrams play, and Bergholt's solution can be watched", async (t) => {
  const player = await open(t, { locale: "fr", reducedMotion: "no-preference" });
  await player.press("boards", "help");
  await player.page.waitForFunction(
    () => document.querySelectorAll('[data-section="rules"] [data-marble]').length === 2,
  );
  await player.click('[data-section="history"] summary');
  await player.press("solution", "step-on");
  assert.match(await player.text("#status"), /de c6 en c4/);
  assert.match(await player.text(".outcome"), /en 18 coups/);
});
