import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";

const open = useBrowser();

function countTones() {
  Object.assign(window, { tones: 0, pitches: [], hasAudio: false });
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      Object.assign(window, { hasAudio: true, audio: this });
    }
  };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    window.tones++;
    window.pitches.push(Math.round(this.frequency.value));
    start.call(this, when);
  };
}

test("sound and haptics each have a switch, and settings are stored", async (t) => {
  const userAgent = "Mozilla/5.0 (Linux; Android 14)";
  const player = await open(t, {
    userAgent,
    prepare: ({ page }) => page.addInitScript(countTones),
  });
  const pulses = () =>
    player.rust.calls.filter(({ command }) => command.startsWith("plugin:haptics"));
  await player.tap("d2", "d4", "d1", "d2");
  await player.page.waitForFunction(() => window.tones > 0);
  assert.deepEqual(
    pulses().map(({ style, type }) => style ?? type),
    ["soft", "light", "soft", "warning"],
  );

  await player.press("boards", "settings");
  for (const name of ["Sound", "Haptics", "Clock", "Hole names"])
    await player.choose(name, "switch");
  await player.choose("Dark");
  await player.press("back", "back");
  await player.page.reload();
  await player.ready();
  await player.tap("d5", "d3");
  // A sound starts in the task after the next frame, and so before this one.
  await player.page.evaluate(
    () => new Promise((end) => requestAnimationFrame(() => setTimeout(end))),
  );
  assert.deepEqual(
    [await player.page.evaluate(() => window.hasAudio), pulses().length],
    [false, 4],
  );
  const seen = ['[data-theme="dark"]', '[data-stat="time"]', '[data-hole="d4"] .name'].map((what) =>
    player.has(what),
  );
  assert.deepEqual(await Promise.all(seen), [true, false, true]);
});

test("a chain is drawn whole, counted and sounds higher, and then the audio device sleeps", async (t) => {
  const player = await open(t, { prepare: ({ page }) => page.addInitScript(countTones) });
  const { page } = player;
  await player.press("boards", "collection", "lessons");
  await player.goTo("lesson/chains");
  for (const pitch of [820, 920, 1033]) {
    await player.followArrow();
    await page.waitForFunction((pitch) => window.pitches.includes(pitch), pitch);
  }
  assert.deepEqual(
    [await page.getAttribute(".chain", "data-count"), await page.locator(".trace").count()],
    ["3", 3],
  );
  await page.waitForFunction(() => window.audio.state === "suspended");
  await player.followArrow();
  await page.waitForFunction(() => window.pitches.includes(1229));
});

test("with motion reduced a switch does not slide", async (t) => {
  const player = await open(t);
  await player.press("boards", "settings");
  await player.cdp.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await player.choose("Sound", "switch");
  assert.equal(await player.page.evaluate(() => document.getAnimations().length), 0);
});

test("Android's system bars are told the game's theme, each time that it changes", async (t) => {
  const addBars = () => {
    window.told = [];
    window.systemBars = { setDark: (isDark) => window.told.push(isDark) };
  };
  const player = await open(t, { prepare: ({ page }) => page.addInitScript(addBars) });
  await player.press("boards", "settings");
  await player.choose("Dark");
  await player.press("back", "back");
  assert.deepEqual(await player.page.evaluate(() => window.told), [false, true]);
});

test("the game works where there is no audio", async (t) => {
  const player = await open(t, {
    prepare: ({ page }) => page.addInitScript(() => delete window.AudioContext),
  });
  await player.tap("d2", "d4");
  assert.equal(await player.stat("marbles"), "31");
});

test("a jump is animated, unless motion is to be reduced", async (t) => {
  for (const [reducedMotion, isAnimated] of [
    ["no-preference", true],
    ["reduce", false],
  ]) {
    const player = await open(t, { reducedMotion });
    await player.cdp.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await player.tap("d2", "d4");
    assert.equal(await player.page.evaluate(() => document.getAnimations().length > 0), isAnimated);
  }
});

test("a browser's forced dark mode changes no colour, so unearned stars stay unearned", async (t) => {
  const player = await open(t, { colorScheme: "dark" });
  await player.press("boards", "settings");
  await player.choose("Light");
  await player.press("back", "back", "boards", "collection");
  const before = await player.page.screenshot();
  await player.cdp.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  assert.ok(before.equals(await player.page.screenshot()));
});
