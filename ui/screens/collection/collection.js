/** The puzzles that come with the game, and those that the player keeps. */

import { pill } from "../../app/buttons.js";
import { intend } from "../../app/game.js";
import { turnTo } from "../../app/navigation.js";
import { aside, confirmThen, pager, segments, sheet } from "../../app/sheet.js";
import { placeTile } from "../../app/tile.js";
import { label } from "../../app/words.js";
import { h } from "../../base/dom.js";

/** @import { PuzzleTile, Shelf } from "#game" */

/** @type {Shelf[]} */
const SHELVES = ["originals", "figures", "full-boards", "kept"];

export function mount() {
  return sheet("collection", ({ shelf, tally, puzzles, page, pages }) => {
    const shelves = SHELVES.map((name) => ({
      text: label(`shelf-${name}`),
      isChosen: name === shelf,
      "data-shelf": name,
      onclick: () => turnTo({ name: "collection", shelf: name, page: null }),
    }));
    /** @param {number} to */
    const turn = (to) =>
      to >= 0 && to < pages && (() => turnTo({ name: "collection", shelf, page: to }));
    return [
      segments("collection", shelves),
      aside(`shelf-${shelf}-about`),
      pages > 1
        ? pager(tally, "page", turn(page - 1), turn(page + 1))
        : pages > 0 && h("h2", {}, tally),
      h("div", { class: "tiles" }, puzzles.map(puzzleTile)),
    ];
  });
}

/** @param {PuzzleTile} puzzle */
function puzzleTile({ tile, par, removeQuestion }) {
  const button = placeTile(tile, { about: par });
  if (!removeQuestion) return button;
  const discard = () => intend({ screen: "collection", type: "discard", place: tile.place });
  const onclick = () => confirmThen(removeQuestion, "remove", discard);
  return h("div", { class: "kept" }, button, pill("remove", { onclick }));
}
