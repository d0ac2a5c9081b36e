/**
 * The trail of screens open over the board. Each step has an entry in the browser's history, and so
 * has an open question. So Back closes the last of them, and a reloaded page finds its screen again.
 */

import { currentView, enqueue, send } from "./game.js";
import { keepScreens, loadScreen } from "./screens.js";

/** @import { Address, Intention, View } from "#game" */

/**
 * @typedef {object} Step
 * @property {Address} screen
 * @property {string | null} opener a selector for the control that opened it
 */

const LISTS = ["collection", "daily"];
/** Back returns from a puzzle to the one of these that it was begun on. */
const RETURNED_TO = [...LISTS, "my-board", "solution", "friends"];
/** A history that does not answer must not hold up the queue. */
const HISTORY_PATIENCE_MS = 500;

/** @type {Step[]} */
let trail = [];
/** @type {string | null} */
let returnTo = null;
/**
 * Set while the page itself is going back in the history.
 * @type {(() => void) | null}
 */
let onArrival = null;
/** The player's moves in the history that the page has not yet followed. */
let movesToFollow = 0;

/**
 * Queues a press that belongs to the screen in view. If that has closed or turned by then, as
 * after the first of two quick taps, the press is dropped.
 * @param {(view: View) => unknown} input
 */
export function enqueueHere(input) {
  const here = trail;
  enqueue((view) => trail === here && movesToFollow === 0 && input(view));
}

/**
 * What makes a button open `screen`. The focus will return to that button.
 * @param {string} action its hook
 * @param {Address} screen
 */
export function opening(action, screen) {
  const onclick = (/** @type {Event} */ { currentTarget }) => {
    const id = currentTarget instanceof HTMLElement && currentTarget.id;
    const opener = id ? `[id="${id}"]` : `[data-action="${action}"]`;
    // An earlier input may have withdrawn the offer, as an undo does that of a review.
    enqueueHere(() => document.querySelector(`${opener}:enabled`) && openScreen(screen, opener));
  };
  return { "data-action": action, onclick };
}

/**
 * For inputs that already have their turn.
 * @param {Address} screen
 * @param {string | null} opener
 */
export function openScreen(screen, opener) {
  // Where another puzzle can be chosen, the way to the last one is forgotten.
  const isChoosing = screen.name === "home" || LISTS.includes(screen.name);
  return go([...trail.slice(isChoosing ? boardStep() : 0), { screen, opener }]);
}

/**
 * Shows another page of the open screen.
 * @param {Address} screen
 */
export function turnTo(screen) {
  return enqueue(() => {
    const last = trail.at(-1);
    return last?.screen.name === screen.name && go([...trail.slice(0, -1), { ...last, screen }]);
  });
}

export function back() {
  enqueue(({ screen }) => screen.name !== "play" && closeScreen());
}

/** For inputs that already have their turn. */
export function closeScreen() {
  return go(trail.slice(0, -1));
}

/** For inputs that already have their turn. */
export function returnToBoard() {
  return go(trail.slice(0, boardStep()));
}

/**
 * Closes the screens over the board to play what `intention` puts on it, unless the game explains
 * why not, or it brings a solution. For inputs that already have their turn.
 * @param {Intention} intention
 * @param {string | null} [opener]
 */
export async function sendAndPlay(intention, opener = null) {
  const isReturnedTo = RETURNED_TO.includes(trail.at(-1)?.screen.name ?? "");
  /** @type {Step[]} */
  const next = isReturnedTo
    ? [...trail, { screen: { name: "play" }, opener }]
    : trail.slice(0, boardStep());
  returnTo = trail[next.length]?.opener ?? null;
  await send(intention);
  const { screen, brought } = currentView();
  if (brought) return openScreen({ name: "solution", type: "given", code: brought }, opener);
  if (screen.name !== "play") return;
  arriveAt(next);
  await matchHistory();
}

/**
 * Queues `sendAndPlay`, for an intention that needs no look at the view.
 * @param {Intention} intention
 * @param {string} [opener]
 */
export function playWith(intention, opener) {
  enqueueHere(() => sendAndPlay(intention, opener));
}

/** @param {string} place */
export function goTo(place) {
  playWith({ screen: "any", type: "choose", place }, `[data-place="${place}"]`);
}

/**
 * Opens My board on a puzzle.
 * @param {string | null} puzzle its code. With none, one is drawn from nothing
 * @param {string} opener
 */
