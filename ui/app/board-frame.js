/** The frame of a screen that has a large board, and is laid out like the play screen. */

import { h, withoutScrolling } from "../base/dom.js";
import { iconButton } from "./buttons.js";
import { currentView, intend } from "./game.js";

/** @import { Board } from "../board/board.js" */

/**
 * @param {string} name the screen's class
 * @param {Board} board
 * @param {HTMLElement} [status] for the sentence under the board
 */
export function boardFrame(name, board, status = h("p", { id: "status", role: "status" })) {
  const top = h("header");
  const above = h("div", { class: "scores above" });
  const heading = h("p", { class: "heading" });
  const offers = h("div", { class: "offers" });
  const bottom = h("div", { class: "tools" });
  const element = h(
    "div",
    { class: `play framed ${name}` },
    top,
    above,
    h("div", { class: "stage" }, withoutScrolling(board.element)),
    h("div", { class: "message" }, heading, status, offers),
    bottom,
  );
  return { element, top, above, heading, status, offers, bottom };
}

/** Turns the numbers on the player's own boards on and off. */
export function numbersButton() {
  const { isNumbered } = currentView();
  return iconButton("numbers", "number-holes", {
    "data-action": "numbers",
    "aria-pressed": String(isNumbered),
    onclick: () => intend({ screen: "any", type: "number-holes", isOn: !isNumbered }),
  });
}
