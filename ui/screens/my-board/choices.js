/** The boards that people own, after what the player has left there. */

import { thumbnail } from "../../app/boards.js";
import { opening, setUp } from "../../app/navigation.js";
import { link, sheet } from "../../app/sheet.js";
import { screenTile } from "../../app/tile.js";
import { label } from "../../app/words.js";
import { h } from "../../base/dom.js";

/** @import { Choice, ChoicesView } from "#game" */

export function mountChoices() {
  return sheet("my-board", (view) => {
    if (view.page !== "choices") return [];
    const onclick = () => setUp(null, '[data-action="editor"]');
    return [
      carryOn(view),
      link("editor", "editor", { "data-action": "editor", onclick }),
      view.own.length > 0 && choices("own-puzzles", view.own),
      choices("which-board", view.boards),
    ];
  });
}

/** @param {ChoicesView} view */
function carryOn({ unfinished }) {
  if (!unfinished) return null;
  const [{ picture, title, about }, address] = unfinished;
  const opens = opening("carry-on", { name: "solution", ...address });
  return screenTile(picture, label("resume"), `${title} · ${about}`, opens);
}

/**
 * @param {string} heading a label
 * @param {Choice[]} all
 */
function choices(heading, all) {
  return [h("h2", {}, label(heading)), h("div", { class: `tiles ${heading}` }, all.map(choice))];
}

/** @param {Choice} choice */
function choice({ puzzle, picture, title, about }) {
  const onclick = () => setUp(puzzle, `[data-puzzle="${puzzle}"]`);
  return h(
    "button",
    { class: "tile", "data-puzzle": puzzle, "data-shape": picture.board, onclick },
    thumbnail(picture),
    h("span", {}, h("strong", {}, title), " ", h("small", {}, about)),
  );
}
