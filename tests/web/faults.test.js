import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../support/host.js";
import { bergholt, isFullRun, sampleExport } from "../support/places.js";
import { visit, WebPlayer } from "../support/web.js";

const host = await serve();
const backup = sampleExport("backup");
/** An import stores the two copies of the log. */
const STEPS = 2;

/** Makes the `step`th record of the next import go wrong: it is refused, or the page hangs on it. */
function spoil({ step, hangs }) {
  const { put } = IDBObjectStore.prototype;
  let count = 0;
  IDBObjectStore.prototype.put = function (value, key) {
    if ((count > 0 || key[0] === "log") && ++count === step) {
      if (!hangs) throw new DOMException("full", "QuotaExceededError");
      console.info("hanging");
      for (;;);
    }
    return put.call(this, value, key);
  };
}

async function previewImport(player) {
  await player.press("boards", "open");
  await player.page.fill("#pasted", backup);
  await player.press("paste");
}

/** Something of the round in play, of the results and of the friends. */
async function shown(player) {
  // A reload would come back to the screen that is open.
  await player.page.goto("about:blank");
  await player.go(host.url);
  const marbles = await player.stat("marbles");
  await player.switchTo("triangle", "challenge");
  await player.press("boards", "stats");
  const rounds = await player.stat("rounds");
  await player.press("friends");
  const seen = [marbles, rounds, await player.has('[data-action="rename"]')];
  await player.press("back", "back", "back");
  await player.switchTo("english", "challenge");
  return [...seen, await player.has(".notice")];
}

const BEFORE = ["29", "0", false, false];

test("a failed write at each step of an import changes nothing, and the player is told", async (t) => {
  const player = await visit(t, host.url);
  await player.play(bergholt.slice(0, 3));
  for (let step = 1; step <= STEPS + 1; step++) {
    await previewImport(player);
    await player.page.evaluate(spoil, { step });
    await player.click('[data-import-as="own-backup"]');
    const isPastTheLast = step > STEPS;
    assert.match(
      await player.text(".sheet-message"),
      isPastTheLast ? /imported/ : /Nothing was changed/,
    );
    // Whatever an earlier step had left would still show after the last.
    if (step < STEPS) await player.press("back", "back");
    else assert.deepEqual(await shown(player), isPastTheLast ? ["29", "3", true, false] : BEFORE);
  }
});

test("a browser killed in the middle of an import has changed nothing", {
  skip: !isFullRun,
}, async (t) => {
  let player = await WebPlayer.visit(host.url, { serviceWorkers: "block" });
  t.after(() => player.close());
  await player.play(bergholt.slice(0, 3));
  for (let step = 1; step <= STEPS; step++) {
    await previewImport(player);
    await player.page.evaluate(spoil, { step, hangs: true });
    const isHanging = player.page.waitForEvent("console", (line) => line.text() === "hanging");
    player.page.click('[data-import-as="own-backup"]').catch(() => {});
    await isHanging;
    await player.kill();
    player = await WebPlayer.visit(host.url, { profile: player.profile, serviceWorkers: "block" });
    assert.deepEqual(await shown(player), BEFORE, `step ${step}`);
  }
});

/** Gives every key of the saves, after damaging the state's main copy if asked to. */
async function keysOfSaves(damages) {
  const result = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await result(indexedDB.open("marble-solitaire /some/folder/"));
  const store = database.transaction("saves", "readwrite").objectStore("saves");
  if (damages) store.put("damaged", ["state", "main", 0]);
  return (await result(store.getAllKeys())).join(" ");
}

test("a damaged state loses no jump, and erasing everything deletes what was set aside", async (t) => {
  const player = await visit(t, host.url);
  await player.play(bergholt.slice(0, 3));
  // From a page without the game, which would save again as it is left.
  await player.page.goto(`${host.url}privacy.html`);
  await player.page.evaluate(keysOfSaves, true);
  await player.go(host.url);
  assert.equal(await player.stat("marbles"), "29");
  assert.match(await player.page.evaluate(keysOfSaves), /damaged/);
  await player.press("boards", "settings", "erase");
  await player.click("dialog .danger");
  assert.doesNotMatch(await player.page.evaluate(keysOfSaves), /damaged/);
  await player.press("back", "back");
  await player.go(host.url);
  assert.equal(await player.stat("marbles"), "32");
});
