/** The two ways in which an export leaves the app. */

import { h } from "../base/dom.js";
import { pill } from "./buttons.js";
import { intend, intendToCopy } from "./game.js";

/** @import { Channel, Intention } from "#game" */

/**
 * @param {"results" | "backup" | "csv"} kind
 * @param {(channel: Channel) => Intention} intention
 */
export function exportButtons(kind, intention) {
  const save = () => intend(intention("file"));
  const copy = () => intendToCopy(intention("clipboard"));
  return h(
    "div",
    { class: "buttons" },
    pill("save-file", { "data-action": `save-${kind}`, onclick: save }),
    pill("copy-text", { "data-action": `copy-${kind}`, onclick: copy }),
  );
}
