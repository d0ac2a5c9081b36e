/** A first visit: what shows before the game, what is downloaded, and what happens when that fails. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { compressedSizes, serve } from "../support/host.js";
import { bergholt, isFullRun } from "../support/places.js";
import { visit } from "../support/web.js";

/** Holds back the files that match, until the function that it returns is called. */
function holdBack(host, pattern) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  host.alter = (path, body) => (pattern.test(path) ? released.then(() => body) : body);
  return release;
}

test("the name and a board show before any other file has come, in the player's language", async (t) => {
  const host = await serve();
  const release = holdBack(host, /^app-/);
  const player = await visit(t, null, { locale: "fr-CA" });
  await player.page.goto(host.url, { waitUntil: "commit" });
  await player.page.waitForFunction(
    () => performance.getEntriesByName("first-contentful-paint").length > 0,
  );
  assert.equal(await player.text("h1"), "Solitaire à billes");
  assert.deepEqual(
    [await player.has("#start-screen svg"), await player.has("progress")],
    [true, true],
  );
  release();
  await player.ready();
  assert.equal(await player.has("#start-screen"), false);
});

test("play and hints need under 850 kB, the rest follows, and nothing is downloaded twice", async (t) => {
  const host = await serve();
  const release = holdBack(host, /^books|service-worker|words\/(?!en)/);
  const player = await visit(t, host.url);
  await player.play(bergholt.slice(0, 1));
  await player.followHints(1);
  const sizes = compressedSizes();
  const bytes = host.sent.reduce((sum, path) => sum + sizes.get(path), 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 850_000, `${bytes} bytes`);

  await player.press("boards", "settings");
  assert.equal(await player.text("[data-offline]"), "Downloading…");
  assert.equal(await player.has('[data-language="fr"]'), false);
  release();
  await player.page.waitForSelector('[data-offline="ready"]');
  await player.click('[data-language="fr"]');
  assert.equal(await player.text("[data-offline]"), "Prêt");
  await player.go(host.url);
  // Only chat apps fetch it.
  sizes.delete("preview.jpg");
  assert.deepEqual(host.sent.toSorted(), [...sizes.keys()].sort());
});

test("with no WebAssembly, the page says so", async (t) => {
  const prepare = ({ page }) => page.addInitScript(() => delete window.WebAssembly);
  const player = await visit(t, null, { prepare, locale: "de" });
  await player.page.goto((await serve()).url);
  await player.stops(/braucht WebAssembly/);
});

test("a start-up file that is missing or cut is said to be, and another try starts the game", async (t) => {
  const host = await serve();
  const player = await visit(t, host.url, { serviceWorkers: "block" });
  const needed = new Set(
    host.sent.filter((path) => path.startsWith("app-") && !/icons|words.(?!en)/.test(path)),
  );
  const oneOfEachKind =
    /base\.css|old-web-view|main\.js|storage\.js|web\/worker|marble_web|words.en|marble\.svg/;
  const paths = [...needed].filter((path) => isFullRun || oneOfEachKind.test(path));
  assert.ok(paths.length >= 8, String(paths));
  // A file that is cut can be a script with no error in it.
  const cut = (body) =>
    body.subarray(0, body.lastIndexOf("\n\n", body.length / 2) + 1 || body.length / 2);
  player.expected = /^/;
  for (const path of paths) {
    for (const spoil of [() => null, cut]) {
      host.alter = (asked, body) => (asked === path ? spoil(body) : body);
      await player.page.goto("about:blank");
      await player.cdp.send("Network.clearBrowserCache");
      await player.page.goto(host.url);
      await player.stops(/download failed/).catch((cause) => assert.fail(`${path}: ${cause}`));
    }
  }
  host.alter = (_, body) => body;
  await player.reloadsAfter(() => player.page.click('[data-action="retry"]'));
  await player.play(bergholt.slice(0, 1));
});

test("a download that stalls ends in a sentence too, which goes if the rest does come", async (t) => {
  const host = await serve();
  const release = holdBack(host, /wasm$/);
  const player = await visit(t, null, { prepare: ({ page }) => page.clock.install() });
  await player.page.goto(host.url);
  await player.page.clock.runFor(21_000);
  await player.stops(/download failed/);
  release();
  await player.ready();
  await player.play(bergholt.slice(0, 1));
  assert.equal(await player.stat("marbles"), "31");
});

test("an old browser's advice stays, and is not taken for a download that has stalled", async (t) => {
  const player = await visit(t, null, { prepare: ({ page }) => page.clock.install() });
  await player.page.addInitScript(() => Object.assign(CSS, { supports: () => false }));
  await player.page.goto((await serve()).url);
  await player.page.getByText("An update is needed").waitFor();
  await player.page.clock.runFor(21_000);
  assert.equal(await player.text("h1"), "An update is needed");
});
