/** A walk through every screen and state, for the screenshots and `tour.test.js`. */

import { Bridge } from "./bridge.js";
import {
  bergholt,
  casualRound,
  deadEnd,
  frenchLine,
  jumpsOf,
  newFolder,
  sampleExport,
} from "./places.js";

/** The presses that open the main screens. */
export const WAYS_FROM_A_RESULT = [
  ["review"],
  ...["help", "settings", "friends", "open", "daily", "collection", "solve editor"].map((way) => [
    "boards",
    ...way.split(" "),
  ]),
];

/** Records a few rounds of each outcome on the English cross. */
async function playSome(rust, outcomes) {
  await rust.start();
  for (const jumps of outcomes) {
    await rust.play(jumps);
    if (rust.board.allowed.finish) await rust.send({ screen: "play", type: "finish" });
    await rust.send({ screen: "play", type: "restart" });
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

/** What three friends send after today's puzzle, one with help. */
async function friendsMessages() {
  const [messages, jumps] = [[], []];
  for (const name of ["Marie-Christine de la Tour", "Ana", ""]) {
    const rust = new Bridge(newFolder());
    await rust.start();
    await rust.send({ screen: "any", type: "sign", name });
    await rust.send({
      screen: "any",
      type: "choose",
      place: `daily/${new Date().toISOString().slice(0, 10)}`,
    });
    await rust.idle();
    await rust.play(jumps);
    while (rust.board.allowed.jump) {
      await rust.send({ screen: "play", type: "hint" });
      await rust.idle();
      jumps.push([rust.board.hint.from, rust.board.hint.to]);
      await rust.play(jumps.slice(-1));
    }
    messages.push(rust.board.result.shareMessage);
    await rust.kill();
  }
  return messages.join("\n");
}

/** Calls `look(name)` at each stop. */
export async function tour(player, look) {
  for (const part of [playing, learning, practising, variety]) await part(player, look);
}

async function playing(player, look) {
  await look("start");
  await player.rush(bergholt.slice(0, 11));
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
  await player.rush(bergholt.slice(11));
  await look("perfect");
  await player.press("restart");
  await player.rush(deadEnd);
  await look("dead-end");
  await player.press("hint");
  await look("lost");
  await player.press("rewind");
  await player.switchTo("french", "challenge");
  await player.rush(frenchLine.slice(0, 9));
  await look("french");
  await player.switchTo("triangle", "standard");
  await look("triangle");
  for (const screen of ["boards", "settings"]) {
    await player.press(screen);
    await look(screen);
  }
  await player.press("about");
  await look("about");
  await player.click('[data-section="notices"] summary');
  await player.page.locator(".licence h3").first().scrollIntoViewIfNeeded();
  await look("notices");
  await player.press("back", "back");
  await player.switchTo("english", "challenge");
  await player.press("boards", "stats");
  await look("statistics");
  await player.click(".statistics > .danger");
  await look("question");
  await player.keys("Escape");
  await player.press("friends");
  await player.press("open");
  for (const name of ["results", "backup"]) {
    await player.page.fill("#pasted", sampleExport(name));
    await player.press("paste");
    await look(`import-${name}`);
    await player.press("cancel");
  }
  await player.press("back", "back", "back", "back");
}

async function learning(player, look) {
  await player.press("boards", "help");
  await look("help");
  await player.click('[data-section="rules"] summary');
  await player.click('[data-section="classes"] summary');
  await player.page.locator('[data-section="classes"] figure').scrollIntoViewIfNeeded();
  await look("classes");
  await player.press("lessons");
  await player.goTo("lesson/first-jump");
  await look("first-lesson");
  await player.rush(jumpsOf("e2-e4 f4-d4"));
  await look("lesson-done");
  await player.press("boards", "collection", "lessons");
  await player.click('[data-chapter="blocks"]');
  await player.goTo("lesson/cross-guided");
  await player.rush(jumpsOf("f4-d4 e2-e4 d4-f4 e6-e4 c5-e5 e4-e6"));
  await look("lesson");
  await player.rush(jumpsOf("c3-c5"));
  await look("astray");

  await player.switchTo("english", "challenge");
  await player.press("restart", "boards", "settings");
  await player.click('[data-setting="coach"]');
  await player.press("back", "back");
  await player.rush(bergholt.slice(0, 26));
  await player.tap("d3");
  await look("coach");
  await player.press("restart");
  await player.rush(casualRound);
  await player.press("review");
  await look("review");
  await player.press("find-better");
  await look("exercise");
  await player.press("close-exercise");
  await look("better-jump");
  await player.press("compare");
  await look("comparison");
  await player.press("solution", "step-on");
  await look("solution");
  await player.press("back", "back");
}

async function practising(player, look) {
  await player.press("boards", "collection");
  await player.click('[data-shelf="practice"]');
  await player.click('[data-place="drill/clear-block"]');
  await look("drill");
  while (!(await player.has('[data-action="next"]'))) {
    await player.press("hint");
    await player.followArrow();
  }
  await look("drill-solved");
  await player.press("boards", "solve");
  await player.click('[data-shape="french"]');
  await look("full-board");
  await player.press("why");
  await look("why");
  await player.keys("Escape");
  await player.press("numbers", "solution", "step-on");
  await look("blocks");
  await player.press("numbers", "learn", "boards", "solve");
  await look("my-board");
  await player.press("editor", "mirror");
  await player.drag("b3", "e3");
  await look("drawing");
  await player.press("back", "back", "back");
}

async function variety(player, look) {
  await player.press("boards", "open");
  await look("open");
  for (const [name, text] of [
    ["paste", "[16:51] Anne: 4 to 1, 6 to 4, 15 to 6 :-)"],
    ["paste-question", "d4-d2 f3-d3, then e1 down"],
  ]) {
    await player.page.fill("#pasted", text);
    await player.press("paste");
    await look(name);
    await player.press("cancel");
  }
  await player.page.fill("#pasted", "[english c2 d3 b4 c4 c5 / d4] b4-d4 d3-d5 c5-e5");
  await player.press("paste", "open-paste", "review");
  await look("reason");
  await player.press("back", "boards", "daily");
  await look("daily");
  await player.press("today");
  await look("daily-puzzle");
  await player.rushHints();
  await look("daily-solved");
  await player.press("boards", "open");
  await player.page.fill("#pasted", await friendsMessages());
  await player.press("paste");
  await look("results");
  await player.press("open-paste");
  await look("table");
  await player.press("restart");
  await look("to-beat");
  await player.press("boards", "friends");
  await look("friends");
  await player.press("back", "back");
  await player.press("boards", "collection");
  await look("collection");
  await player.click('[data-chapter="shapes"]');
  await player.goTo("collection/mug");
  await player.rushHints();
  await look("collection-done");
  await player.press("boards");
  await look("home");
  await player.press("solve");
  await player.click('.which-board [data-shape="english"]');
  await player.press("more", "keep");
  await look("naming");
  await player.press("confirm", "back", "back", "collection");
  await player.click('[data-shelf="kept"]');
  await look("kept");
  await player.press("back", "back");
  for (const board of ["wiegleb", "diamond", "asymmetric", "square", "large-triangle", "hexagon"]) {
    await player.switchTo(board, "challenge");
    await player.rushHints(3);
    await look(board);
  }
}
