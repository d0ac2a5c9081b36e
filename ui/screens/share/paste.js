/** Pasting a puzzle or a round, and showing what was understood before it opens. */

import { thumbnail } from "../../app/boards.js";
import { pill } from "../../app/buttons.js";
import { enqueue, intend } from "../../app/game.js";
import { playWith } from "../../app/navigation.js";
import { aside, card } from "../../app/sheet.js";
import { label, wellFormed } from "../../app/words.js";
import { h } from "../../base/dom.js";

/** @import { PasteView, ReadingView } from "#game" */

/** @param {PasteView} paste */
export function pasting({ limit, readings, leftOut }) {
  const read = () => {
    const { value } = /** @type {HTMLTextAreaElement} */ (document.getElementById("pasted"));
    intend({ screen: "share", type: "paste", text: wellFormed(value.slice(0, limit + 1)) });
    enqueue(showPreview);
  };
  const field = h("textarea", {
    id: "pasted",
    rows: 2,
    spellcheck: "false",
    autocapitalize: "off",
    // The preview would no longer be that of the text.
    oninput: readings.length > 0 && cancel,
  });
  return card(
    "paste",
    h("label", { class: "field-label" }, label("paste-label"), field),
    readings.length > 0
      ? previewing(readings, leftOut)
      : [aside("paste-about"), pill("paste-read", { "data-action": "paste", onclick: read })],
  );
}

function cancel() {
  intend({ screen: "share", type: "cancel-paste" });
  enqueue(() => document.getElementById("pasted")?.focus());
}

function showPreview() {
  const preview = document.querySelector(".share .preview");
  if (!(preview instanceof HTMLElement)) return;
  preview.focus();
  preview.scrollIntoView({ block: "nearest" });
}

/**
 * @param {ReadingView[]} readings
 * @param {string | null} leftOut
 */
function previewing(readings, leftOut) {
  const isSure = readings.length === 1;
  const title = label(isSure ? "paste-understood" : "paste-which");
  /** @param {number} reading */
  const opens = (reading) => ({
    "data-action": "open-paste",
    onclick: () => playWith({ screen: "share", type: "open-paste", reading }),
  });
  const choice = (/** @type {ReadingView} */ reading, /** @type {number} */ index) =>
    isSure
      ? h("div", { class: "reading" }, described(reading))
      : h("button", { class: "reading", ...opens(index) }, described(reading));
  return h(
    "section",
    { class: "preview", tabindex: -1, "aria-label": title },
    h("h3", {}, title),
    readings.map(choice),
    leftOut && h("p", {}, leftOut),
    h(
      "div",
      { class: "buttons" },
      isSure && pill("play", { class: "pill primary", ...opens(0) }),
      pill("cancel", { "data-action": "cancel-paste", "data-cancels": true, onclick: cancel }),
    ),
  );
}

/** @param {ReadingView} reading */
function described({ picture, board, start, aim, jumps }) {
  const words = [
    h("strong", {}, board),
    ...[start, aim, jumps].flatMap((text) => [" ", h("span", {}, text)]),
  ];
  return [thumbnail(picture), h("span", {}, words)];
}
