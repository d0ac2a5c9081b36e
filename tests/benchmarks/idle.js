/** The processor time that the real app uses while it is paused, before any sound and after some. */

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { App } from "../support/app.js";
import { descendants } from "../support/processes.js";

const [SETTLING_MS, IDLE_MS] = [8000, 30_000];
const TICK_MS = 10;

function millisUsed({ driver }) {
  const ticks = (pid) =>
    readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 13);
  return descendants(driver.pid)
    .flatMap(ticks)
    .reduce((sum, it) => sum + it * TICK_MS, 0);
}

async function whilePaused(jumps) {
  const app = await App.launch();
  await app.play(jumps);
  await app.press("pause");
  await sleep(SETTLING_MS);
  const before = millisUsed(app);
  await sleep(IDLE_MS);
  const used = millisUsed(app) - before;
  await app.kill();
  return used;
}

console.log(`Milliseconds of processor time in ${IDLE_MS / 1000} paused seconds`);
console.table({
  "before any sound": await whilePaused([]),
  "after a jump": await whilePaused([["d2", "d4"]]),
});
