/** The buttons under the thumb. Each keeps its place and its size for the whole round. */

import { iconButton, tool } from "../../app/buttons.js";
import { h } from "../../base/dom.js";
import { actions } from "./actions.js";

/** @import { PlayView } from "#game" */

/** @param {PlayView} play */
export function tools({ allowed, isDealt }) {
  // A hint that offers to go back has the one button that may be added to these.
  const canRedo = allowed.redo && !allowed.rewind;
  const undo = wiring("undo", "Z", allowed.undo || allowed.bringBack);
  const redo = { ...wiring("redo", "Y", canRedo), hidden: !canRedo, "data-repeats": true };
  return [
    h("div", {}, iconButton("redo", "redo", redo)),
    tool("undo", "undo", { ...undo, "data-repeats": true }),
    tool("hint", "hint", wiring("hint", "H", allowed.hint)),
    tool("restart", "restart", wiring("restart", "R", allowed.restart)),
    h("div", {}, isDealt && tool("new", "new", wiring("new", null, allowed.newPuzzle))),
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
