/** Runs the WebAssembly off the page's thread: the game in one worker, and tasks in others. */

import init, { runTask, supplyOpenings, supplyWords, WebGame } from "./marble_web.js";

/** @import { Call, Notice } from "./calls.d.ts" */

/** @param {Notice} notice */
const post = (notice) => self.postMessage(notice);

const progress = { report: (/** @type {number} */ percent) => post({ percent }) };

/** @type {WebGame} */
let game;

// Nothing else tells a page that its worker has ended, but it can wait for this lock.
const lock = `marble-solitaire worker ${Math.random()}`;
navigator.locks?.request(lock, () => new Promise(() => post({ lock }))).catch(() => {});

/** @param {MessageEvent<Call>} message */
self.onmessage = async ({ data }) => {
  try {
    const answered = await answer(data);
    if (game?.hasOwnTask) post({ hasOwnTask: true });
    post({ answer: answered });
  } catch (error) {
    // Rust throws a plain error when it turns an event down. After any other it cannot be trusted.
    post({ error: String(error), isFatal: !(error instanceof Error && error.name === "Error") });
  }
};

/** @param {Call} call */
async function answer(call) {
  if (call.type === "event") return game.update(call.event);
  if (call.type === "file") {
    const text = await read(call.file);
    return text === null
      ? game.update('{"type":"delivered","delivery":"not-read"}')
      : game.takeFile(text);
  }
  if (call.type === "own-task") return game.runOwnTask(progress);
  if (call.type === "take-log") return game.takeLog();
  if (call.type === "give-log") {
    game.giveLog(call.text);
    return "";
  }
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
  return runTask(call.task, progress);
}

/**
 * Unlike `file.text`, this follows a byte order mark.
 * @param {File} file
 * @returns {Promise<string | null>}
 */
function read(file) {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve) => {
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => resolve(null);
  });
}
