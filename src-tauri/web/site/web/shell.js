/** The browser shell: it carries events to the game's worker one at a time, and carries out the effects. */

import { browser, noteBackup, noteOffline } from "./browser.js";
import { copy, pick, save } from "./documents.js";
import { askToPersist, followPage } from "./installing.js";
import { downloadTheRest } from "./offline.js";
import { pieces } from "./pieces.js";
import { COPY_NAME, recall, remember } from "./remembered.js";
import { isErasure, Storage } from "./storage.js";
import { TaskWorkers } from "./tasks.js";
import { WatchedWorker } from "./watched-worker.js";

/** @import { Delivery, Effect, Event, View } from "#game" */
/** @import { Shell } from "../host.js" */
/** @import { Call } from "./calls.d.ts" */

const TICK_MS = 2000;
/** What can wait until the board is drawn waits this long. */
const AFTER_START_MS = 300;
/** A game that dies again within this time would go on dying. */
const RESTART_GAP_MS = 20_000;

const { startScreen } = window;
const game = new WatchedWorker(restart);
game.onOwnTask = () => publish({ type: "own-task" });
const storage = new Storage(stop);
const otherTabs = new BroadcastChannel(COPY_NAME);

/** @type {TaskWorkers} */
let tasks;
/** @type {(view: View) => void} */
let onView = () => {};
let hasLaunched = false;
/** Whether the next text that the game gives out is one. Progress that is only moved is not. */
let isBackupAsked = false;
/** @type {Promise<unknown>} */
let queue = launch().catch(() => startScreen.failToStart());

/** @type {Shell} */
export const shell = {
  send(intention) {
    if (intention.type === "jump") askToPersist();
    isBackupAsked = intention.type === "back-up";
    return ask(eventCall({ type: "intention", intention }));
  },
  async listen(listener) {
    onView = listener;
  },
  vibrate:
    "vibrate" in navigator
      ? (pulse) => navigator.vibrate(pulse === "warning" ? [20, 40, 20] : 10)
      : null,
  browser,
};

async function launch() {
  const [{ bytes, module: program }, words] = await Promise.all([
    startScreen.program,
    startScreen.words,
  ]);
  // What follows has its own limits, and is no download that could stall.
  const busy = setInterval(startScreen.noteProgress, TICK_MS);
  // A tab that was opened in the background must not take the game from the one in view.
  while (document.hidden)
    await new Promise((resolve) =>
      document.addEventListener("visibilitychange", resolve, { once: true }),
    );
  // Of several tabs that open at once, each hears of the others, and only the saves know the last.
  otherTabs.onmessage = () => storage.check();
  await storage.claim();
  otherTabs.postMessage("opened");

  tasks = new TaskWorkers(program, (event) => publish({ type: "event", event }));
  const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  await carryOut({ type: "launch", program, words, seed });
  hasLaunched = true;
  clearInterval(busy);
  followPage();
  setInterval(() => document.hidden || tell({ type: "tick" }), TICK_MS);
  setTimeout(() => {
    tasks.prepare();
    downloadTheRest(bytes, words[0], {
      onWords: (words) => publish({ type: "words", words }),
      onOpenings: (board, file) => tasks.supplyOpenings(board, file),
      onState: noteOffline,
    });
  }, AFTER_START_MS);
}

/**
 * Once the game has stopped, nothing is answered any more.
 * @param {Call} call
 * @returns {Promise<View | null>}
 */
function ask(call) {
  const answered = queue.then(() => carryOut(call));
  queue = answered.catch(() => {});
  return answered.catch((error) => (game.hasEnded ? new Promise(() => {}) : Promise.reject(error)));
}

/**
 * Carries out every effect that comes of `call`, and gives the view.
 * @param {Call} call
 */
async function carryOut(call) {
  /** @type {{ view: View | null, effects: Effect[] }} */
  let { view, effects } = JSON.parse(await game.call(call));
  for (const effect of effects) {
    const answer = await perform(effect);
    if (answer) view = (await carryOut(eventCall(answer))) ?? view;
  }
  return view;
}

/**
 * A read or a write is answered before any other event. The rest answer when they can.
 * @param {Effect} effect
 * @returns {Promise<Event | null>}
 */
async function perform(effect) {
  if (effect.type === "read") {
    const files = await storage.read(effect.files);
    const log = files.find(({ file }) => file === "log")?.main;
    if (typeof log === "object") {
      for (const text of pieces(log.text)) await game.call({ type: "give-log", text });
      log.text = "";
    }
    return { type: "read", files };
  }
  if (effect.type === "write") {
    const log = effect.write.type === "rewrite" ? await takeLog() : [];
    const outcome = await storage.write(effect.write, log);
    if (outcome === "done" && isErasure(effect.write)) remember("last-backup", null);
    return { type: "written", outcome };
  }
  if (effect.type === "start-task") tasks.start(effect.id, effect.task);
  if (effect.type === "stop-task") tasks.stop(effect.id);
  if (effect.type === "copy") browser.lastCopy = copySomehow(effect.text, isBackupAsked);
  if (effect.type === "save-document") report(save(effect.document), isBackupAsked);
  if (effect.type === "pick-file")
    pick(effect.limitBytes).then((it) =>
      it instanceof File ? publish({ type: "file", file: it }) : report(it),
    );
  return null;
}

async function takeLog() {
  const log = [];
  while (log[0] !== "") log.unshift(await game.call({ type: "take-log" }));
  return log.slice(1);
}

/**
 * @param {string} text
 * @param {boolean} isBackup
 */
async function copySomehow(text, isBackup) {
  const isCopied = (await copy(text)) || (await browser.copyByHand(text));
  report(isCopied ? "copied" : "cancelled", isBackup && isCopied);
  return isCopied;
}

/** @param {Delivery} delivery */
function report(delivery, isBackup = false) {
  if (isBackup) noteBackup();
  tell({ type: "delivered", delivery });
}

/** @param {Event} event one that the page did not send */
function tell(event) {
  return publish(eventCall(event));
}

/** @param {Call} call */
async function publish(call) {
  const view = await ask(call);
  if (view) onView(view);
}

/**
 * @param {Event} event
 * @returns {Call}
 */
function eventCall(event) {
  return { type: "event", event: JSON.stringify(event) };
}

/** The round is saved, and the page finds its screen again, so a reload loses nothing. */
function restart() {
  if (!hasLaunched) return startScreen.failToStart(new URL("worker.js", import.meta.url).href);
  const canLoad = navigator.onLine || navigator.serviceWorker?.controller;
  const isAgain = Date.now() - Number(recall("restarted")) < RESTART_GAP_MS;
  if (canLoad && !isAgain && remember("restarted", String(Date.now()))) location.reload();
  else stop("game-stopped");
}

/** @type {StartScreen["stop"]} */
function stop(reason) {
  game.end();
  startScreen.stop(reason);
}
