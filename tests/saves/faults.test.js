import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { Bridge } from "../support/bridge.js";
import { FAULTS, FaultyBridge, HELD_FILE, isAsleep } from "../support/faults.js";
import {
  appFolder,
  bergholt,
  isFullRun,
  newFolder,
  sampleExport,
  triangleLine,
} from "../support/places.js";
import { until } from "../support/processes.js";

const TRIANGLE = "triangle/challenge";
const backup = sampleExport("backup");

const choose = (rust, place) => rust.send({ screen: "any", type: "choose", place });
const onOpenScreen = (rust, type, more) => rust.send({ screen: "open", type, ...more });
const savesIn = (folder) => readdirSync(appFolder(folder, "saves"));

/** So that the steps of the last save are not counted as the next one's. */
async function untilBackedUp(folder, rust) {
  const text = (name) =>
    savesIn(folder).includes(name) && readFileSync(appFolder(folder, "saves", name), "utf8");
  await until(() => text("state.backup.json") === `${text("state.json")}\n` && isAsleep(rust));
}

/** One result, a round on the cross, one a jump from its end on the triangle, and a damaged file. */
async function usedFolder() {
  const folder = newFolder();
  const rust = new Bridge(folder);
  await rust.start();
  await rust.play(bergholt.slice(0, 4));
  await choose(rust, TRIANGLE);
  await rust.play(triangleLine);
  await rust.send({ screen: "play", type: "restart" });
  await rust.play(triangleLine.slice(0, -1));
  await untilBackedUp(folder, rust);
  await rust.kill();
  writeFileSync(appFolder(folder, "saves/state.json.damaged-1"), "damaged");
  return folder;
}

/** Something from each file, as the next launch shows it. */
async function shown(folder) {
  const rust = new Bridge(folder);
  const { screen, settings } = await rust.start();
  const seen = { place: screen.place, theme: settings.theme };
  for (const place of [TRIANGLE, "english/challenge", "collection/plus"]) {
    const { picture, allowed } = (await choose(rust, place)).screen;
    seen[place] = [picture.captured.length, allowed.bringBack];
  }
  const statistics = await rust.open({ name: "statistics", subject: TRIANGLE, page: 0 });
  const { history, level } = statistics.screen;
  await untilBackedUp(folder, rust);
  await rust.kill();
  const others = savesIn(folder).filter((name) => !/\.jsonl?$/.test(name));
  const results = [level.figures.rounds, history.length, level.group?.players.length];
  return { seen: { ...seen, results }, others, notice: statistics.notice };
}

const CHANGES = {
  "an import": {
    async prepare(rust) {
      await rust.open({ name: "open" });
      await onOpenScreen(rust, "read", { text: backup });
      await rust.idle();
    },
    act: (rust) => onOpenScreen(rust, "confirm-import", { answer: "own-backup" }),
    isAllOrNothing: true,
  },
  "erasing everything": {
    prepare: (rust) => rust.open({ name: "settings" }),
    act: (rust) => rust.send({ screen: "settings", type: "erase-everything" }),
    isAllOrNothing: true,
  },
  "the jump that ends a round": {
    act: (rust) => rust.play(triangleLine.slice(-1)).then(() => rust.view),
  },
  "a change of board": { act: (rust) => choose(rust, "english/challenge") },
};

const used = await usedFolder();

function copyOf(folder) {
  const copy = newFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

async function attempt({ prepare, act }, fault, step) {
  const folder = copyOf(used);
  const rust = new FaultyBridge(folder);
  await rust.start();
  await prepare?.(rust);
  await untilBackedUp(folder, rust);
  const outcome = await rust.suffer(fault, step, act);
  // The backup copy's own thread may still have been at work.
  const left = savesIn(folder).filter((name) => name !== "state.backup.json.draft");
  return { ...outcome, left, ...(await shown(folder)) };
}

for (const [name, change] of Object.entries(CHANGES)) {
  for (const [trouble, fault] of Object.entries(FAULTS)) {
    test(`${trouble} at each step of ${name} leaves the data as before or as after`, async (t) => {
      const { seen: before } = await shown(copyOf(used));
      const { seen: after, others } = await attempt(change, fault, 1000);
      assert.deepEqual(others, name.startsWith("erasing") ? [] : ["state.json.damaged-1"]);
      assert.notDeepEqual(before, after);
      const outcomes = [];
      // Every step gets a kill. Short of a full run, the two other faults take turns.
      const stride = isFullRun || fault === "k" || !change.isAllOrNothing ? 1 : 2;
      for (let step = stride > 1 && fault === "f" ? 2 : 1; ; step += stride) {
        const { reply, isReached, left, seen, notice } = await attempt(change, fault, step);
        if (!isReached) break;
        const isDone = isDeepStrictEqual(seen, after);
        assert.deepEqual(seen, isDone ? after : before, `step ${step}`);
        // A write that is cut short leaves a damaged copy, and the other makes up for it.
        assert.match(notice ?? "last good copy", /last good copy/, `step ${step}`);
        outcomes.push(isDone);
        if (!reply) continue;
        const isWarned = Boolean(reply.message?.isError || reply.notice);
        assert.ok(isDone || isWarned, `step ${step} failed in silence`);
        if (change.isAllOrNothing) assert.equal(reply.message.isError, !isDone, `step ${step}`);
        if (fault === "o") assert.ok(!left.some((file) => file.endsWith(".draft")));
      }
      t.diagnostic(`${outcomes.length} steps`);
      assert.deepEqual([outcomes.includes(false), outcomes.at(-1)], [true, true]);
    });
  }
}

for (const [trouble, fault] of Object.entries(FAULTS)) {
  test(`${trouble} at each step of an export leaves the earlier file or the new one`, async () => {
    const texts = [];
    for (let step = 1, isReached = true; isReached; step++) {
      const folder = newFolder();
      const path = join(folder, "backup.json");
      writeFileSync(path, "earlier");
      const rust = new FaultyBridge(folder);
      await rust.start();
      await untilBackedUp(folder, rust);
      const save = () => rust.call("save-export", { path, text: backup });
      const outcome = await rust.suffer(fault, step, save);
      const text = readFileSync(path, "utf8");
      assert.ok(text === "earlier" || text === backup, `step ${step}`);
      if (outcome.reply) assert.equal("error" in outcome.reply, text === "earlier");
      if (fault === "o") assert.ok(!readdirSync(folder).includes("backup.json.draft"));
      texts.push(text);
      isReached = outcome.isReached;
    }
    assert.ok(texts.filter((text) => text === "earlier").length >= 4);
  });
}

test("a file that a virus scanner holds for a moment is still saved", async () => {
  const change = CHANGES["an import"];
  const { seen: after } = await attempt(change, HELD_FILE, 1000);
  const { isReached, reply, seen } = await attempt(change, HELD_FILE, 1);
  assert.deepEqual([isReached, reply.notice, seen], [true, null, after]);
});
