/** The web app's main flows, in real browsers with real presses. `scripts/test firefox` adds that. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { bergholt, isFullRun } from "../support/places.js";
import { commandLine, descendants, killAll, until } from "../support/processes.js";
import { RealBrowser } from "../support/real-browser.js";

// The other tests of the web app run in Chromium.
const USUAL_BROWSERS = isFullRun ? ["chromium", "webkit"] : ["webkit"];
const BROWSERS = process.env.MARBLE_BROWSER?.split(",") ?? USUAL_BROWSERS;
const MARBLES = '[data-stat="marbles"]';
const EXPORTS = {
  results: /marble-solitaire-results.+Ana/,
  backup: /marble-solitaire-backup/,
  csv: /Triangle/,
};

for (const name of BROWSERS) {
  test(`the main flows in ${name}`, async (t) => {
    const browser = await RealBrowser.open(t, name);
    const [saved, shared] = [{}, {}];

    await t.test("a round goes on after a restart, with the site out of reach", async () => {
      await browser.click(
        '[data-action="boards"]',
        '[data-board="triangle"]',
        '[data-level="challenge"]',
      );
      await browser.followHints(4);
      await browser.press("boards", "settings");
      await browser.find('[data-offline="ready"]');
      await browser.press("back", "back");
      await browser.quit();
      browser.host.isDown = true;
      await browser.start();
      await browser.says(MARBLES, /^10$/);
    });

    await t.test("hints lead to a Perfect", async () => {
      await browser.followHints(9);
      await browser.find('[data-grade="perfect"]');
    });

    await t.test("Share and Copy reach the system's clipboard", async () => {
      await browser.press("share");
      [shared.code] = (await browser.clipboard(/Perfect.+MS2-/s)).match(/MS2-[\w-]+/);
      await browser.says("#status", /^Copied/);
      await browser.press("boards", "send", "send-jumps");
      await browser.clipboard(/^\[triangle/);
      await browser.press("back");
    });

    await t.test("each export is copied, and saved as a file", async () => {
      await browser.press("boards", "stats", "friends", "sign");
      await browser.type("dialog input", "Ana");
      await browser.press("confirm");
      for (const [kind, content] of Object.entries(EXPORTS)) {
        if (kind === "backup") await browser.press("back", "back", "settings");
        await browser.press(`copy-${kind}`);
        await browser.clipboard(content);
        saved[kind] = await browser.download(`save-${kind}`);
        assert.match(readFileSync(saved[kind], "utf8"), content);
        await browser.says(".sheet-message", /nothing downloads/);
      }
    });

    await browser.kill();
    const friend = await RealBrowser.open(t, name, `#${shared.code}`);
    await t.test("a link opens its puzzle in a browser that has never seen the game", async () => {
      await friend.says("h1", /Triangle/);
      await friend.says(MARBLES, /^14$/);
    });

    await t.test("a backup is imported from a file", async () => {
      await friend.press("boards", "open");
      await friend.upload("import-file", saved.backup);
      await friend.click('[data-import-as="own-backup"]');
      await friend.says(".sheet-message", /imported.+1\s/);
    });
  });
}

test("when WebKit's storage process dies, later jumps are still saved", {
  skip: !BROWSERS.includes("webkit"),
}, async (t) => {
  const browser = await RealBrowser.open(t, "webkit");
  await browser.play(bergholt.slice(0, 2));
  await browser.says(MARBLES, /^30$/);
  const storage = () =>
    descendants(browser.process.pid).find((pid) => commandLine(pid).includes("NetworkProcess"));
  const first = storage();
  killAll([first]);
  await until(() => ![first, undefined].includes(storage()));
  await browser.play(bergholt.slice(2, 5));
  await browser.says(MARBLES, /^27$/);
  await browser.says(".notice", /^$/);
  await browser.kill();
  await browser.start();
  await browser.says(MARBLES, /^27$/);
});
