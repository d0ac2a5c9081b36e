/** How quickly the page answers, and how still it keeps, in Chromium at a phone's size. */

import { setTimeout as sleep } from "node:timers/promises";
import { launchBrowser, Player } from "../support/browser.js";
import { keepLook, LOOKS } from "../support/looks.js";
import { bergholt } from "../support/places.js";
import { median, quantile } from "./figures.js";

const IDLE_SECONDS = 5;

/** Notes each jump's round trip, and how much longer it is from the tap to the jump's first frame. */
function watch() {
  Object.assign(window, { jumps: [], longTasks: [] });
  new PerformanceObserver((list) => window.longTasks.push(...list.getEntries())).observe({
    type: "longtask",
  });
  addEventListener("pointerup", () => Object.assign(window, { tapped: performance.now() }), true);
  const { invoke } = window.__TAURI__.core;
  window.__TAURI__.core.invoke = async (command, payload) => {
    const sent = performance.now();
    const view = await invoke(command, payload);
    const trip = performance.now() - sent;
    if (payload?.intention?.type === "jump")
      requestAnimationFrame(() =>
        window.jumps.push({ trip, beyond: performance.now() - window.tapped - trip }),
      );
    return view;
  };
}

const browser = await launchBrowser();
const player = await Player.open(browser, {
  width: 360,
  height: 640,
  deviceScaleFactor: 2,
  reducedMotion: "no-preference",
});
const { page, cdp } = player;
await page.evaluate(watch);

for (const jump of bergholt) {
  for (const hole of jump) {
    await player.tap(hole);
    await sleep(400);
  }
}
const jumps = await page.evaluate(() => window.jumps);
const spread = (name) => {
  const values = jumps.map((jump) => jump[name]);
  return { median: median(values), p90: quantile(values, 0.9), worst: quantile(values, 1) };
};
console.log(`Milliseconds over ${jumps.length} jumps. A frame is 16.7`);
console.table({ "round trip": spread("trip"), "tap to first frame, beyond it": spread("beyond") });

/** Fifteen drags, and then the rest of the round, whose win has the largest celebration. */
async function longTasksIn(look) {
  await player.press("restart");
  await page.evaluate(keepLook, look);
  await sleep(1500);
  const during = async (action) => {
    await page.evaluate(() => window.longTasks.splice(0));
    await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await action();
    await cdp.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    return (
      String(await page.evaluate(() => window.longTasks.map(({ duration }) => duration))) || "none"
    );
  };
  const drags = await during(async () => {
    for (const jump of bergholt.slice(0, 15)) await dragSlowly(jump);
  });
  await player.rush(bergholt.slice(15, -1));
  await sleep(1000);
  const win = await during(() => dragSlowly(bergholt.at(-1)).then(() => sleep(6000)));
  return { "15 drags": drags, "the win": win };
}

async function dragSlowly([from, to]) {
  const [start, end] = [await player.centre(from), await player.centre(to)];
  await player.touch("Start", start);
  for (let step = 1; step <= 20; step++) {
    const along = (axis) => start[axis] + ((end[axis] - start[axis]) * step) / 20;
    await player.touch("Move", { x: along("x"), y: along("y") });
  }
  await player.release();
  await sleep(600);
}

const longTasks = {};
for (const look of LOOKS) longTasks[look] = await longTasksIn(look);
console.log("Long tasks in milliseconds, with the processor slowed four times");
console.table(longTasks);

/** The page's own processor time from a press to the screen that it opens. */
async function timeToOpen(action) {
  const used = async () => {
    const { metrics } = await cdp.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  const times = [];
  for (let visit = 0; visit < 9; visit++) {
    const before = await used();
    await page.$eval(`[data-action="${action}"]`, (button) => button.click());
    await sleep(700);
    times.push((await used()) - before);
    await player.press("back");
  }
  return median(times);
}

await page.evaluate(keepLook, LOOKS[0]);
await player.press("restart");
await cdp.send("Performance.enable", { timeDomain: "threadTicks" });
const home = await timeToOpen("boards");
await player.press("boards");
console.log("Milliseconds to open a screen of small pictures");
console.table({ Home: home, "My board": await timeToOpen("solve") });

await player.press("back");
await player.play(bergholt.slice(0, 1));
await sleep(1500);
await browser.startTracing(page, { categories: ["devtools.timeline"] });
await sleep(IDLE_SECONDS * 1000);
const { traceEvents } = JSON.parse(await browser.stopTracing());
const count = (name) => traceEvents.filter((event) => event.name === name).length;
console.log(`In ${IDLE_SECONDS} idle seconds with the clock running`);
console.table({ layouts: count("Layout"), "animation frames": count("FireAnimationFrame") });

await player.close();
await browser.close();
