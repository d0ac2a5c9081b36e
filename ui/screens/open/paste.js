/** The puzzles that a text may mean, and the friends' results that it holds. */

import { thumbnail } from "../../app/boards.js";
import { pill } from "../../app/buttons.js";
import { playWith } from "../../app/navigation.js";
import { label, subtitleOf } from "../../app/words.js";
import { h } from "../../base/dom.js";

/** @import { PasteView, ReadingView, ReceivedView } from "#game" */

/**
 * @param {PasteView} paste
 * @param {HTMLElement} cancel
 */
export function pastePreview({ readings, leftOut }, cancel) {
  const isSure = readings.length === 1;
  const title = label(isSure ? "paste-understood" : "paste-which");
  /** @param {number} reading */
  const opens = (reading) => ({
    "data-action": "open-paste",
    onclick: () => playWith({ screen: "open", type: "open-reading", reading }),
  });
  const choice = (/** @type {ReadingView} */ reading, /** @type {number} */ index) =>
    isSure
      ? h("div", { class: "reading" }, described(reading))
      : h("button", { class: "reading", ...opens(index) }, described(reading));
  return h(
    "section",
    { class: "preview", tabindex: -1, "aria-label": title },
    h("h2", {}, title),
    readings.map(choice),
    leftOut && h("p", {}, leftOut),
    h(
      "div",
      { class: "buttons" },
      isSure &&
        pill(readings[0]?.isSolution ? "show-solution" : "play", {
          class: "pill primary",
          ...opens(0),
        }),
      cancel,
    ),
  );
}

/**
 * @param {ReceivedView[]} results
 * @param {HTMLElement} cancel
 */
export function resultsPreview(results, cancel) {
  const title = label("paste-understood");
  const onclick = () => playWith({ screen: "open", type: "open-results" });
  const opens = { class: "pill primary", "data-action": "open-paste", onclick };
  const result = (/** @type {ReceivedView} */ { picture, name, title, date, outcome }) => {
    const lines = [subtitleOf({ subtitle: title, date }), outcome].map((it) => h("span", {}, it));
    const words = h("span", {}, h("strong", {}, h("bdi", {}, name)), lines);
    return h("div", { class: "reading" }, thumbnail(picture), words);
  };
  return h(
    "section",
    { class: "preview results", tabindex: -1, "aria-label": title },
    h("h2", {}, title),
    results.map(result),
    h("div", { class: "buttons" }, pill("open", opens), cancel),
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
