/** Turns a finger or a mouse into taps and drags. Events only note places; a frame draws them. */

import { set } from "../base/dom.js";
import { distance, nearestHole } from "./geometry.js";
import { carried, settle } from "./motion.js";

/** @import { Board } from "./board.js" */
/** @import { Point } from "./geometry.js" */

/**
 * @typedef {object} Dragging
 * @property {(hole: string) => string[] | null} destinations null if there is nothing to drag
 * @property {() => void} onMiss the wood was pressed, away from any hole
 * @property {(hole: string) => void} onLift
 * @property {(from: string, to: string | null) => Promise<unknown>} onDrop
 */

/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {string} type a mouse, a pen or a touch
 * @property {string} hole
 * @property {Point} start
 * @property {Point} at
 * @property {number} farthest from its start
 * @property {number} slip how far it may go and still be a tap
 * @property {ReturnType<Board["locator"]>} locate
 * @property {string[] | null} destinations once the marble follows the pointer
 */

// In units of the distance between holes.
const DRAG_STARTS = 0.14;
const STILL_A_TAP = 0.35;
export const ON_A_HOLE = 0.72;
const OVER_A_HOLE = 0.5;
const NEAR_MISS = 0.8;

/** On a board with small holes, a finger may slip this far and still be tapping. */
const SLIP_PX = 12;

/** A click this soon after a release is the same tap again. */
const CLICK_ECHO_MS = 600;

export class Pointer {
  /**
   * Where a marble was let go, until the game has answered.
   * @type {{ hole: string, at: Point } | null}
   */
  dropped = null;
  /** @type {Press | null} */
  #press = null;
  /**
   * The tap of a finger that a second has joined, as when two thumbs take turns. It counts once
   * either lifts, and not if the two turn out to be a pinch.
   * @type {Press | null}
   */
  #earlier = null;
  #frame = 0;
  #board;
  #onTap;
  #dragging;

