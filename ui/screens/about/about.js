/** The version, privacy statement, credits and licences. */

import { enqueue } from "../../app/game.js";
import { icon } from "../../app/icons.js";
import { whenLoaded } from "../../app/loading.js";
import { sheet } from "../../app/sheet.js";
import { label } from "../../app/words.js";
import { h } from "../../base/dom.js";

/** @import { Topic } from "#game" */

const MARBLE = new URL("../../board/marble.svg", import.meta.url).href;

export function mount() {
  /** @type {typeof import("./notices.js").default} */
  let licences = [];
  /** @type {Parameters<typeof screen.update>[0]} */
  let latest;
  // They are long, and few players ask for them.
  const load = () =>
    enqueue(async () => {
      licences = (await whenLoaded(import("./notices.js"))).default;
      screen.update(latest);
    });
  const screen = sheet("about", ({ version, topics, notices }, view) => {
    latest = view;
    return [
      h(
        "div",
        { class: "nameplate" },
        h("img", { src: MARBLE, alt: "" }),
        h("h2", {}, label("app-name")),
        h("p", { class: "aside", "data-version": true }, version),
      ),
      topics.map((topic) =>
        h("section", { class: "card" }, h("h2", {}, topic.title), paragraphs(topic)),
      ),
      h(
        "details",
        { class: "card", "data-section": "notices", ontoggle: load },
        h("summary", {}, h("h2", {}, notices.title), icon("down")),
        paragraphs(notices),
        licences.map(licence),
      ),
    ];
  });
  return screen;
}

/** @param {Topic} topic */
function paragraphs(topic) {
  return topic.paragraphs.map((text) => h("p", {}, text));
}

/** @param {(typeof import("./notices.js").default)[number]} licence */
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
