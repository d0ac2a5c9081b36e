import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, statSync, truncateSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Bridge } from "../support/bridge.js";
import { appFolder, isFullRun, newFolder, triangleLine } from "../support/places.js";
import { until } from "../support/processes.js";
import { seeded } from "../support/random.js";

const category = "triangle/challenge";
/** Thirteen jumps, then a restart. */
const STEPS = triangleLine.length + 1;

function intentionAt(step) {
  const jump = triangleLine[step % STEPS];
  return jump
    ? { screen: "play", type: "jump", from: jump[0], to: jump[1] }
    : { screen: "play", type: "restart" };
}

/** How many steps the saves hold, by the board and the history together. */
async function stepsSaved(rust) {
  const play = (await rust.start()).screen;
  const { screen } = await rust.open({ name: "statistics", subject: category, page: 0 });
  await rust.open({ name: "play" });
  return (
    (screen.level.figures.rounds - (play.result ? 1 : 0)) * STEPS + play.picture.captured.length
  );
}

async function onTheTriangle() {
  const folder = newFolder();
  const rust = new Bridge(folder);
  await rust.send({ screen: "any", type: "choose", place: category });
  return { folder, rust };
}

const KILLS = isFullRun ? 300 : 60;

test(`${KILLS} kills during play lose at most the action in flight, and record nothing twice`, async () => {
  const below = seeded(5);
  let { folder, rust } = await onTheTriangle();
  let answered = 0;
  for (let kill = 0; kill < KILLS; kill++) {
    for (let steps = 1 + below(6); steps > 0; steps--) await rust.send(intentionAt(answered++));
    // The kill comes before, during or after this one's save. Whichever it is, the same must hold.
    rust.send(intentionAt(answered)).then(() => answered++);
    await sleep(below(5));
    await rust.kill();
    rust = new Bridge(folder);
    const saved = await stepsSaved(rust);
    assert.ok(saved === answered || saved === answered + 1, `${saved} steps saved of ${answered}`);
    assert.match(rust.view.notice ?? "last good copy", /last good copy/);
    answered = saved;
  }
  await rust.kill();
  assert.ok(answered > 10 * STEPS);
});

test("each saved file, cut at many lengths, loses nothing", async () => {
  const { folder, rust } = await onTheTriangle();
  const steps = 3 * STEPS + 5;
  for (let step = 0; step < steps; step++) await rust.send(intentionAt(step));
  const state = (name) =>
    JSON.parse(readFileSync(appFolder(folder, "saves", name))).data.rounds[category].round;
  await until(() => {
    const backup = state("state.backup.json");
    return backup.id === state("state.json").id && backup.played === 5;
  });
  await rust.kill();

  const names = readdirSync(appFolder(folder, "saves")).filter((name) => /\.jsonl?$/.test(name));
  assert.equal(names.length, 4);
  for (const name of names) {
    for (let part = 0; part < 12; part++) {
      const copy = newFolder();
      cpSync(folder, copy, { recursive: true });
      const path = appFolder(copy, "saves", name);
      truncateSync(path, Math.floor((statSync(path).size * part) / 12));
      const again = new Bridge(copy);
      const saved = await stepsSaved(again).finally(() => again.kill());
      assert.equal(saved, steps, `${name} cut at ${part}/12`);
      if (name.includes("backup")) continue;
      assert.match(again.view.notice, /damaged save/);
      assert.ok(readdirSync(appFolder(copy, "saves")).includes(`${name}.damaged-1`));
    }
  }
});
