/** Copying a puzzle or a round as text, and pasting one. */

import { pill } from "../app/buttons.js";
import { h } from "../app/dom.js";
import { call, intend } from "../app/game.js";
import { enqueueHere, opening, playWith } from "../app/navigation.js";
import { aside, card, link, sheet } from "../app/sheet.js";
import { label, wellFormed } from "../app/words.js";

/** @import { Export, ShareView } from "#game" */

export function mount() {
  return sheet("share", (share) => [copying(share), pasting(share), ...more(share)], "share-round");
}

/** @param {ShareView} share */
function copying({ code, about, hasJumps }) {
  /** @type {(id: string, kind: Export, style?: string) => HTMLElement} */
  const copy = (id, kind, style = "pill") =>
    pill(id, {
      class: style,
      "data-action": id,
      onclick: () => enqueueHere(() => call("copy_export", { export: kind })),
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
function pasting({ pasteLimit }) {
  const play = () => {
    const { value } = /** @type {HTMLTextAreaElement} */ (document.getElementById("pasted"));
    playWith({ type: "paste", text: wellFormed(value.slice(0, pasteLimit + 1)) });
  };
  const field = h("textarea", {
    id: "pasted",
    rows: 2,
    spellcheck: "false",
    autocapitalize: "off",
  });
  return card(
    "paste",
    h("label", { class: "field-label" }, label("paste-label"), field),
    aside("paste-about"),
    pill("play", { "data-action": "paste", onclick: play }),
  );
}

/** @param {ShareView} share */
function more({ source, code, isKept }) {
  return [
    pill(isKept ? "kept-puzzle" : "keep-puzzle", {
      "data-action": "keep",
      onclick: () => intend({ type: "keep", code }),
    }),
    link("play", "watch-solution", opening("solution", { name: "review", source, solution: true })),
    source.type === "round" && aside("watch-solution-about"),
  ];
}