  /**
   * @param {Board} board
   * @param {(hole: string) => void} onTap
   * @param {Dragging} dragging
   */
  constructor(board, onTap, dragging) {
    this.#board = board;
    this.#onTap = onTap;
    this.#dragging = dragging;
    const { element } = board;
    element.addEventListener("pointerdown", (event) => this.#down(event));
    onClickAlone(element, onTap);
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    window.addEventListener("pointermove", (event) => this.#move(event));
    window.addEventListener("pointerup", (event) => this.#up(event));
    window.addEventListener(
      "pointercancel",
      (event) => (this.#isOwn(event) || this.#earlier) && this.cancel(),
    );
    window.addEventListener("blur", () => this.cancel());
    window.addEventListener("resize", () => this.cancel());
  }

  /** Forgets the press under way, and sends a dragged marble home. */
  cancel() {
    const press = this.#press;
    [this.#press, this.#earlier] = [null, null];
    if (press?.destinations) this.#drop(press, null);
  }

  isDragging() {
    return Boolean(this.#press?.destinations);
  }

  /** Cancels a drag but not a tap, which may be one of several in quick succession. */
  cancelDrag() {
    if (this.isDragging()) this.cancel();
  }

  /** @param {PointerEvent} event */
  #isOwn(event) {
    return event.pointerId === this.#press?.pointer;
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const isSecond = !event.isPrimary || event.pointerType !== this.#press?.type;
    if (event.button !== 0 || (this.isDragging() && isSecond)) return;
    const earlier = event.isPrimary ? null : this.#press;
    if (earlier) this.#completeEarlier();
    this.cancel();
    this.#earlier = earlier;
    const locate = this.#board.locator();
    const at = locate(event);
    const hole = holeOf(event) ?? nearestHole(this.#board.layout, at, ON_A_HOLE);
    if (!hole) return void (earlier || this.#dragging.onMiss());
    const slipped = locate({ clientX: event.clientX + SLIP_PX, clientY: event.clientY });
    this.#press = {
      pointer: event.pointerId,
      type: event.pointerType,
      hole,
      start: at,
      at,
      farthest: 0,
      slip: Math.max(STILL_A_TAP, distance(at, slipped)),
      locate,
      destinations: null,
    };
  }

  /**
   * Two fingers that move are no taps, whether or not the browser zooms.
   * @param {(Press | null)[]} presses
   * @param {PointerEvent} event
   */
  #watchForPinch(presses, event) {
    const moved = presses.find((press) => press?.pointer === event.pointerId);
    if (moved && distance(moved.start, moved.locate(event)) > moved.slip) this.cancel();
  }

  #completeEarlier() {
    if (this.#earlier) this.#onTap(this.#earlier.hole);
    this.#earlier = null;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (this.#earlier) return this.#watchForPinch([this.#earlier, press], event);
    if (!press || !this.#isOwn(event)) return;
    // The button came up where the page could not see it.
    if (event.pointerType === "mouse" && event.buttons === 0) return this.cancel();
    this.#track(press, event);
    if (press.destinations) this.#frame ||= requestAnimationFrame(() => this.#follow());
  }

  /**
   * @param {Press} press
   * @param {PointerEvent} event
   */
  #track(press, event) {
    const wasLifted = isLifted(press);
    press.at = press.locate(event);
    press.farthest = Math.max(press.farthest, distance(press.start, press.at));
    if (press.farthest >= DRAG_STARTS)
      press.destinations ??= this.#dragging.destinations(press.hole);
    if (isLifted(press) && !wasLifted) this.#dragging.onLift(press.hole);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    this.#completeEarlier();
    const press = this.#press;
    if (!press || !this.#isOwn(event)) return;
    this.#track(press, event);
    this.#press = null;
    if (isLifted(press)) return this.#drop(press, this.#landing(press));
    if (press.destinations) this.#letGo(press);
    if (press.farthest < Math.max(ON_A_HOLE, press.slip)) this.#onTap(press.hole);
  }

  /**
   * A near miss goes to a legal hole, but never from on top of another.
   * @param {Press} press
   */
  #landing({ at, destinations }) {
    const { layout } = this.#board;
    return (
      nearestHole(layout, at, OVER_A_HOLE) ??
      nearestHole(layout, at, NEAR_MISS, destinations ?? []) ??
      nearestHole(layout, at, ON_A_HOLE)
    );
  }

  #follow() {
    this.#frame = 0;
    const press = this.#press;
    if (!press?.destinations) return;
    const landing = this.#landing(press);
    this.#show(
      press.hole,
      press.at,
      landing && press.destinations.includes(landing) ? landing : null,
    );
  }

  /**
   * The marble stays where it was let go until the game has answered.
   * @param {Press} press
   * @param {string | null} to
   */
  async #drop(press, to) {
    this.dropped = { hole: press.hole, at: press.at };
    await this.#dragging.onDrop(press.hole, to);
    this.dropped = null;
    this.#letGo(press);
    settle(this.#board, press.hole, press.at);
  }

  /** @param {Press} press */
  #letGo({ hole }) {
    this.#show(hole, null, null);
  }

  /**
   * @param {string} hole
   * @param {Point | null} at
   * @param {string | null} landing
   */
  #show(hole, at, landing) {
    const board = this.#board;
    for (const [name, element] of board.holes) {
      set(element, {
        "data-landing": name === landing,
        "data-dragged": at !== null && name === hole,
      });
    }
    board.marbleIn(hole)?.style.setProperty("transform", at && carried(board, hole, at, 1.2));
  }
}

/**
 * The marble follows the finger almost at once, but is in hand only once this can be no tap.
 * @param {Press} press
 */
function isLifted({ destinations, farthest, slip }) {
  return destinations !== null && farthest >= slip;
}

/** @param {Event} event */
export function holeOf({ target }) {
  return (target instanceof HTMLElement && target.dataset.hole) || null;
}

/**
 * For a board on which nothing is dragged.
 * @param {Board} board
 * @param {(hole: string) => void} onTap
 */
export function onTaps(board, onTap) {
  board.element.addEventListener("click", (event) => {
    const hole = holeOf(event);
    if (hole) onTap(hole);
  });
}

/**
 * Screen readers and switches press a hole with a click, and no pointer.
 * @param {HTMLElement} board
 * @param {(hole: string) => void} onTap
 */
export function onClickAlone(board, onTap) {
  let releasedAt = Number.NEGATIVE_INFINITY;
  window.addEventListener("pointerup", (event) => {
    releasedAt = event.timeStamp;
  });
  board.addEventListener("click", (event) => {
    const hole = holeOf(event);
    const isEcho = event.isTrusted && event.timeStamp - releasedAt < CLICK_ECHO_MS;
    if (hole && !isEcho) onTap(hole);
  });
}
