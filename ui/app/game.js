/**
 * The page's one way to the game. Commands have no guaranteed order, so every input waits its
 * turn in one queue, and is read against the view as it stands when that turn comes.
 */

import { learn } from "./primer.js";

/** @import { Intention, View } from "#game" */

const { core, event } = window.__TAURI__;

/** @type {View} */
let current;
/** @type {((view: View) => void)[]} */
const listeners = [];
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {(view: View) => void} listener */
export function onView(listener) {
  listeners.push(listener);
  if (current) listener(current);
}

export function currentView() {
  return current;
}

export function utcOffsetMinutes() {
  return -new Date().getTimezoneOffset();
}

/** Settles once the first view has come. */
export const started = start();

async function start() {
  const languages = [...navigator.languages];
  await send({ type: "start", languages, utcOffsetMinutes: utcOffsetMinutes() });
  event.listen("view", ({ payload }) => show(payload));
}

/**
 * Runs `input` once all earlier ones are answered.
 * @param {(view: View) => unknown} input
 */
export function enqueue(input) {
  queue = queue.then(() => input(current)).catch(console.error);
  return queue;
}

/**
 * For inputs that already have their turn.
 * @param {Intention} intention
 */
export function send(intention) {
  return call("send", { intention });
}

/**
 * Queues an intention that needs no look at the view.
 * @param {Intention} intention
 */
export function intend(intention) {
  return enqueue(() => send(intention));
}

/**
 * @param {string} command
 * @param {Record<string, unknown>} [payload]
 */
export async function call(command, payload) {
  const view = await core.invoke(command, payload);
  if (view) show(view);
}

/** @param {View} view */
function show(view) {
  if (view.primer) learn(view.primer, view.language);
  const isOvertaken = current && view.revision < current.revision;
  if (!isOvertaken) current = view;
  if (!isOvertaken || view.primer) for (const listener of listeners) listener(current);
  // Searches stay outside the queue, so play goes on meanwhile.
  if (view.hasWork) call("work").catch(console.error);
}
