/** What the buttons and shortcuts do. Each waits its turn, then does nothing if it may not. */

import { enqueue, send } from "../app/game.js";
import { isKeyHeld } from "../app/keys.js";

/** @import { Allowed, Intention } from "#game" */

/** @param {(allowed: Allowed, held: boolean) => Intention | false} choose */
function action(choose) {
  return () => {
    const held = isKeyHeld();
    enqueue(({ play }) => {
      const intention = choose(play.allowed, held);
      return intention && send(intention);
    });
  };
}

export const actions = {
  undo: action((can, held) => (can.undo || (can.bringBack && !held)) && { type: "undo", held }),
  redo: action((can) => can.redo && { type: "redo" }),
  hint: action((can, held) => can.hint && !held && { type: "hint" }),
  rewind: action((can) => can.rewind && { type: "rewind" }),
  restart: action((can, held) => can.restart && !held && { type: "restart" }),
  new: action((can, held) => can.newPuzzle && !held && { type: "new-puzzle" }),
  finish: action((can) => can.finish && { type: "finish" }),
  next: () => enqueue(({ play }) => play.next && send({ type: "choose", place: play.next })),
  pause: action(
    (can, held) => (can.pause || can.resume) && !held && { type: can.pause ? "pause" : "resume" },
  ),
};

export const resume = action((can) => can.resume && { type: "resume" });

/** @type {Record<string, () => void>} */
export const shortcuts = {
  h: actions.hint,
  z: actions.undo,
  u: actions.undo,
  Backspace: actions.undo,
  "Ctrl+z": actions.undo,
  y: actions.redo,
  "Ctrl+y": actions.redo,
  "Ctrl+Shift+z": actions.redo,
  r: actions.restart,
  p: actions.pause,
};
