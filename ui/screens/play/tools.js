/** The buttons under the thumb. Each keeps its place and its size for the whole round. */

import { icon } from "../../app/icons.js";
import { label } from "../../app/words.js";
import { h } from "../../base/dom.js";
import { actions } from "./actions.js";

/** @import { PlayView } from "#game" */
/** @import { Attributes, Child } from "../../base/dom.js" */
/** @import { IconName } from "../../app/icons.js" */

/** @param {PlayView} play */
export function tools({ allowed, result, isDealt }) {
  // Both names are laid out, so that the wider sets the width.
  const restart = ["restart", "play-again"].map((id, index) =>
    h("span", { "data-is-spare": Boolean(index) !== Boolean(result?.isRecorded) }, label(id)),
  );
  return [
    toolFor("undo", "Z", label("undo"), {
      disabled: !allowed.undo && !allowed.bringBack,
      "data-repeats": true,
    }),
    toolFor("redo", "Y", label("redo"), { disabled: !allowed.redo, "data-repeats": true }),
    toolFor("hint", "H", label("hint"), { disabled: !allowed.hint }),
    toolFor("restart", "R", h("span", { class: "either" }, restart), {
      disabled: !allowed.restart,
    }),
    toolFor("new", null, label("new"), { disabled: !allowed.newPuzzle, hidden: !isDealt }),
  ];
}

/**
 * @param {IconName & keyof typeof actions} action
 * @param {string | null} key
 * @param {Child} words
 * @param {Attributes} attributes
 */
function toolFor(action, key, words, attributes) {
  const own = { "data-action": action, "aria-keyshortcuts": key, onclick: actions[action] };
  return h("button", { class: "tool", ...own, ...attributes }, icon(action), words);
}
