/** Backups, the spreadsheet, and erasing everything. */

import { pill } from "../../app/buttons.js";
import { confirmThen } from "../../app/dialog.js";
import { exportButtons } from "../../app/exporting.js";
import { intend } from "../../app/game.js";
import { opening } from "../../app/navigation.js";
import { aside, card } from "../../app/sheet.js";
import { label } from "../../app/words.js";

export function backupCards() {
  return [
    card(
      "backup",
      aside("backup-about"),
      exportButtons("backup", (channel) => ({ screen: "settings", type: "back-up", channel })),
      pill("restore-backup", opening("open", { name: "open" })),
    ),
    card(
      "spreadsheet",
      aside("spreadsheet-about"),
      exportButtons("csv", (channel) => ({
        screen: "settings",
        type: "export-spreadsheet",
        channel,
      })),
    ),
  ];
}

export function eraseCard() {
  const erase = () => intend({ screen: "settings", type: "erase-everything" });
  const button = pill("erase-everything", {
    class: "pill danger",
    "data-action": "erase",
    onclick: () => confirmThen(label("erase-question"), "reset-confirm", erase),
  });
  return card("erase-everything", button);
}
