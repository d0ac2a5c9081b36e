/** Taps, drags and keys on the board of an exercise, which work as they do in a round. */

import { enqueue } from "../../app/game.js";
import { Cursor } from "../../board/cursor.js";
import { Pointer } from "../../board/pointer.js";
import { Hand } from "./hand.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Playable } from "./hand.js" */

/**
 * @typedef {object} Exercise
 * @property {() => Playable | null} current none once it has closed
 * @property {(from: string, to: string) => Promise<void>} jump
 * @property {() => void} onHandChange
 */

/**
 * As in a lesson, the task stays under the board while a marble is in hand.
 * @param {Pick<Playable, "picture" | "jumps"> & Partial<Pick<Playable, "hint">>} position
 * @param {boolean} canJump
 * @returns {Playable}
 */
export function asPlayable({ picture, jumps, hint = null }, canJump) {
  const allowed = { jump: canJump, coach: false };
  return { allowed, picture, jumps, hint, outlooks: [], isLesson: true };
}

/**
 * @param {Board} board
 * @param {Exercise} exercise
 */
export function exerciseInput(board, { current, jump, onHandChange }) {
  const hand = new Hand(onHandChange, jump);
  /** @param {(play: Playable) => unknown} input */
  const inTurn = (input) =>
    enqueue(() => {
      const play = current();
      return play && input(play);
    });
  const tap = (/** @type {string} */ hole) => inTurn((play) => hand.tap(play, hole));
  const putDown = () => inTurn((play) => hand.putDown(play));
  const pointer = new Pointer(board, tap, {
    destinations(hole) {
      const play = current();
      if (!play?.allowed.jump || !play.picture.marbles.includes(hole)) return null;
      return play.jumps.filter(({ from }) => from === hole).map(({ to }) => to);
    },
    onMiss: putDown,
    onLift: (hole) => inTurn((play) => hand.pickUp(play, hole)),
    onDrop: (from, to) => inTurn((play) => hand.drop(play, from, to)),
  });

  // Ahead of the listener that would close the screen.
  window.addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Escape" || !hand.marble) return;
      event.stopPropagation();
      putDown();
    },
    true,
  );
  return { hand, pointer, cursor: new Cursor(board, tap) };
}
