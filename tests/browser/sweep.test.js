/** Every stop of the tour, in every language, at many sizes, with the text alone enlarged. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { faultsOfKeptScreens, keepScreen } from "../support/layout.js";
import { languages } from "../support/places.js";
import { seasonedFolder, tour } from "../support/tour.js";

const open = useBrowser();

/** Every language is tried in the tightest windows, and they share out the others. */
const TIGHTEST = ["320×360", "320×568", "568×360"];
const OTHERS = ["340×380", "390×400", "412×450", "480×480", "360×640", "390×844"].concat([
  "440×360",
  "844×390",
  "340×540",
  "768×1024",
  "820×1180",
  "1280×800",
]);

for (const [index, locale] of languages.entries()) {
  test(`nothing is cut, covered or out of reach, in ${locale}`, async (t) => {
    const folder = await seasonedFolder();
    const player = await open(t, { locale, folder, reducedMotion: "reduce" });
    const { page } = player;

    const sizes = [...TIGHTEST, ...OTHERS.filter((_, at) => at % languages.length === index)];
    await tour(player, (stop) => page.evaluate(keepScreen, stop));

    const found = [];
    for (const size of sizes) {
      const [width, height] = size.split("×").map(Number);
      await page.setViewportSize({ width, height });
      for (const fault of await page.evaluate(faultsOfKeptScreens)) found.push(`${size}: ${fault}`);
    }
    assert.ok(found.length === 0, found.join("\n"));
  });
}
