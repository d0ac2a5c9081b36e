/** Puzzles on drawn shapes, with diagonals and with a pattern, for any driver to play. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { isFullRun } from "./places.js";

const rows = readFileSync(new URL("../cases/any-board.tsv", import.meta.url), "utf8");

/** By name, each one's code. */
export const drawnPuzzles = Object.fromEntries(
  rows
    .trim()
    .split("\n")
    .map((row) => row.split("\t")),
);

/** Runs in the page, and presses Hint and its holes far quicker than a driver can. */
export async function followHintsInPage(most) {
  const game = await import(document.querySelector('[src$="game.js"]').src);
  const press = async (selector) => {
    document.querySelector(selector).click();
    await game.enqueue(() => {});
    await game.whenIdle();
  };
  for (let jumps = 0; jumps < most && !document.querySelector("[data-grade]"); jumps++) {
    await press('[data-action="hint"]');
    await press('[data-hint="from"]');
    await press('[data-hint="to"]');
  }
  return true;
}

/**
 * Pastes each puzzle and follows its hints to a Perfect, with a kill in the middle.
 * `driver` has `paste`, `run`, and `killAndRelaunch`, which gives the next player. Short of a
 * full run the two shells share out the puzzles, and each plays its `usual` ones.
 */
export async function playEachToAPerfect(first, driver) {
  let player = first;
  for (const name of isFullRun ? ["square", "diagonals", "star", "pattern"] : driver.usual) {
    await player.press("boards", "open");
    await driver.paste(player, drawnPuzzles[name]);
    await player.press("paste", "open-paste");
    await player.followHints(2);
    await driver.run(player, followHintsInPage, 12);
    const before = await player.holes("[data-marble]");
    player = await driver.killAndRelaunch(player);
    assert.deepEqual(await player.holes("[data-marble]"), before, name);
    await driver.run(player, followHintsInPage, 128);
    assert.equal(await player.text('[data-grade="perfect"]'), "Perfect, with help", name);
  }
}
