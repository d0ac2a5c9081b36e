/** Sending a text: by the system's share sheet, or else to the clipboard. */

import { h } from "../base/dom.js";
import { host, openShareSheet } from "../host.js";
import { iconButton, pill } from "./buttons.js";
import { openDialog } from "./dialog.js";
import { intend } from "./game.js";
import { label } from "./words.js";

/** @import { Outgoing } from "#game" */

/**
 * It must be called within the player's press. Says whether the share sheet took the text.
 * @param {string} text
 */
export async function sendText(text) {
  const outcome = await openShareSheet(text);
  if (outcome === "no-sheet") {
    const giveUp = host.browser?.beginCopy();
    intend({ screen: "any", type: "copy", text }).then(giveUp);
  }
  return outcome === "shared";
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
  const dialog = openDialog(label("send-what"), "cancel", { content });
}
