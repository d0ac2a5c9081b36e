/** Sending a text: by the system's share sheet, or else to the clipboard. */

import { h } from "../base/dom.js";
import { openShareSheet } from "../host.js";
import { iconButton, pill } from "./buttons.js";
import { askName, openDialog } from "./dialog.js";
import { intend, intendToCopy } from "./game.js";
import { label } from "./words.js";

/** @import { Outgoing } from "#game" */

/**
 * It must be called within the player's press.
 * @param {string} text
 * @param {(bySheet: boolean) => unknown} [onSent]
 */
export async function sendText(text, onSent) {
  const outcome = await openShareSheet(text);
  if (outcome !== "cancelled") onSent?.(outcome === "shared");
  if (outcome === "no-sheet") intendToCopy({ screen: "any", type: "copy", text });
}

/**
 * Asks for the name that goes with the player's results.
 * @param {string} style
 * @param {string | null} [name] the one that they have
 */
export function signButton(style, name = null) {
  const sign = (/** @type {string} */ name) => intend({ screen: "any", type: "sign", name });
  const onclick = () => askName("name-question", name ?? "", sign);
  return pill(name ? "rename" : "sign", { class: style, "data-action": "sign", onclick });
}

/** @param {Outgoing} outgoing */
export function sendButton({ puzzle, jumps }) {
  const onclick = () => (jumps ? askWhich({ puzzle, jumps }) : sendText(puzzle));
  return iconButton("share", "send", { "data-action": "send", onclick });
}

/** @param {Record<string, string>} texts */
function askWhich(texts) {
  const choices = Object.entries(texts).map(([name, text]) =>
    pill(`send-${name}`, {
      "data-action": `send-${name}`,
      onclick() {
        dialog.close();
        sendText(text);
      },
    }),
  );
  const content = h("div", { class: "buttons" }, choices);
  const dialog = openDialog(label("send"), "cancel", { content });
}
