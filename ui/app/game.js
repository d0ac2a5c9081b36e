/**
 * The page's one way to the game. Commands have no guaranteed order, so every input waits its
 * turn in one queue, and is read against the view as it stands when that turn comes.
 */

import { connect, host } from "../host.js";
import { takeStaticData } from "./static-data.js";

/** @import { Intention, View } from "#game" */

/** @type {View} */
let current;
/** @type {((view: View) => void)[]} */
const listeners = [];
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** Lets the queue go on, once an intention that had to wait for a task is carried out. */
let endWait = () => {};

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
  await connect();
  // A view from before the start would be in the wrong language.
  await host.listen((view) => started.then(() => show(view)));
  const languages = [...navigator.languages];
  await send({ screen: "any", type: "start", languages, utcOffsetMinutes: utcOffsetMinutes() });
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
export async function send(intention) {
  const view = await host.send(intention);
  if (view) show(view);
  if (current.isWaiting && intention.type !== "start")
    await new Promise((resolve) => {
      endWait = () => resolve(null);
    });
}

/**
 * Queues an intention that needs no look at the view. It is dropped if its screen has closed.
 * @param {Intention} intention
 */
export function intend(intention) {
  return enqueue(
    ({ screen }) => [screen.name, "any"].includes(intention.screen) && send(intention),
  );
}

/** @param {View} view */
function show(view) {
  const hasNewWords = takeStaticData(view);
  const isOvertaken = current && view.revision < current.revision;
  if (!isOvertaken) current = view;
  if (!current.isWaiting) endWait();
  if (!isOvertaken || hasNewWords) for (const listener of listeners) listener(current);
}
