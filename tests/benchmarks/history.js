/** What a long history costs, through the real commands and the real saves. */

import { readFileSync, writeFileSync } from "node:fs";
import { Bridge } from "../support/bridge.js";
import { appFolder, bergholt, newFolder } from "../support/places.js";
import { median, millis } from "./figures.js";

const LAUNCHES = 7;
const STATISTICS = { name: "statistics", category: "english/challenge", page: 0 };

/** A data folder with so many whole games of the English cross, the longest rounds it has. */
async function folderWith(results) {
  const folder = newFolder();
  const rust = new Bridge(folder);
  await rust.start();
  await rust.play(bergholt);
  await rust.send({ screen: "play", type: "restart" });
  await rust.kill();
  const { version, data } = JSON.parse(readFileSync(appFolder(folder, "saves/history.jsonl")));
  const line = (_, index) =>
    `${JSON.stringify({ version, data: { ...data, id: index.toString(16), millis: 60_000 + (index % 977) } })}\n`;
  const history = Array.from({ length: results }, line).join("");
  for (const twin of ["history.jsonl", "history.backup.jsonl"])
    writeFileSync(appFolder(folder, "saves", twin), history);
  return folder;
}

async function measure(folder, results) {
  let rust;
  const start = await millis(() => {
    rust = new Bridge(folder);
    return rust.start();
  });
  const jumps = [];
  for (const jump of bergholt.slice(0, -1)) jumps.push(await millis(() => rust.play([jump])));
  await rust.send({ screen: "play", type: "restart" });
  const open = () => millis(() => rust.send({ screen: "any", type: "open", address: STATISTICS }));
  const [first, again] = [await open(), await open()];
  if (rust.view.screen.figures.rounds !== results) throw new Error("The history was not read");
  await rust.kill();
  return {
    "first view": start,
    "jump and save": median(jumps),
    statistics: first,
    "statistics again": again,
  };
}

const table = {};
for (const results of [0, 10_000, 100_000]) {
  const [folder, runs] = [await folderWith(results), []];
  for (let launch = 0; launch < LAUNCHES; launch++) runs.push(await measure(folder, results));
  const medians = Object.keys(runs[0]).map((name) => [name, median(runs.map((run) => run[name]))]);
  table[`${results} results`] = Object.fromEntries(medians);
}
console.log(`Milliseconds, the median of ${LAUNCHES} launches`);
console.table(table);
