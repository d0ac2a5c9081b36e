/** The buttons under the thumb. Each keeps its place and its size for the whole round. */

import { tool } from "../../app/buttons.js";
import { actions } from "./actions.js";

/** @import { PlayView } from "#game" */

/** @param {PlayView} play */
export function tools({ allowed, isDealt, invitation, result }) {
  // A round has seven controls at most, so Redo gives way to an offer beside New.
  const isCrowded = isDealt && !result && (allowed.rewind || invitation !== null);
  const undo = wiring("undo", "Z", allowed.undo || allowed.bringBack);
  const redo = wiring("redo", "Y", allowed.redo);
  return [
    tool("undo", "undo", { ...undo, "data-repeats": true }),
    tool("redo", "redo", { ...redo, "data-repeats": true, "data-gives-way": isCrowded }),
    tool("hint", "hint", wiring("hint", "H", allowed.hint)),
    tool("restart", "restart", wiring("restart", "R", allowed.restart)),
    isDealt && tool("new", "new", wiring("new", null, allowed.newPuzzle)),
  ];
}

/**
 * @param {keyof typeof actions} action
 * @param {string | null} key
 * @param {boolean} isAllowed
 */
function wiring(action, key, isAllowed) {
  const onclick = actions[action];
  return { "data-action": action, "aria-keyshortcuts": key, disabled: !isAllowed, onclick };
}
