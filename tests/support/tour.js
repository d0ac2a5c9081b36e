/** A walk through every screen and state, for the screenshots and the accessibility audit. */

import { Bridge } from "./bridge.js";
import { bergholt, deadEnd, frenchLine, newFolder } from "./places.js";

/** Records a few rounds of each outcome on the English cross. */
async function playSome(rust, outcomes) {
  await rust.start();
  for (const jumps of outcomes) {
    await rust.play(jumps);
    if (rust.view.play.allowed.finish) await rust.send({ type: "finish" });
    await rust.send({ type: "restart" });
  }
}

/** A data folder with a history and a friend. */
export async function seasonedFolder() {
  const folder = newFolder();
  const rust = new Bridge(folder);
  await playSome(rust, [deadEnd, deadEnd, bergholt, deadEnd, bergholt, bergholt]);
  await rust.kill();
  return folder;
}

/** Calls `look(name)` at each stop. */
export async function tour(player, look) {
  await look("start");
  await player.play(bergholt.slice(0, 11));
  await player.tap("e2");
  await look("in-hand");
  await player.keys("Escape");
  await player.press("hint");
  await look("hint");
  await player.tap("e2", "c1");
  await look("refusal");
  await player.press("pause");
  await look("paused");
  await player.press("pause");
  await player.play(bergholt.slice(11));
  await look("perfect");
  await player.press("restart");
  await player.play(deadEnd);
  await look("dead-end");
  await player.press("hint");
  await look("lost");
  await player.press("rewind");
  await player.switchTo("french", "challenge");
  await player.play(frenchLine.slice(0, 9));
  await look("french");
  await player.switchTo("triangle", "standard");
  await look("triangle");
  for (const screen of ["boards", "settings"]) {
    await player.press(screen);
    await look(screen);
    await player.press("back");
  }
  await player.press("stats");
  await look("no-statistics");
  await player.press("back");
  await player.switchTo("english", "challenge");
  await player.press("stats");
  await look("statistics");
  await player.press("transfer");
  await look("transfer");
  await player.press("back", "back");
}
