/** The looks, and the setting "large and steady". */

import assert from "node:assert/strict";
import { test } from "node:test";
import { axeFaults, prepareAxe } from "../support/axe.js";
import { useBrowser } from "../support/browser.js";
import { keepLook, LOOKS } from "../support/looks.js";
import { bergholt } from "../support/places.js";

const open = useBrowser();
const SIDE = 356;

const jump = { from: "b4", over: "c4", to: "d4" };
/** What each adds to a board with marbles on b4 and c4: to its picture, and to its marks. */
const MARKS = {
  "a marble of each kind": [{ marbles: ["b4", "c4", "e4", "f4", "e5", "f5"] }, {}, 4],
  "the target": [{ goal: ["d4"] }],
  "the target under a marble": [{ goal: ["c4"] }],
  "the last jump": [{ lastMove: [{ from: "c2", over: "c3", to: "c4" }] }],
  "in hand": [{}, { inHand: "b4" }],
  reachable: [{}, { reachable: ["d4"] }],
  "can jump": [{}, { movable: [jump] }],
  hint: [{}, { hint: jump }],
  "losing hint": [{}, { hint: jump, isHintLosing: true }],
  mistake: [{}, { mistake: jump }],
  flagged: [{}, { flagged: ["b4"] }],
  marked: [{}, { marked: ["b4"] }],
  block: [{}, { block: ["b4", "c4"] }],
  "the coach's star": [{}, { outlooks: { d4: "target" } }],
  "the coach's cross": [{}, { outlooks: { d4: "lost" } }],
};

/** Runs in the page: a row of boards, at a phone's size. */
async function drawBoards([look, side, additions]) {
  const { newBoard } = await import(new URL("app/boards.js", location.href));
  const plain = { board: "english", marbles: ["b4", "c4"], goal: [], captured: [], lastMove: [] };
  const boards = additions.map(
    ([picture, marks]) => newBoard().draw({ ...plain, ...picture }, marks).element,
  );
  document.documentElement.dataset.look = look;
  document.body.replaceChildren(...boards);
  Object.assign(document.body.style, {
    display: "grid",
    gridAutoFlow: "column",
    gridAutoColumns: `${side}px`,
  });
  const pictures = ["grain", "marble", "pine", "peg", "slate", "pebbles", "colours"];
  await Promise.all(
    pictures.map((name) => Object.assign(new Image(), { src: `board/${name}.svg` }).decode()),
  );
}

/** Runs in the page: on each board, how many pixels have a contrast of 3 to 1 with the first board. */
async function clearPixels([png, side]) {
  const image = await createImageBitmap(
    new Blob([Uint8Array.from(atob(png), (it) => it.charCodeAt(0))]),
  );
  const canvas = new OffscreenCanvas(image.width, side).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const linear = (value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const luminances = (index) => {
    const { data } = canvas.getImageData(index * side, 0, side, side);
    const at = (it) =>
      0.2126 * linear(data[it]) + 0.7152 * linear(data[it + 1]) + 0.0722 * linear(data[it + 2]);
    return Array.from({ length: side * side }, (_, pixel) => at(pixel * 4) + 0.05);
  };
  const [plain, ...others] = Array.from({ length: image.width / side }, (_, index) =>
    luminances(index),
  );
  return others.map(
    (own) => own.filter((it, at) => Math.max(it / plain[at], plain[at] / it) >= 3).length,
  );
}

test("every mark has a contrast of 3 to 1 with what it lies on, in every look", async (t) => {
  const additions = [[], ...Object.values(MARKS)];
  const { page } = await open(t, { width: SIDE * additions.length, height: SIDE, isMobile: false });
  const faint = [];
  for (const look of LOOKS) {
    await page.evaluate(drawBoards, [look, SIDE, additions]);
    const counts = await page.evaluate(clearPixels, [
      (await page.screenshot()).toString("base64"),
      SIDE,
    ]);
    // A line of a hole's length that is one pixel thick, or a third of each marble.
    for (const [index, [name, [, , marbles]]] of Object.entries(MARKS).entries())
      if (counts[index] < (marbles ? marbles * 280 : 44))
        faint.push(`${look}, ${name}: ${counts[index]}`);
  }
  assert.deepEqual(faint, []);
});

test("axe-core reports nothing on a win or on Home, in any look or theme", async (t) => {
  const player = await open(t);
  await prepareAxe(player.page);
  await player.rush(bergholt);
  const found = [];
  for (const path of [[], ["boards"]]) {
    await player.press(...path);
    for (const look of LOOKS) {
      await player.page.evaluate(keepLook, look);
      found.push(...(await axeFaults(player.page)).map((fault) => `${look}: ${fault}`));
    }
  }
  assert.deepEqual(found, []);
});

test("a look is chosen in the settings, and a wish for contrast takes its place", async (t) => {
  const player = await open(t);
  await player.press("boards", "next-look");
  assert.ok(await player.page.isDisabled('[data-choose-look="slate"]'));
  await player.click('[data-choose-look="pine"]');
  await player.page.reload();
  await player.page.waitForSelector('html[data-look="pine"]');
  await player.page.emulateMedia({ contrast: "more" });
  await player.page.waitForSelector('html[data-look="plain"]');
});

test("a marble keeps its colour when it jumps, on every board", async (t) => {
  const player = await open(t);
  for (const board of ["english", "triangle", "hexagon"]) {
    await player.switchTo(board, "challenge");
    await player.rushHints(4);
    const kinds = await player.page.$$eval("[data-hole]", (holes) =>
      Object.fromEntries(holes.map((it) => [it.dataset.hole, it.style.getPropertyValue("--kind")])),
    );
    assert.equal(new Set(Object.values(kinds)).size, 4);
    for (const { from, to } of player.rust.board.jumps) assert.equal(kinds[from], kinds[to]);
  }
});

test("large and steady has the largest holes, no counters, and ignores a repeated tap", async (t) => {
  const player = await open(t, { width: 360, height: 640 });
  await player.press("boards", "settings");
  await player.choose("Large and steady", "switch");
  await player.keys("Escape", "Escape");
  assert.ok((await player.page.locator('[data-hole="d4"]').boundingBox()).width >= 50);
  const shown = ['html[data-look="plain"]', '[data-stat="marbles"]', '[data-stat="time"]', ".tray"];
  assert.deepEqual(await Promise.all(shown.map((it) => player.has(it))), [
    true,
    false,
    false,
    false,
  ]);

  let time = Date.now() + 60_000;
  const tapTwice = async (selector) => {
    const { x, y, width, height } = await player.page.locator(selector).boundingBox();
    for (const gap of [1000, 500]) {
      time += gap;
      await player.tapAt({ x: x + width / 2, y: y + height / 2 }, time);
    }
    await player.settled();
  };
  for (const hole of ["d2", "d4", "d5", "d3"]) await tapTwice(`[data-hole="${hole}"]`);
  await tapTwice('[data-action="undo"]');
  assert.deepEqual(await player.holes(":not([data-marble])"), ["d2", "d3"]);
});
