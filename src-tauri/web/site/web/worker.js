/** Runs the WebAssembly off the page's thread: the game in one worker, and tasks in others. */

import init, { runTask, supplyOpenings, supplyWords, WebGame } from "./marble_web.js";

/** @import { Call, Notice } from "./calls.d.ts" */

/** @param {Notice} notice */
const post = (notice) => self.postMessage(notice);

/** @type {WebGame} */
let game;

// Nothing else tells a page that its worker has ended, but it can wait for this lock.
const lock = `marble-solitaire worker ${Math.random()}`;
navigator.locks?.request(lock, () => new Promise(() => post({ lock }))).catch(() => {});

/** @param {MessageEvent<Call>} message */
self.onmessage = async ({ data }) => {
  try {
    post({ answer: await answer(data) });
  } catch (error) {
    // Rust throws a plain error when it turns an event down. After any other it cannot be trusted.
    post({ error: String(error), isFatal: !(error instanceof Error && error.name === "Error") });
  }
};

/** @param {Call} call */
async function answer(call) {
  if (call.type === "event") return game.update(call.event);
  if (call.type === "file") return game.takeFile(call.bytes);
  if (call.type === "words") {
    supplyWords(...call.words);
    return game.update('{"type":"tick"}');
  }
  await init({ module_or_path: call.program });
  if (call.type === "launch") {
    supplyWords(...call.words);
    game = new WebGame(call.seed);
    return game.first;
  }
  post({ hasBegun: true });
  for (const [board, file] of call.openings) supplyOpenings(board, new Uint8Array(file));
  return runTask(call.task, { report: (percent) => post({ percent }) });
}
