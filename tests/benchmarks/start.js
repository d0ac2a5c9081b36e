/** The real app beside an empty Tauri window: the time until it is on the screen, and its memory. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { openSync, readFileSync, readSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { environment } from "../support/app.js";
import { app, built, newFolder } from "../support/places.js";
import { descendants } from "../support/processes.js";
import { median, millis } from "./figures.js";

const LAUNCHES = 15;
const [WIDTH, HEIGHT] = [1400, 1000];
/** On a marble, in a window that opens in the corner of the screen. */
const [X, Y] = [298, 290];

// The display keeps its pixels in a file, after a header, so watching it costs the app nothing.
const frames = newFolder();
const display = spawn("Xvfb", [
  "-displayfd",
  "1",
  "-fbdir",
  frames,
  "-screen",
  "0",
  `${WIDTH}x${HEIGHT}x24`,
  "-noreset",
]);
const DISPLAY = `:${String(await once(display.stdout, "data")).trim()}`;
const header = readFileSync(join(frames, "Xvfb_screen0")).length - WIDTH * HEIGHT * 4;
const screen = openSync(join(frames, "Xvfb_screen0"));

async function untilTeal(wanted) {
  const pixel = Buffer.alloc(4);
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await sleep(2)) {
    readSync(screen, pixel, 0, 4, header + (Y * WIDTH + X) * 4);
    const [blue, , red] = pixel;
    if (blue > red + 40 === wanted) return;
  }
  throw new Error("The screen did not change");
}

/** Shared pages count once in all. */
function megabytes(pid) {
  const share = (id) =>
    Number(readFileSync(`/proc/${id}/smaps_rollup`, "utf8").match(/^Pss: +(\d+)/m)[1]);
  return [pid, ...descendants(pid)].reduce((sum, id) => sum + share(id), 0) / 1000;
}

async function launch({ program, folder }) {
  let child;
  const time = await millis(() => {
    child = spawn(program, { env: environment(folder, { DISPLAY }), stdio: "ignore" });
    return untilTeal(true);
  });
  await sleep(2000);
  const memory = megabytes(child.pid);
  for (const pid of [...descendants(child.pid), child.pid]) process.kill(pid, "SIGKILL");
  await untilTeal(false);
  await sleep(500);
  return { time, memory };
}

const [empty, game] = [join(built, "examples/empty_window"), app].map((program) => ({
  program,
  folder: newFolder(),
  runs: [],
}));
try {
  for (let turn = 0; turn < LAUNCHES; turn++)
    for (const contender of [empty, game]) contender.runs.push(await launch(contender));
} finally {
  display.kill();
}
const row = (name) => {
  const [baseline, ours] = [empty, game].map(({ runs }) => median(runs.map((run) => run[name])));
  return { "empty window": baseline, game: ours, ratio: Number((ours / baseline).toFixed(2)) };
};
console.log(`The median of ${LAUNCHES} launches each, in turns`);
console.table({ "on the screen (ms)": row("time"), "memory (MB)": row("memory") });
