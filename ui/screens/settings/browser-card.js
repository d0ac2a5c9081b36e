/** In the web app: whether the saves are safe here, the last backup, and whether it works offline. */

import { bringButton, installButton } from "../../app/keeping-progress.js";
import { card } from "../../app/sheet.js";
import { date, label } from "../../app/words.js";
import { h } from "../../base/dom.js";

/** @import { Experience } from "#game" */
/** @import { Browser } from "../../host.js" */

/**
 * @param {Browser} browser
 * @param {Experience} experience
 */
export function browserCard(browser, experience) {
  const { areSavesSafe, installWay, lastBackup, offline } = browser.state();
  /** @type {(id: string, value: string, state: string | boolean) => HTMLElement} */
  const fact = (id, value, state) =>
    h("div", {}, h("dt", {}, label(id)), h("dd", { [`data-${id}`]: state }, value));
  return card(
    "your-progress",
    h(
      "p",
      { "data-saves": areSavesSafe ? "safe" : "at-risk" },
      label(areSavesSafe ? "saves-safe" : "saves-at-risk"),
    ),
    installWay !== "in-app" && [
      h("p", { class: "aside" }, label("bring-about")),
      bringButton(browser, "pill"),
    ],
    // With nothing to move, a copy would only replace the progress that the player is bringing.
    installWay &&
      (installWay === "prompt" || experience !== "no-result") && [
        !areSavesSafe && h("p", { class: "aside" }, label(`install-${installWay}`)),
        installButton(browser, installWay),
      ],
    h(
      "dl",
      { class: "browser-facts" },
      fact("last-backup", lastBackup ? date(lastBackup) : label("never"), true),
      fact("offline", label(`offline-${offline}`), offline),
    ),
  );
}
