/** What the buttons and shortcuts do. Each waits its turn, then does nothing if it may not. */

import { enqueue, send } from "../../app/game.js";
import { sendText } from "../../app/sending.js";
import { isKeyHeld } from "../../base/keys.js";

/** @import { Allowed, PlayIntention, PlayView } from "#game" */

/**
 * Queues an input for the board, which is dropped if another screen is open by then.
 * @param {(play: PlayView) => unknown} input
 */
function onBoard(input) {
  return enqueue(({ screen }) => screen.name === "play" && input(screen));
}

/** @param {PlayIntention} intention */
export function sendToBoard(intention) {
  return send({ screen: "play", ...intention });
}

/** @param {(allowed: Allowed, held: boolean) => PlayIntention | false} choose */
function action(choose) {
  return () => {
    const held = isKeyHeld();
    onBoard((play) => {
      const intention = choose(play.allowed, held);
      return intention && sendToBoard(intention);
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
  next: () => onBoard(({ result }) => result?.next && sendToBoard({ type: "next" })),
  pause: action(
    (can, held) => (can.pause || can.resume) && !held && { type: can.pause ? "pause" : "resume" },
  ),
};

export const resume = action((can) => can.resume && { type: "resume" });

/** @param {string} message */
export async function share(message) {
  await sendText(message, (bySheet) =>
    onBoard(({ allowed }) => allowed.review && sendToBoard({ type: "shared", bySheet })),
  );
}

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
