/**
 * One walk through every screen, with every check that each of them must pass. It is in German,
 * whose words are the longest, and in a full run in every language.
 */

import assert from "node:assert/strict";
import { test } from "node:test";
import { axeFaults, prepareAxe } from "../support/axe.js";
import { useBrowser } from "../support/browser.js";
import { DoubleTapper } from "../support/double-taps.js";
import { faultsOfKeptScreens, keepScreen } from "../support/layout.js";
import { isFullRun, languages } from "../support/places.js";
import { seasonedFolder, tour } from "../support/tour.js";

const open = useBrowser();

/** Every language is tried in the tightest windows, and in a full run they share out the others. */
const TIGHTEST = ["320×360", "320×568", "568×360"];
const OTHERS = ["340×380", "390×400", "412×450", "480×480", "360×640", "390×844"].concat([
  "440×360",
  "844×390",
  "340×540",
  "768×1024",
  "820×1180",
  "1280×800",
]);

async function layoutFaults({ page }, sizes) {
  const found = [];
  for (const size of sizes) {
    const [width, height] = size.split("×").map(Number);
    await page.setViewportSize({ width, height });
    for (const fault of await page.evaluate(faultsOfKeptScreens)) found.push(`${size}: ${fault}`);
  }
  return found;
}

for (const [index, locale] of (isFullRun ? languages : ["de"]).entries()) {
  test(`every screen, in ${locale}`, async (t) => {
    const player = await open(t, { locale, folder: await seasonedFolder() });
    const tapper = new DoubleTapper(player);
    const found = { axe: [], taps: [] };
    await prepareAxe(player.page);
    await tour(player, async (stop) => {
      const here = (faults) => faults.map((fault) => `${stop}: ${fault}`);
      await player.page.evaluate(keepScreen, stop);
      if (index > 0) return;
      found.axe.push(...here(await axeFaults(player.page)));
      found.taps.push(...here(await tapper.tryNewControls()));
    });

    if (index === 0) {
      await t.test("axe-core reports nothing, in either theme", () =>
        assert.deepEqual(found.axe, []),
      );
      await t.test("a double tap on any control presses it once", () => {
        assert.deepEqual(found.taps, []);
        assert.ok(tapper.tried.size > 80, `${tapper.tried.size} kinds of control`);
      });
    }
    await t.test(
      "nothing is cut, covered or out of reach, with the text enlarged too",
      async () => {
        const share = OTHERS.filter((_, at) => at % languages.length === index);
        const faults = await layoutFaults(player, [
          ...TIGHTEST,
          ...(isFullRun ? share : ["1280×800"]),
        ]);
        assert.ok(faults.length === 0, faults.join("\n"));
      },
    );
  });
}
