/** What hurried searches and a very large import cost, through the real command and threads. */

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Bridge } from "../support/bridge.js";
import { newFolder, root } from "../support/places.js";
import { millis, quantile } from "./figures.js";

const TAPS = 20;

/** `VmRSS` is the memory in use, and `VmHWM` the most so far. */
function megabytes(rust, name) {
  const status = readFileSync(`/proc/${rust.process.pid}/status`, "utf8");
  return Math.round(status.match(new RegExp(`${name}:\\s+(\\d+)`))[1] / 1000);
}

async function launch() {
  const rust = new Bridge(newFolder());
  await rust.start();
  return rust;
}

async function coach() {
  const rust = await launch();
  await rust.open({ name: "settings" });
  await rust.send({ screen: "settings", type: "configure", settings: { coach: true } });
  await rust.send({ screen: "any", type: "choose", place: "wiegleb/challenge" });
  const middle = ({ jumps }) => jumps[jumps.length >> 1];
  for (let jump = 0; jump < 8; jump++)
    await rust.play([[middle(rust.board).from, middle(rust.board).to]]);
  const atRest = megabytes(rust, "VmRSS");
  for (let tap = 0; tap < TAPS; tap++) {
    const { from } = rust.board.jumps[tap % rust.board.jumps.length];
    await rust.send({ screen: "play", type: "coach", from });
    await sleep(tap % 2 ? 100 : 900);
  }
  await rust.idle();
  console.log(
    `The coach, ${TAPS} taps on Wiegleb's cross: ${megabytes(rust, "VmHWM") - atRest} MB more than at rest`,
  );
  await rust.kill();
}

/** Imports `text`, and asks for a view all the while, as a page that is in use does. */
async function importing(text) {
  const rust = await launch();
  await rust.open({ name: "open" });
  const [atRest, waits] = [megabytes(rust, "VmRSS"), []];
  const check = await millis(async () => {
    await rust.send({ screen: "open", type: "read", text });
    while (rust.view.isWorking) {
      waits.push(await millis(() => rust.send({ screen: "any", type: "show" })));
      await sleep(20);
    }
  });
  const confirm = { screen: "open", type: "confirm-import", answer: "own-backup" };
  const apply = rust.view.screen.preview ? await millis(() => rust.send(confirm)) : 0;
  const row = {
    "text (MB)": Math.round(text.length / 1e6),
    "check (ms)": Math.round(check),
    "longest wait meanwhile (ms)": Math.round(quantile([0, ...waits], 1)),
    "merge and save (ms)": Math.round(apply),
    "more memory (MB)": megabytes(rust, "VmHWM") - atRest,
    outcome: rust.view.message.text.slice(0, 40),
  };
  await rust.kill();
  return row;
}

const sample = JSON.parse(readFileSync(`${root}/src-tauri/game/tests/samples/1/backup.json`));
const { jumps } = JSON.parse(readFileSync(`${root}/tests/cases/published.json`)).lines[0];
const result = {
  ...sample.data.history[0],
  category: "english/challenge",
  jumps: jumps.replaceAll(" ", ","),
};
const backup = (data) => JSON.stringify({ ...sample, data: { ...sample.data, ...data } });
const million = (item) => Array.from({ length: 1_000_000 }, (_, index) => item(index));

await coach();
console.table({
  "100,000 rounds": await importing(
    backup({
      history: Array.from({ length: 100_000 }, (_, id) => ({ ...result, id: id.toString(16) })),
    }),
  ),
  "a million tiny objects": await importing(backup({ state: { kept: million(() => ({ a: 0 })) } })),
  "a million keys": await importing(
    backup({ state: Object.fromEntries(million((key) => [key, {}])) }),
  ),
});
