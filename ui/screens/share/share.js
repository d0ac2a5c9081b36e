/** Copying a puzzle or a round as text, and pasting one. */

import { pill } from "../../app/buttons.js";
import { intend, intendToCopy } from "../../app/game.js";
import { opening } from "../../app/navigation.js";
import { card, sheet } from "../../app/sheet.js";
import { h } from "../../base/dom.js";
import { pasting } from "./paste.js";

/** @import { Form, ShareView } from "#game" */

export function mount() {
  return sheet(
    "share",
    (share) => {
      const cards = [copying(share), pasting(share.paste)];
      // From the board or from Home, most players come to paste.
      return [share.source.type === "round" ? cards.reverse() : cards, more(share)];
    },
    { title: "share-round" },
  );
}

/** @param {ShareView} share */
function copying({ code, about, hasJumps }) {
  /** @type {(id: string, form: Form, style?: string) => HTMLElement} */
  const copy = (id, form, style = "pill") =>
    pill(id, {
      class: style,
      "data-action": id,
      onclick: () => intendToCopy({ screen: "share", type: "copy", form }),
    });
  return card(
    "copy",
    h("p", { class: "aside" }, about),
    h("code", {}, code),
    h(
      "div",
      { class: "buttons" },
      copy("copy-code", "code", "pill primary"),
      hasJumps && copy("copy-puzzle-code", "puzzle-code"),
      copy("copy-jumps", "jumps"),
    ),
  );
}

/** @param {ShareView} share */
function more({ source, isKept }) {
  return [
    pill(isKept ? "kept-puzzle" : "keep-puzzle", {
      "data-action": "keep",
      onclick: () => intend({ screen: "share", type: "keep" }),
    }),
    pill("watch-solution", opening("solution", { name: "review", source, solution: true })),
  ];
}
