/** The buttons under the thumb. Each keeps its element, and is hidden when it has no place. */

import { tool, warnOfHelp } from "../../app/buttons.js";
import { opening } from "../../app/navigation.js";
import { actions } from "./actions.js";

/** @import { PlayView } from "#game" */
/** @import { Attributes } from "../../base/dom.js" */
/** @import { IconName } from "../../app/icons.js" */

/** @param {PlayView} play */
export function tools({ allowed, result, isDealt, next, undoCountsAsHelp, reviewCountsAsHelp }) {
  const isRecorded = result?.isRecorded ?? false;
  /** @type {(action: IconName & keyof typeof actions, id: string, attributes: Attributes) => HTMLButtonElement} */
  const acting = (action, id, attributes) =>
    tool(action, id, { "data-action": action, onclick: actions[action], ...attributes });
  return [
    warnOfHelp(
      undoCountsAsHelp,
      acting("undo", "undo", {
        disabled: !allowed.undo && !allowed.bringBack,
        hidden: isRecorded && !allowed.bringBack,
      }),
    ),
    acting("redo", "redo", { disabled: !allowed.redo, hidden: result !== null }),
    warnOfHelp(
      reviewCountsAsHelp,
      tool("review", "review", {
        ...opening("review", { name: "review", source: { type: "round" }, solution: false }),
        hidden: !allowed.review,
      }),
    ),
    acting("hint", "hint", { disabled: !allowed.hint, hidden: isRecorded }),
    acting("restart", isRecorded ? "play-again" : "restart", {
      class: isRecorded && !next ? "tool primary" : "tool",
      disabled: !allowed.restart,
    }),
    acting("new", isRecorded ? "new-puzzle" : "new", {
      disabled: !allowed.newPuzzle,
      hidden: !isDealt,
    }),
  ];
}
