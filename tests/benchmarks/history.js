/** What years of play cost, through the real commands and the real saves. Linux only. */

import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Bridge } from "../support/bridge.js";
import { appFolder, bergholt, newFolder, sampleExport } from "../support/places.js";
import { median, millis } from "./figures.js";

const LAUNCHES = 15;
const SPANS = [
  { name: "a week", days: 7 },
  { name: "5 years", days: 1826 },
  { name: "5 years, 50 friends", days: 1826, friends: 50 },
  { name: "50 years", days: 18_262 },
];
const STATISTICS = { name: "statistics", subject: "english/challenge", page: 0 };
const DAY_MS = 86_400_000;

const sample = JSON.parse(sampleExport("backup"));

function daysAgo(days) {
  return new Date(Date.now() - days * DAY_MS).toISOString().slice(0, 10);
}

/**
 * Each day has two whole games on the cross, the longest rounds it has, and its daily puzzle. One
 * daily in ten had help, and one in thirty was left unfinished.
 */
function backupOf(days) {
  const { state } = sample.data;
  const unfinished = state["table:daily/2026-12-24"];
  const grown = { days: {} };
  const history = [];
  for (let day = 1; day <= days; day++) {
    const date = daysAgo(days + 1 - day);
    const round = { ...unfinished.round, id: `d${day}`, jumps: "e3-g3,d5-b5", played: 2 };
    if (day % 30 === 0) grown[`table:daily/${date}`] = { ...unfinished, round };
    else grown.days[date] = { late: false, hinted: day % 10 === 0 };
    for (const id of [`a${day}`, `b${day}`]) {
      const jumps = bergholt.map((jump) => jump.join("-")).join();
      const result = { id, category: STATISTICS.subject, jumps, ended: `${date}T12:00:00` };
      history.push({ ...sample.data.history[0], ...result, millis: 60_000 + (day % 977) });
    }
  }
  return JSON.stringify({ ...sample, data: { state: grown, history, group: [] } });
}

/** Each has sent every day's daily by link. */
function backupOfFriends(count, days) {
  const backup = JSON.parse(sampleExport("backup", 3));
  const daily = backup.data.history.findLast((it) => it.place.startsWith("daily/") && it.jumps);
  const friend = (number) => {
    const result = (_, day) => ({
      ...daily,
      id: (number * days + day).toString(16),
      place: `daily/${daysAgo(day)}`,
      isLinked: true,
    });
    const results = Array.from({ length: days }, result);
    return [number.toString(16), { name: `Friend${number}`, results }];
  };
  const friends = Array.from({ length: count }, (_, index) => friend(index + 1));
  const data = {
    state: { ...backup.data.state, rounds: {}, kept: [], names: {} },
    history: [],
    friends: Object.fromEntries(friends),
  };
  return JSON.stringify({ ...backup, data });
}

async function folderAfter({ days, friends }) {
  const folder = newFolder();
  const rust = new Bridge(folder);
  await rust.start();
  await rust.open({ name: "open" });
  for (const text of [backupOf(days), ...(friends ? [backupOfFriends(friends, days)] : [])]) {
    await rust.send({ screen: "open", type: "read", text });
    await rust.idle();
    if (!rust.view.screen.preview) throw new Error(rust.view.message.text);
    await rust.send({ screen: "open", type: "confirm-import", answer: "own-backup" });
  }
  await sleep(200);
  await rust.kill();
  return folder;
}

/** Of all its threads, which a busy machine changes far less than the time on the clock. */
function processorMillis({ process: { pid } }) {
  const nanos = (task) => {
    try {
      return Number.parseInt(readFileSync(`/proc/${pid}/task/${task}/schedstat`, "utf8"), 10);
    } catch {
      // The thread has ended.
      return 0;
    }
  };
  return readdirSync(`/proc/${pid}/task`).reduce((sum, task) => sum + nanos(task), 0) / 1e6;
}

function filesIn(folder) {
  const names = readdirSync(appFolder(folder, "saves")).filter((name) => /\.jsonl?$/.test(name));
  return names.map((name) => ({ name, ...statSync(appFolder(folder, "saves", name)) }));
}

/** The state counts whole, and the log by what it gained. */
function bytesWritten(before, after) {
  const written = (file) => {
    if (file.name.startsWith("state")) return file.size;
    const same = before.find(
      ({ ino, birthtimeMs }) => ino === file.ino && birthtimeMs === file.birthtimeMs,
    );
    return file.size - (same?.size ?? 0);
  };
  return after.reduce((sum, file) => sum + written(file), 0);
}

async function measure(original, days) {
  const folder = newFolder();
  cpSync(original, folder, { recursive: true });
  let rust;
  const launch = await millis(() => {
    rust = new Bridge(folder);
    return rust.firstView();
  });
  const launchProcessor = processorMillis(rust);
  const log = await millis(() => rust.send({ screen: "any", type: "show" }));
  const jumps = [];
  for (const jump of bergholt.slice(0, -1)) {
    const [files, processor] = [filesIn(folder), processorMillis(rust)];
    const time = await millis(() => rust.play([jump]));
    // For the backup copy, which another thread writes.
    await sleep(15);
    const bytes = bytesWritten(files, filesIn(folder));
    jumps.push({ time, processor: processorMillis(rust) - processor, bytes });
  }
  const statistics = await millis(() => rust.open(STATISTICS));
  if (rust.view.screen.level.figures.rounds !== 2 * days)
    throw new Error("The history was not read");
  await rust.kill();
  const ofJumps = (key) => median(jumps.map((jump) => jump[key]));
  return {
    "launch, ms": launch,
    "launch, processor ms": launchProcessor,
    "reading the log after that, ms": log,
    "jump, ms": ofJumps("time"),
    "jump, processor ms": ofJumps("processor"),
    "jump, bytes": ofJumps("bytes"),
    "first statistics, ms": statistics,
  };
}

const spans = [];
for (const span of SPANS) spans.push({ ...span, folder: await folderAfter(span), runs: [] });
// In turns, so that a change in the machine's load falls on all alike.
for (let launch = 0; launch < LAUNCHES; launch++)
  for (const { days, folder, runs } of spans) runs.push(await measure(folder, days));

const table = {};
for (const figure of Object.keys(spans[0].runs[0])) {
  const medians = spans.map(({ name, runs }) => [name, median(runs.map((run) => run[figure]))]);
  const ratio = Number((medians.at(-1)[1] / medians[0][1]).toFixed(2));
  table[figure] = { ...Object.fromEntries(medians), ratio };
}
console.log(`The median of ${LAUNCHES} launches`);
console.table(table);
