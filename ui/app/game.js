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
/**
 * What waits for a view, and the view that it waits for.
 * @type {{ isIt: (view: View) => boolean, resolve: (view: View) => void }[]}
 */
let waits = [];
/**
 * Why the last input came to nothing, and that input.
 * @type {{ text: string, input: (view: View) => unknown } | null}
 */
let failed = null;

/** An input that throws this is offered to the player again, with its message. */
export class RetryableError extends Error {}

/** @param {(view: View) => void} listener */
export function onView(listener) {
  listeners.push(listener);
  if (current) listener(current);
}

/** Draws the view again, after a change to something else that the page shows. */
export function redraw() {
  if (current) for (const listener of listeners) listener(current);
}

/** What has failed and can be tried again, if anything has. */
export function failure() {
  const text = failed?.text ?? current.failure;
  const input = failed?.input ?? (() => send({ screen: "any", type: "retry" }));
  return text ? { text, retry: () => enqueue(input), occasion: failed } : null;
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
  const site = host.browser && new URL(".", location.href).href;
  await send({
    screen: "any",
    type: "start",
    languages,
    utcOffsetMinutes: utcOffsetMinutes(),
    site,
  });
}

/**
 * Runs `input` once all earlier ones are answered.
 * @param {(view: View) => unknown} input
 */
export function enqueue(input) {
  queue = queue
    .then(() => input(current))
    .catch((error) => {
      if (!(error instanceof RetryableError)) return console.error(error);
      failed = { text: error.message, input };
      redraw();
    });
  return queue;
}

/**
 * For inputs that already have their turn.
 * @param {Intention} intention
 */
export async function send(intention) {
  if (!["show", "hide"].includes(intention.type)) failed = null;
  const view = await host.send(intention);
  if (view) show(view);
  if (!current.isWaiting || intention.type === "start") return;
  // The intention waits for a task, and is dropped if that fails.
  const { failure } = await whenNotWaiting();
  if (failure) throw new RetryableError(failure);
}

/** Settles once no intention waits for a task. */
export function whenNotWaiting() {
  return until(({ isWaiting }) => !isWaiting);
}

/** Settles once no task is running. */
export function whenIdle() {
  return until(({ isWorking }) => !isWorking);
}

/**
 * @param {(view: View) => boolean} isIt
 * @returns {Promise<View>}
 */
function until(isIt) {
  return new Promise((resolve) =>
    isIt(current) ? resolve(current) : waits.push({ isIt, resolve }),
  );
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

/**
 * As `intend`, for an intention that copies. It must be called within the player's press.
 * @param {Intention} intention
 */
export function intendToCopy(intention) {
  const giveUp = host.browser?.beginCopy();
  return intend(intention).then(giveUp);
}

/** @param {View} view */
function show(view) {
  const hasNewWords = takeStaticData(view);
  const isOvertaken = current && view.revision < current.revision;
  if (!isOvertaken) current = view;
  for (const { isIt, resolve } of waits) if (isIt(current)) resolve(current);
  waits = waits.filter(({ isIt }) => !isIt(current));
  if (!isOvertaken || hasNewWords) redraw();
}
