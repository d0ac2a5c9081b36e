/** The buttons under the thumb. Each keeps its element, and is hidden when it has no place. */

import { h } from "../app/dom.js";
import { icon } from "../app/icons.js";
import { label } from "../app/words.js";
import { actions } from "./actions.js";

/** @import { PlayView } from "#game" */
/** @import { Attributes } from "../app/dom.js" */
/** @import { IconName } from "../app/icons.js" */

/** @param {PlayView} play */
export function tools({ allowed, result, isDealt }) {
  const isRecorded = result?.isRecorded ?? false;
  /** @type {(action: IconName & keyof typeof actions, id: string, attributes: Attributes) => HTMLElement} */
  const acting = (action, id, attributes) =>
    tool(action, id, { "data-action": action, onclick: actions[action], ...attributes });
  return [
    acting("undo", "undo", { disabled: !allowed.undo && !allowed.bringBack, hidden: isRecorded }),
    acting("redo", "redo", { disabled: !allowed.redo, hidden: result !== null }),
    acting("hint", "hint", { disabled: !allowed.hint, hidden: isRecorded }),
    acting("restart", isRecorded ? "play-again" : "restart", {
      class: isRecorded ? "tool primary" : "tool",
      disabled: !allowed.restart,
    }),
    acting("new", isRecorded ? "new-puzzle" : "new", {
      disabled: !allowed.newPuzzle,
      hidden: !isDealt,
    }),
  ];
}

/**
 * @param {IconName} picture
 * @param {string} id a label
 * @param {Attributes} attributes
 */
export function tool(picture, id, attributes) {
  return h("button", { class: "tool", ...attributes }, icon(picture), label(id));
}
