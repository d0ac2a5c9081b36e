import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { triangleLine } from "../support/places.js";

const open = useBrowser();

test("a round can be played by roles and names alone, and is announced", async (t) => {
  const player = await open(t);
  const { page } = player;
  // As a screen reader does: a click, with no pointer before it.
  const activate = async (name) => {
    await page.getByRole("button", { name }).dispatchEvent("click");
    await player.settled();
  };
  const announced = () => page.getByRole("status").textContent();
  for (const name of [/^Home/, /^Triangle/, /^Challenge/]) await activate(name);
  assert.equal(await page.getByRole("group", { name: "Triangle" }).getByRole("button").count(), 15);

  await activate(/^a2, marble$/);
  await activate(/^a1, empty, target$/);
  assert.match(await announced(), /must jump over another/);
  await activate(/^a2, marble, in hand$/);
  await activate("Hint");
  const [, hinted] = (await player.text("#spoken[aria-live]")).match(
    /^Jump from (\w+) over \w+ to a1/,
  );
  assert.equal(
    await page
      .getByRole("button", { name: `${hinted}, marble, can jump, hint starts here` })
      .count(),
    1,
  );

  for (const [index, [from, to]] of triangleLine.entries()) {
    if (index > 0)
      assert.match(await player.text("#spoken"), new RegExp(`Marbles left: ${14 - index}`));
    await activate(new RegExp(`^${from}, marble.*can jump`));
    await activate(new RegExp(`^${to}, empty.*can land here`));
  }
  assert.match(await announced(), /^In par/);
  assert.ok(
    await page
      .getByRole("heading", { name: "Perfect" })
      .evaluate((title) => !!title.closest("[aria-live]")),
  );
});

test("the focus goes into a screen, and returns to where it was", async (t) => {
  const player = await open(t, { isMobile: false, hasTouch: false });
  const focused = () =>
    player.page.evaluate(() => ({
      ...document.activeElement.dataset,
      tag: document.activeElement.tagName,
    }));
  await player.press("boards");
  await player.page.focus('[data-action="settings"]');
  await player.keys("Enter");
  assert.equal((await focused()).tag, "H1");
  await player.click('[data-language="fr"]');
  assert.equal((await focused()).language, "fr");
  await player.keys("Escape");
  assert.equal((await focused()).action, "settings");
  await player.keys("Escape");

  await player.keys("ArrowUp", "w", " ", "s", "ArrowDown", "Enter", "p");
  await player.keys("Enter");
  assert.equal((await focused()).hole, "d4");
  await player.page.focus('[data-action="undo"]');
  await player.keys(" ");
  assert.deepEqual([(await focused()).hole, await player.stat("marbles")], ["d4", "32"]);
});

test("the arrow keys reach every hole of every board", async (t) => {
  const player = await open(t);
  const unreached = await player.page.evaluate(async (boards) => {
    const { layoutOf, neighbour } = await import(new URL("board/geometry.js", location.href));
    const arrows = [
      { x: 1, y: 0 },
      { x: -1, y: 0 },
      { x: 0, y: 1 },
      { x: 0, y: -1 },
    ];
    return boards.flatMap(({ shape }) => {
      const layout = layoutOf(shape.holes);
      const [first, ...names] = layout.holes.keys();
      const reached = new Set([first]);
      for (const hole of reached)
        for (const arrow of arrows) reached.add(neighbour(layout, hole, arrow));
      return names.filter((name) => !reached.has(name));
    });
  }, player.rust.staticData.boards);
  assert.deepEqual(unreached, []);
});
