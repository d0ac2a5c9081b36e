/** A backup or a friend's results: their check, and what they would change. */

import { enqueue, send } from "../../app/game.js";
import { label } from "../../app/words.js";
import { h } from "../../base/dom.js";

/** @import { ImportPreview } from "#game" */

/**
 * @param {number} percent
 * @param {HTMLElement} cancel
 */
export function checking(percent, cancel) {
  const bar = h("progress", { max: 100, value: percent });
  return h(
    "div",
    { class: "checking" },
    h("label", { class: "field-label" }, label("import-checking"), bar),
    cancel,
  );
}

/**
 * @param {ImportPreview} preview
 * @param {HTMLElement} cancel
 */
export function importPreview({ title, lines, changes, warning, choices }, cancel) {
  const choice = (/** @type {ImportPreview["choices"][number]} */ { answer, text }, index = 0) => {
    const onclick = () => {
      enqueue(
        ({ screen }) =>
          screen.name === "open" &&
          screen.preview &&
          send({ screen: "open", type: "confirm-import", answer }),
      );
    };
    const style = index === 0 ? "pill primary" : "pill";
    return h("button", { class: style, "data-import-as": answer, onclick }, text);
  };
  return h(
    "section",
    { class: "preview", tabindex: -1, "aria-label": title },
    h("h2", {}, title),
    lines.map((line) => h("p", {}, line)),
    changes.length > 0 &&
      h(
        "ul",
        { class: "changes" },
        changes.map((line) => h("li", {}, line)),
      ),
    warning && h("p", {}, h("strong", {}, warning)),
    h("div", { class: "buttons" }, choices.map(choice), cancel),
  );
}