export function setUp(puzzle, opener) {
  enqueueHere(async () => {
    await send({ screen: "any", type: "set-up", puzzle });
    await openScreen({ name: "my-board", page: "setup" }, opener);
  });
}

/** Call it when a question may have opened or closed. */
export function noteQuestion() {
  if (Boolean(questionCanceller()) !== (entry().at(-1) === null)) enqueue(() => matchHistory());
}

export function followHistory() {
  window.addEventListener("popstate", () => (onArrival ?? followMove)());
  document.addEventListener("keydown", (event) => {
    const isForDialog = document.querySelector("dialog[open]") !== null;
    if (event.key !== "Escape" || event.repeat || isForDialog) return;
    const canceller = questionCanceller();
    if (canceller) canceller.click();
    else back();
  });
  if (entry().length > 0) followMove();
}

/**
 * Focuses the control that opened the screen just closed, or else the new screen's heading.
 * @param {HTMLElement} screen
 */
export function takeFocus(screen) {
  const control = (returnTo && screen.querySelector(returnTo)) || screen.querySelector("h1");
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
}

/** How many steps of the trail lead to the board in play. */
function boardStep() {
  return trail.map(({ screen }) => screen.name).lastIndexOf("play") + 1;
}

/** @returns {HTMLElement | null} */
function questionCanceller() {
  return (
    document.querySelector("dialog[open] [data-cancels]") ??
    document.querySelector(".preview [data-cancels]")
  );
}

/**
 * The history's present entry: the steps up to it, with null for a question.
 * @returns {(Step | null)[]}
 */
function entry() {
  return history.state ?? [];
}

/** @type {(a: unknown, b: unknown) => boolean} */
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

function followMove() {
  movesToFollow++;
  enqueue(async () => {
    const steps = entry().filter((step) => step !== null);
    if (entry().at(-1) !== null) questionCanceller()?.click();
    try {
      if (!isSame(steps, trail)) await show(steps).catch(() => show([]));
    } finally {
      // After the cancelling, which has joined the queue.
      enqueue(() => {
        movesToFollow--;
        return matchHistory();
      });
    }
  });
}

/** @param {Step[]} next */
async function go(next) {
  try {
    // A new screen has its entry before it loads, so that Back meanwhile closes only that one.
    if (next.length >= trail.length) await matchHistory(next);
    await loadScreen(addressOf(next).name);
    if (movesToFollow === 0) await show(next);
  } finally {
    await matchHistory();
  }
}

/** @param {Step[]} next */
async function show(next) {
  const address = addressOf(next);
  returnTo = trail[next.length]?.opener ?? null;
  await loadScreen(address.name);
  await send({ screen: "any", type: "open", address });
  arriveAt(next);
}

/**
 * @param {Step[]} steps
 * @returns {Address}
 */
function addressOf(steps) {
  return steps.at(-1)?.screen ?? { name: "play" };
}

/** @param {Step[]} next */
function arriveAt(next) {
  trail = next;
  keepScreens(trail.map(({ screen }) => screen.name));
}

/**
 * Gives the history one entry for each step. An entry's length is then always its distance from
 * the board's, so the page never goes back one too many, and out of the game.
 * @param {(Step | null)[]} wanted
 */
async function matchHistory(wanted = questionCanceller() ? [...trail, null] : trail) {
  if (movesToFollow > 0 || onArrival) return;
  // Only the present entry can be rewritten, so it goes back to the first that is wrong.
  const firstWrong = entry().findIndex((step, index) => !isSame(step, wanted[index]));
  const kept = Math.min(wanted.length, firstWrong < 0 ? Infinity : firstWrong + 1);
  if (entry().length > kept) await rewind(entry().length - kept);
  if (onArrival) return;
  const reached = wanted.slice(0, entry().length);
  if (!isSame(reached, entry())) history.replaceState(reached, "");
  for (let length = reached.length + 1; length <= wanted.length; length++)
    history.pushState(wanted.slice(0, length), "");
}

/** @param {number} entries */
function rewind(entries) {
  return new Promise((resolve) => {
    onArrival = () => {
      onArrival = null;
      resolve(null);
      // In case the queue had gone on without it.
      enqueue(() => matchHistory());
    };
    setTimeout(resolve, HISTORY_PATIENCE_MS);
    history.go(-entries);
  });
}
