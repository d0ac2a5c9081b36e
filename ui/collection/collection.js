/** The puzzles that come with the game, and those that the player keeps. */

import { pill } from "../app/buttons.js";
import { h } from "../app/dom.js";
import { intend } from "../app/game.js";
import { playWith, turnTo } from "../app/navigation.js";
import { aside, confirmThen, pager, segments, sheet } from "../app/sheet.js";
import { placeTile } from "../app/tile.js";
import { label } from "../app/words.js";
import { thumbnail } from "../board/board.js";

/** @import { KeptView, Shelf } from "#game" */

/** @type {Shelf[]} */
const SHELVES = ["originals", "figures", "full-boards", "kept"];

export function mount() {
  return sheet("collection", ({ shelf, tally, puzzles, kept, page, pages }) => {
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
      h(
        "div",
        { class: "tiles" },
        puzzles.map(([tile, par]) => placeTile(tile, { about: par })),
        kept.map(keptTile),
      ),
    ];
  });
}

/** @param {KeptView} kept */
function keptTile({ code, picture, marbles }) {
  const play = () => playWith({ type: "paste", text: code });
  const remove = () =>
    confirmThen(label("remove-question"), "remove", () => intend({ type: "discard", code }));
  return h(
    "div",
    { class: "kept" },
    h(
      "button",
      { class: "tile", "data-code": code, onclick: play },
      thumbnail(picture),
      h("strong", {}, marbles),
    ),
    pill("remove", { onclick: remove }),
  );
}
