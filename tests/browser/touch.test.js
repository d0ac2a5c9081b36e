import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { bergholt, deadEnd, frenchLine } from "../support/places.js";
import { until } from "../support/processes.js";

const open = useBrowser();
const PHONE = { width: 360, height: 640 };

/** Nothing is left lifted or astray, and the next drag plays as it should. */
async function assertSound(player, [from, to] = ["b4", "d4"]) {
  assert.deepEqual(await player.holes(":is([data-dragged], [data-landing], [data-in-hand])"), []);
  assert.equal(await player.page.locator('.marble[style*="transform"]').count(), 0);
  assert.deepEqual(await player.holes("[data-marble]"), player.rust.board.picture.marbles);
  const marbles = Number(await player.stat("marbles"));
  await player.drag(from, to);
  assert.equal(Number(await player.stat("marbles")), marbles - 1);
}

const CALLS_AT_START = 2;

test("a whole round by tap", async (t) => {
  const player = await open(t, { ...PHONE, reducedMotion: "no-preference" });
  await player.play(bergholt);
  assert.ok(await player.has('[data-grade="perfect"]'));
  assert.equal(player.rust.calls.length, CALLS_AT_START + bergholt.length, "one call a jump");
  assert.equal(await player.page.locator(".tray > .marble").count(), 31);
});

test("a whole round by drag", async (t) => {
  const player = await open(t, { width: 320, height: 568 });
  await player.switchTo("french", "challenge");
  for (const [from, to] of frenchLine) await player.drag(from, to);
  assert.ok(await player.has('[data-grade="perfect"]'));
});

