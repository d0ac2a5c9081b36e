/**
 * The web app: its size, its tasks beside the native ones, and a repeat visit on a slow processor.
 * MARBLE_CASES names further files of questions for `analyse`, with colons between them.
 */

import { fileURLToPath } from "node:url";
import { compressedSizes, serve } from "../support/host.js";
import { nativeAnswers, wasmAnswers, wasmMemoryBytes } from "../support/wasm.js";
import { WebPlayer } from "../support/web.js";
import { median, quantile } from "./figures.js";

const VISITS = 9;
const casual = fileURLToPath(new URL("../cases/casual-large.jsonl", import.meta.url));

const sum = (values) => values.reduce((total, value) => total + value, 0);
console.log(`${sum([...compressedSizes().values()])} bytes under gzip`);

// Before the browser starts, which would take processor time from it.
const native = nativeAnswers(1, [casual, ...(process.env.MARBLE_CASES?.split(":") ?? [])]);
const host = await serve();
const player = await WebPlayer.visit(host.url);
await player.cached();
const wasm = await wasmAnswers(
  player.page,
  native.map(({ task }) => task),
);
const row = (group) => {
  const [ours, theirs] = [native, wasm].map((runs) =>
    runs.filter((_, index) => native[index].group.endsWith(group)).map(({ millis }) => millis),
  );
  const mean = (times) => Number((sum(times) / times.length).toFixed(2));
  return {
    "native mean": mean(ours),
    "web mean": mean(theirs),
    ratio: Number((sum(theirs) / sum(ours)).toFixed(2)),
    "native p99": Number(quantile(ours, 0.99).toFixed(1)),
    "native worst": Number(quantile(ours, 1).toFixed(1)),
    "web p99": quantile(theirs, 0.99),
    "web worst": quantile(theirs, 1),
  };
};
console.log("Milliseconds for a task");
// A board's name stands for its hint cases and its casual games together.
const groups = [...new Set(native.map(({ group }) => group)), "english", "french", "triangle"];
console.table(Object.fromEntries(groups.map((group) => [group, row(group)])));
console.log(`Peak memory of the WebAssembly: ${await wasmMemoryBytes(player.page)} bytes`);

await player.page.addInitScript(() => {
  const note = () => Object.assign(window, { readyAt: window.readyAt ?? performance.now() });
  new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
});
for (const rate of [1, 4]) {
  await player.cdp.send("Emulation.setCPUThrottlingRate", { rate });
  const times = [];
  for (let visit = 0; visit < VISITS; visit++) {
    await player.page.goto("about:blank");
    await player.go(host.url);
    times.push(await player.page.evaluate(() => window.readyAt));
  }
  console.log(
    `A repeat visit, with the page's thread slowed ${rate} times: the board takes input after ${median(times)} ms`,
  );
}
await player.close();
