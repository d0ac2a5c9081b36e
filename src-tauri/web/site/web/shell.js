/** The browser shell, on the page's side: it carries events to the game's worker, and effects out. */

import { copy, pick, save } from "./documents.js";
import { followPage, installation, workOffline } from "./installing.js";
import { TaskWorkers } from "./tasks.js";

/** @import { Delivery, Effect, Event, View } from "#game" */
/** @import { Shell } from "../host.js" */

const TICK_MS = 2000;
/** What can wait until the board is drawn waits this long. */
const AFTER_START_MS = 300;

// Not streamed, which would need the host to know the file's type.
const program = fetch(new URL("marble_web_bg.wasm", import.meta.url))
  .then((response) => response.arrayBuffer())
  .then((bytes) => WebAssembly.compile(bytes));
const worker = new Worker(new URL("game-worker.js", import.meta.url), { type: "module" });
const tasks = new TaskWorkers(program, publish);
const otherTabs = new BroadcastChannel("marble-solitaire");

/**
 * The worker answers in order.
 * @type {{ resolve: (view: View | null) => void, reject: (error: Error) => void }[]}
 */
const awaited = [];
/** @type {(view: View) => void} */
let onView = () => {};
let onDisplaced = () => {};
let isDisplaced = false;
let hasAskedToPersist = false;

/** @param {MessageEvent<{ update?: { view: View | null, effects: Effect[] }, error?: string }>} message */
worker.onmessage = ({ data: { update, error } }) => {
  const caller = awaited.shift();
  if (error) return caller?.reject(new Error(error));
  if (!update) return stepAside();
  caller?.resolve(update.view);
  for (const effect of update.effects) perform(effect);
};

const launched = program.then(ask);

launched.then(() => {
  otherTabs.postMessage("opened");
  otherTabs.onmessage = stepAside;
  followPage();
  setInterval(() => document.hidden || tell({ type: "tick" }), TICK_MS);
  setTimeout(() => {
    tasks.prepare();
    workOffline();
  }, AFTER_START_MS);
});

/** @type {Shell} */
export const shell = {
  async send(intention) {
    await launched;
    // Firefox asks the player, so not before there is something to keep.
    if (intention.type === "jump" && !hasAskedToPersist) {
      hasAskedToPersist = true;
      navigator.storage?.persist?.().catch(() => {});
    }
    return ask(JSON.stringify({ type: "intention", intention }));
  },
  async listen(listener) {
    onView = listener;
  },
  vibrate:
    "vibrate" in navigator
      ? (pulse) => navigator.vibrate(pulse === "warning" ? [20, 40, 20] : 10)
      : null,
  installation,
  onDisplaced(listener) {
    onDisplaced = listener;
    if (isDisplaced) listener();
  },
};

/**
 * Once another tab has the game, nothing is answered any more.
 * @param {WebAssembly.Module | string | Uint8Array} message
 * @returns {Promise<View | null>}
 */
function ask(message) {
  return new Promise((resolve, reject) => {
    if (isDisplaced) return;
    awaited.push({ resolve, reject });
    worker.postMessage(message);
  });
}

/** @param {string | Uint8Array} event one that the page did not send */
async function publish(event) {
  const view = await ask(event);
  if (view) onView(view);
}

/** @param {Event} event */
function tell(event) {
  return publish(JSON.stringify(event));
}

/** @param {Delivery} delivery */
function report(delivery) {
  return tell({ type: "delivered", delivery });
}

/** @param {Effect} effect */
async function perform(effect) {
  if (effect.type === "start-task") tasks.start(effect.id, effect.task);
  if (effect.type === "stop-task") tasks.stop(effect.id);
  if (effect.type === "copy") report(await copy(effect.text));
  if (effect.type === "save-document") report(save(effect.document));
  if (effect.type === "pick-file") {
    const picked = await pick(effect.limitBytes);
    if (picked instanceof Uint8Array) publish(picked);
    else report(picked);
  }
}

function stepAside() {
  if (isDisplaced) return;
  isDisplaced = true;
  worker.terminate();
  onDisplaced();
}