test("a button takes the tap that follows a flick, on a board or on the review's graph", async (t) => {
  const player = await open(t, PHONE);
  const flick = async (from, to) => {
    const began = Date.now();
    await player.touchAt(began, "Start", from);
    for (const part of [0.25, 0.5, 0.75, 1]) {
      const [x, y] = ["x", "y"].map((axis) => from[axis] + (to[axis] - from[axis]) * part);
      await player.touchAt(began + part * 40, "Move", { x, y });
    }
    await player.touchAt(began + 44, "End");
    await player.settled();
  };
  const middleOf = async (selector) => {
    const { x, y, width, height } = await player.page.locator(selector).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const tapOn = async (action) => {
    await player.tapAt(await middleOf(`[data-action="${action}"]`));
    await player.settled();
  };

  await flick(await player.centre("b4"), await player.centre("d4"));
  assert.equal(await player.stat("marbles"), "31");
  await tapOn("undo");
  assert.equal(await player.stat("marbles"), "32");

  await player.rush(deadEnd);
  await player.press("review");
  const graph = await middleOf(".graph");
  await flick(graph, { ...graph, x: 5 });
  await tapOn("step-on");
  assert.equal(await player.text(".caption h2"), "Jump 1 of 6");
});

test("taps pick up, put down, ask which marble and jump when only one can", async (t) => {
  const player = await open(t, PHONE);
  await player.tap("d1");
  assert.match(await player.text("#status"), /cannot jump/);
  await player.tap("d2");
  assert.deepEqual(
    [await player.holes("[data-in-hand]"), await player.holes("[data-reachable]")],
    [["d2"], ["d4"]],
  );
  await player.tap("d2", "d4");
  assert.deepEqual(await player.holes("[data-candidate]"), ["d2", "b4", "f4", "d6"]);
  await player.tap("d2", "d2");
  assert.match(await player.text("#status"), /No marble can/);
  await player.tap("b3", "d3", "d2");
  assert.deepEqual(await player.holes(":not([data-marble])"), ["b3", "c3", "d3", "d4"]);
});

test("a drag follows the finger, shows its landing and forgives a near miss", async (t) => {
  const player = await open(t, PHONE);
  const centre = await player.centre("d4");
  const finger = { x: centre.x + 20, y: centre.y + 20 };
  await player.carry("d2", finger);
  const marble = await player.page.locator('[data-hole="d2"] > .marble').boundingBox();
  assert.ok(
    Math.hypot(marble.x + marble.width / 2 - finger.x, marble.y + marble.height / 2 - finger.y) < 1,
  );
  assert.deepEqual(await player.holes("[data-landing]"), ["d4"]);
  assert.equal(player.rust.calls.length, CALLS_AT_START, "no call while dragging");
  await player.release();
  assert.equal(await player.stat("marbles"), "31");
});

test("a marble dropped at home, off the board or outside the window returns without complaint", async (t) => {
  const player = await open(t, PHONE);
  for (const place of [await player.centre("d2"), { x: 180, y: 520 }, { x: -40, y: 900 }]) {
    await player.carry("d2", "d4");
    await player.touch("Move", place);
    await player.release();
    assert.equal(await player.has("#status[data-reason]"), false);
  }
  assert.equal(await player.stat("marbles"), "32");
  await assertSound(player);
});

test("a mouse button released where the page cannot see it ends the drag", async (t) => {
  const player = await open(t, { width: 1280, height: 800, isMobile: false, hasTouch: false });
  const [from, to] = [await player.centre("d2"), await player.centre("d4")];
  const mouse = (type, at, buttons) =>
    player.cdp.send("Input.dispatchMouseEvent", {
      type,
      ...at,
      buttons,
      button: buttons ? "left" : "none",
    });
  await mouse("mousePressed", from, 1);
  await mouse("mouseMoved", to, 1);
  await player.page.waitForSelector("[data-dragged]");
  await mouse("mouseMoved", { x: to.x + 1, y: to.y }, 0);
  await player.settled();
  assert.deepEqual(await player.holes(":is([data-dragged], [data-in-hand], :not([data-marble]))"), [
    "d4",
  ]);
});

test("a second finger neither takes over a drag nor zooms", async (t) => {
  const player = await open(t, PHONE);
  await player.carry("d2", "d4");
  const [first, second] = [
    { ...(await player.centre("d4")), id: 0 },
    { ...(await player.centre("d6")), id: 1 },
  ];
  await player.touch("Start", first, second);
  await player.touch("Move", first, { ...second, y: second.y + 150 });
  await player.release();
  assert.deepEqual(await player.holes(":not([data-marble])"), ["d2", "d3"]);
  const seen = await player.page.evaluate(() => [
    visualViewport.scale,
    scrollY,
    String(getSelection()),
  ]);
  assert.deepEqual(seen, [1, 0, ""]);
  await assertSound(player, ["d5", "d3"]);
});

test("two fingers zoom in and out on a board, and play nothing", async (t) => {
  const player = await open(t, PHONE);
  const scale = () => player.page.evaluate(() => visualViewport.scale);
  const pinch = async (from, to) => {
    const fingers = (apart) => [-1, 1].map((side, id) => ({ x: 180 + side * apart, y: 300, id }));
    await player.touch("Start", fingers(from)[0]);
    await player.touch("Start", ...fingers(from));
    for (let step = 1; step <= 8; step++)
      await player.touch("Move", ...fingers(from + ((to - from) * step) / 8));
    await player.release();
  };
  for (const path of [[], ["boards", "solve", "editor"]]) {
    await player.press(...path);
    const calls = player.rust.calls.length;
    await pinch(45, 150);
    await until(async () => (await scale()) > 1.5);
    await pinch(150, 20);
    // Chromium can stop a rounding error short of 1.
    await until(async () => (await scale()) < 1.001);
    assert.deepEqual([player.rust.calls.length, await player.holes("[data-in-hand]")], [calls, []]);
  }
});

test("two thumbs that overlap are two taps, in order", async (t) => {
  const player = await open(t, PHONE);
  const [first, second] = [
    { ...(await player.centre("d2")), id: 0 },
    { ...(await player.centre("d4")), id: 1 },
  ];
  await player.touch("Start", first);
  await player.touch("Start", first, second);
  await player.touch("End", first);
  await player.release();
  assert.deepEqual(await player.holes(":not([data-marble])"), ["d2", "d3"]);
});

test("a second finger or a mouse disturbs neither a stroke in the editor nor a drag", async (t) => {
  const player = await open(t, PHONE);
  const disturbances = [
    ...[
      { x: 8, y: 130 },
      { x: 180, y: 520 },
    ].map((place) => async (first) => {
      await player.touch("Start", first, { ...place, id: 1 });
      await player.touch("End", { ...place, id: 1 });
    }),
    () => player.page.mouse.click(8, 130),
    async () => player.page.mouse.click(...Object.values(await player.centre("e6"))),
  ];
  const draw = async ([from, by, to], disturb) => {
    await player.carry(from, by);
    await disturb({ ...(await player.centre(by)), id: 0 });
    await player.touch("Move", { ...(await player.centre(to)), id: 0 });
    await player.release();
  };
  for (const disturb of disturbances) {
    await draw(["b4", "c4", "d4"], disturb);
    assert.deepEqual(await player.holes(":not([data-marble])"), ["b4", "c4"]);
    await player.keys("z");
  }
  await player.setUp("english");
  for (const disturb of disturbances) {
    await player.press("clear");
    await draw(["a3", "c3", "e3"], disturb);
    assert.deepEqual(await player.holes("[data-marble]"), ["a3", "b3", "c3", "d3", "e3"]);
  }
});

test("a cancelled touch plays nothing", async (t) => {
  const player = await open(t, PHONE);
  await player.carry("d2", "d4");
  await player.touch("Cancel");
  await player.settled();
  assert.equal(await player.stat("marbles"), "32");
  await assertSound(player);
});

test("an undo, a pause, a rotation or a switch of board ends a drag", async (t) => {
  const player = await open(t, PHONE);
  const press = async (selector) => {
    await player.page.dispatchEvent(selector, "click");
    await player.settled();
  };
  const interruptions = [
    () => player.keys("z", "y"),
    () => player.keys("p", "p"),
    async () => {
      await player.page.setViewportSize({ width: 640, height: 360 });
      await player.page.waitForSelector("[data-dragged]", { state: "detached" });
    },
    async () => {
      for (const selector of [
        '[data-action="boards"]',
        '[data-board="french"]',
        '[data-level="challenge"]',
      ])
        await press(selector);
    },
  ];
  await player.tap("d2", "d4");
  for (const interrupt of interruptions) {
    await player.carry("d5", "d3");
    await interrupt();
    await player.release();
    assert.equal(player.rust.calls.filter(({ intention }) => intention?.type === "jump").length, 1);
  }
  await assertSound(player, ["d4", "d2"]);
});

test("very fast taps and a held key are applied in order, once each", async (t) => {
  const player = await open(t, { ...PHONE, reducedMotion: "no-preference" });
  const call = player.rust.call.bind(player.rust);
  player.rust.call = (...request) =>
    new Promise((resolve) => setTimeout(resolve, 40)).then(() => call(...request));
  const places = await Promise.all(
    bergholt
      .slice(0, 20)
      .flat()
      .map((hole) => player.centre(hole)),
  );
  await Promise.all(places.flatMap((place) => [player.touch("Start", place), player.touch("End")]));
  await player.settled();
  assert.equal(await player.stat("marbles"), "12");

  const hold = async (times) => {
    for (let count = 0; count < times; count++) await player.page.keyboard.down("z");
    await player.page.keyboard.up("z");
    await player.settled();
  };
  await hold(15);
  assert.equal(await player.stat("marbles"), "27");
  await player.page.keyboard.down("z");
  await player.press("restart");
  await hold(5);
  assert.equal(await player.stat("marbles"), "32", "a held key does not take back a restart");
  await hold(1);
  assert.equal(await player.stat("marbles"), "28");
});

test("shortcuts follow the printed letter, or the key where there is no Latin one", async (t) => {
  const player = await open(t, PHONE);
  const type = async (key, code) => {
    await player.cdp.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
    await player.settled();
    return player.stat("marbles");
  };
  await player.play(bergholt.slice(0, 4));
  assert.deepEqual(
    [await type("z", "KeyW"), await type("w", "KeyZ"), await type("я", "KeyZ")],
    ["29", "29", "30"],
  );
  await player.keys("Control+Shift+Z", "y", "Meta+z", "Backspace", "u", "Control+r");
  await player.press("boards", "settings");
  await player.keys("z", "r", "Escape", "Escape");
  assert.equal(await player.stat("marbles"), "31");
});
