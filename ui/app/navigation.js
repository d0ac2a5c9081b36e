/**
 * The trail of screens open over the board. Each has a history entry, so that Android's Back
 * closes it, and a reloaded web view finds it again.
 */

import { currentView, enqueue, send } from "./game.js";
import { loadScreen } from "./screens.js";

/** @import { Address, Intention, View } from "#game" */

/**
 * @typedef {object} Step
 * @property {Address} screen
 * @property {string | null} opener a selector for the control that opened it
 */

/** A history that does not answer must not hold up the queue. */
const HISTORY_PATIENCE_MS = 500;

/** @type {Step[]} */
let trail = [];
/** @type {string | null} */
let returnTo = null;
/** @type {(() => void) | null} */
let onArrival = null;

/**
 * Queues a press that belongs to the screen in view. If that has closed or turned by then, as
 * after the first of two quick taps, the press is dropped.
 * @param {(view: View) => unknown} input
 */
export function enqueueHere(input) {
  const here = trail;
  enqueue((view) => trail === here && input(view));
}

/**
 * @param {Address} screen
 * @param {Event} event the press that opens it, to whose control the focus will return
 */
function open(screen, event) {
  const control = event.currentTarget instanceof HTMLElement ? event.currentTarget : null;
  const [name, value] = control?.id ? ["id", control.id] : ["data-action", control?.dataset.action];
  const opener = value ? `[${name}="${value}"]` : null;
  enqueueHere(async () => {
    // An earlier input may have withdrawn the offer, as an undo does that of a review.
    const isWithdrawn = opener !== null && !document.querySelector(`${opener}:enabled`);
    if (isWithdrawn) return;
    await walk([...trail, { screen, opener }]);
    history.pushState(trail, "");
  });
}

/**
 * Shows another page of the open screen.
 * @param {Address} screen
 */
export function turnTo(screen) {
  return enqueue(async () => {
    const last = trail.at(-1);
    if (last?.screen.name !== screen.name) return;
    await walk([...trail.slice(0, -1), { ...last, screen }]);
    history.replaceState(trail, "");
  });
}

export function back() {
  enqueue(() => retreat(Math.min(1, trail.length)));
}

/**
 * Closes every screen to play what `intention` puts on the board, unless the game explains why not.
 * For inputs that already have their turn.
 * @param {Intention} intention
 */
export async function sendAndPlay(intention) {
  returnTo = trail[0]?.opener ?? null;
  await send(intention);
  if (currentView().screen.name !== "play") return;
  trail = [];
  await rewindHistory();
}

/**
 * Queues `sendAndPlay`, for an intention that needs no look at the view.
 * @param {Intention} intention
 */
export function playWith(intention) {
  enqueueHere(() => sendAndPlay(intention));
}

/** @param {string} place */
export function goTo(place) {
  playWith({ screen: "any", type: "choose", place });
}

/**
 * What makes a button open `screen`.
 * @param {string} action its hook
 * @param {Address} screen
 */
export function opening(action, screen) {
  return { "data-action": action, onclick: (/** @type {Event} */ event) => open(screen, event) };
}

export function followHistory() {
  const follow = () => enqueue(() => walk(history.state ?? []).catch(() => walk([])));
  window.addEventListener("popstate", () => (onArrival ? onArrival() : follow()));
  document.addEventListener("keydown", (event) => {
    const isForDialog = document.querySelector("dialog[open]") !== null;
    if (event.key === "Escape" && !event.repeat && !isForDialog) back();
  });
  if (history.state?.length) follow();
}

/**
 * Focuses the control that opened the screen just closed, or else the new screen's heading.
 * @param {HTMLElement} screen
 */
export function takeFocus(screen) {
  const control = (returnTo && screen.querySelector(returnTo)) || screen.querySelector("h1");
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
}

/** @param {number} steps */
async function retreat(steps) {
  if (steps === 0) return;
  await walk(trail.slice(0, -steps));
  await rewindHistory();
}

/** Drops the history's entries for the screens that have closed. */
async function rewindHistory() {
  // Back may have been pressed meanwhile, and one step too many would leave the app.
  const surplus = (history.state?.length ?? 0) - trail.length;
  if (surplus <= 0) return;
  await new Promise((resolve) => {
    onArrival = () => resolve(null);
    setTimeout(resolve, HISTORY_PATIENCE_MS);
    history.go(-surplus);
  });
  onArrival = null;
}

/** @param {Step[]} next */
async function walk(next) {
  const screen = next.at(-1)?.screen ?? { name: "play" };
  returnTo = trail[next.length]?.opener ?? null;
  await loadScreen(screen.name);
  await send({ screen: "any", type: "open", address: screen });
  trail = next;
}
