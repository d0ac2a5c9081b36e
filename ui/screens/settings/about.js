/** The version, privacy statement, credits and licences. */

import { enqueue } from "../../app/game.js";
import { icon } from "../../app/icons.js";
import { whenLoaded } from "../../app/loading.js";
import { label } from "../../app/words.js";
import { h } from "../../base/dom.js";

/** @type {typeof import("./notices.js").default} */
let licences = [];

/**
 * @param {string} version
 * @param {(view: import("#game").View) => void} redraw
 */
export function aboutCards(version, redraw) {
  // They are long, and few players ask for them.
  const loadLicences = () =>
    enqueue(async (view) => {
      licences = (await whenLoaded(import("./notices.js"))).default;
      if (view.screen.name === "settings") redraw(view);
    });
  const topic = (/** @type {string} */ id) => [h("h3", {}, label(id)), ...paragraphs(id)];
  return [
    h(
      "details",
      { class: "card about" },
      summary("about"),
      h("p", { "data-version": true }, version),
      ["privacy", "credits", "licence"].flatMap(topic),
    ),
    h(
      "details",
      { class: "card about", "data-section": "notices", ontoggle: loadLicences },
      summary("notices"),
      paragraphs("notices"),
      licences.map(licence),
    ),
  ];
}

/** @param {string} id */
function summary(id) {
  return h("summary", { "data-action": id }, h("h2", {}, label(id)), icon("down"));
}

/** @param {string} id */
function paragraphs(id) {
  return label(`${id}-text`)
    .split("\n")
    .map((text) => h("p", {}, text));
}

/** @param {(typeof licences)[number]} licence */
function licence({ name, users, text }) {
  return h(
    "section",
    { class: "licence", lang: "en" },
    h("h3", {}, name),
    users.map(({ names, copyright }) =>
      h("p", {}, h("strong", {}, names), copyright && `\n${copyright}`),
    ),
    h("p", {}, text),
  );
}
