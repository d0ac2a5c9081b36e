import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { codeFolder, compressedSizes, serve, site } from "../support/host.js";
import { bergholt, isFullRun, newFolder, root } from "../support/places.js";
import { until } from "../support/processes.js";
import { WAYS_FROM_A_RESULT } from "../support/tour.js";
import { nativeAnswers, wasmAnswers } from "../support/wasm.js";
import { visit } from "../support/web.js";

test("it can be installed, and with the server gone a round is played across a restart, with hints", async (t) => {
  const host = await serve();
  const first = await visit(t, host.url, { locale: "fr", isWhole: true });
  await first.cached();
  assert.deepEqual(await first.cdp.send("Page.getInstallabilityErrors"), {
    installabilityErrors: [],
  });
  const { errors, data } = await first.cdp.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).name], [[], "Solitaire à billes"]);
  host.isDown = true;
  await first.play(bergholt.slice(0, 12));
  await first.followHints(2);
  await first.close();

  const again = await visit(t, host.url, { profile: first.profile });
  assert.equal(await again.stat("marbles"), "18");
  await again.followHints();
  assert.ok(await again.has('[data-grade="perfect"]'));
  for (const path of WAYS_FROM_A_RESULT) await again.press(...path, ...path.map(() => "back"));
  await again.page.goto(`${host.url}privacy.html`);
  assert.match(await again.text("main"), /Privacy/);
  const elsewhere = [...first.requests, ...again.requests].filter(
    (url) => !url.startsWith(host.url),
  );
  assert.deepEqual(elsewhere, []);
});

/** The site built again from sources in which two modules mark the page. */
function nextVersion() {
  const [sources, folder] = [newFolder(), newFolder()];
  const inShell = ["web", "engine/data", "game/locales", "packaging/messages.js"].map(
    (it) => `src-tauri/${it}`,
  );
  for (const part of ["ui", "icons", "package.json", ...inShell])
    cpSync(join(root, part), join(sources, part), { recursive: true });
  symlinkSync(join(root, "node_modules"), join(sources, "node_modules"));
  for (const [file, mark] of [
    ["main.js", "main"],
    ["screens/help/help.js", "help"],
  ])
    appendFileSync(
      join(sources, "ui", file),
      `window.newer = [...(window.newer ?? []), "${mark}"];`,
    );
  const wasm = newFolder();
  for (const name of ["marble_web.js", "marble_web_bg.wasm"])
    cpSync(join(site, codeFolder(), "web", name), join(wasm, name));
  execFileSync("node", [join(sources, "src-tauri/web/build-site.js"), wasm, folder]);
  return folder;
}

test("an update arrives whole or not at all, and leaves the round that is open alone", async (t) => {
  const [host, next, broken] = [await serve(), nextVersion(), newFolder()];
  cpSync(next, broken, { recursive: true });
  rmSync(join(broken, codeFolder(next), "screens/help/help.js"));
  const player = await visit(t, host.url);
  await player.cached();
  const update = (folder) => {
    host.folder = folder;
    return player.page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (!["activated", "redundant"].includes(installing.state))
        await new Promise((resolve) => setTimeout(resolve, 20));
      return installing.state;
    });
  };
  const marks = async () => {
    await player.press("boards", "help", "back", "back");
    return player.page.evaluate(() => window.newer ?? []);
  };

  assert.equal(await update(broken), "redundant");
  await player.go(host.url);
  await player.play(bergholt.slice(0, 5));
  await player.tap("e7");
  assert.equal(await update(next), "activated");
  host.isDown = true;
  assert.deepEqual(await player.holes("[data-in-hand]"), ["e7"]);
  assert.deepEqual(await marks(), []);
  await player.followHints(1);

  await player.go(host.url);
  assert.deepEqual([await marks(), await player.stat("marbles")], [["main", "help"], "26"]);
  await until(
    async () =>
      (await player.page.evaluate(() => caches.keys())).filter((name) => / app-/.test(name))
        .length === 1,
  );
});

test("hints, deals and daily puzzles are the same in WebAssembly as natively, with the lists or without", async (t) => {
  const player = await visit(t, (await serve()).url);
  const native = nativeAnswers(isFullRun ? 1 : 5);
  const wasm = await wasmAnswers(
    player.page,
    native.map(({ task }) => task),
  );
  assert.ok(
    native.length > (isFullRun ? 1400 : 280) && native.every(({ answer }) => answer !== null),
  );
  native.forEach(({ task, answer }, index) => {
    assert.deepEqual(wasm[index].answer, answer, JSON.stringify(task));
  });

  // Until the lists have come, a search may find another of the winning jumps.
  const early = native.filter((_, index) => index % 3 === 0);
  const alone = await wasmAnswers(
    player.page,
    early.map(({ task }) => task),
    { hasLists: false },
  );
  const essence = ({ answer }) => {
    const { advice, back } = answer["find-hint"] ?? {};
    return advice ? [typeof advice === "string" ? advice : Object.keys(advice), back] : answer;
  };
  assert.deepEqual(alone.map(essence), early.map(essence));
});

test("a long search leaves the board live, and ends with its worker when it is not wanted", async (t) => {
  const player = await visit(t, (await serve()).url);
  await player.cached();
  await player.switchTo("asymmetric", "challenge");
  // Its way back takes seconds to prove.
  const jumps =
    "d3-d5 f4-d4 c4-e4 c2-c4 c5-c3 e5-c5 e2-c2 a4-c4 e4-e2 g5-e5 a6-a4 b5-d5 d6-d4 e6-e4 h4-f4 e8-e6 b6-d6 d7-d5 f6-d6 d5-d7 e1-e3 e3-e5";
  await player.tap(...jumps.split(/[ -]/));
  const closed = [];
  for (const worker of player.page.workers()) worker.on("close", () => closed.push(worker.url()));
  await until(async () => {
    await player.page.click('[data-action="hint"]');
    await player.keys("z", "y");
    return closed.length > 0;
  });
  assert.match(closed[0], /worker/);
  assert.deepEqual([await player.stat("marbles"), await player.holes("[data-hint]")], ["16", []]);
});

test("a complete copy comes to at most 2.5 MB compressed", () => {
  const total = [...compressedSizes().values()].reduce((sum, size) => sum + size);
  assert.ok(total <= 2_500_000, `${total} bytes`);
});

test("a cache that was emptied is filled again at the next visit", async (t) => {
  const host = await serve();
  const player = (await visit(t, host.url)).expectFailedRequests();
  await player.cached();
  await player.page.evaluate(async () =>
    Promise.all((await caches.keys()).map((name) => caches.delete(name))),
  );
  await player.go(host.url);
  await player.cached();
  await player.cdp.send("Network.clearBrowserCache");
  host.isDown = true;
  await player.go(host.url);
  await player.cached();
});
