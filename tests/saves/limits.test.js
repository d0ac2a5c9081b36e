import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Bridge } from "../support/bridge.js";
import { appFolder, bergholt, newFolder } from "../support/places.js";

const megabytesAtPeak = ({ process }) =>
  Number(readFileSync(`/proc/${process.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1]) / 1000;

const million = (item) => Array.from({ length: 1_000_000 }, (_, index) => item(index)).join();
const backupWith = (state, history = "") =>
  `{"format":"marble-solitaire-backup","version":2,"data":{"state":{${state}},"history":[${history}],"group":[]}}`;

const FORGERIES = {
  "objects under one key": () => backupWith(`"settings":[${million(() => '{"a":0}')}]`),
  keys: () => backupWith(million((index) => `"${index.toString(36)}":0`)),
  results: () =>
    backupWith(
      "",
      million(() => '{"a":0}'),
    ),
  "results of today's format": () =>
    backupWith(
      "",
      million(() => '{"a":0}'),
    ).replace('"version":2', '"version":3'),
  "nested lists": () => backupWith(`"days":${"[".repeat(4e6)}${"]".repeat(4e6)}`),
};

for (const [name, forge] of Object.entries(FORGERIES)) {
  test(`a backup of a million tiny ${name} is refused within 100 MB of memory`, async (t) => {
    const rust = new Bridge(newFolder());
    t.after(() => rust.kill());
    await rust.open({ name: "open" });
    const before = megabytesAtPeak(rust);
    await rust.send({ screen: "open", type: "read", text: forge() });
    await rust.idle();
    assert.match(rust.view.message.text, /^Nothing was imported/);
    const used = megabytesAtPeak(rust) - before;
    t.diagnostic(`${used.toFixed()} MB`);
    assert.ok(used < 100, `${used} MB`);
  });
}

test("a backup copy that cannot be written is reported, and the game is still saved", async (t) => {
  const folder = newFolder();
  // A folder in the draft's place stops even the superuser.
  mkdirSync(appFolder(folder, "saves/state.backup.json.draft"), { recursive: true });
  const rust = new Bridge(folder);
  await rust.start();
  await rust.play(bergholt.slice(0, 18));
  assert.match(rust.view.notice, /second copy/);
  await rust.kill();
  const again = new Bridge(folder);
  t.after(() => again.kill());
  assert.equal((await again.start()).screen.picture.captured.length, 18);
});

test("a draft that an earlier launch left behind is deleted", async (t) => {
  const folder = newFolder();
  mkdirSync(appFolder(folder, "saves"), { recursive: true });
  writeFileSync(appFolder(folder, "saves/log.jsonl.draft"), "half");
  const rust = new Bridge(folder);
  t.after(() => rust.kill());
  await rust.start();
  assert.ok(!readdirSync(appFolder(folder, "saves")).includes("log.jsonl.draft"));
});
