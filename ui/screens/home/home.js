/** The chooser: the other ways to play, then a board and one of its levels, each pictured. */

import { thumbnail } from "../../app/boards.js";
import { tool } from "../../app/buttons.js";
import { intend } from "../../app/game.js";
import { opening } from "../../app/navigation.js";
import { sheet } from "../../app/sheet.js";
import { placeTile } from "../../app/tile.js";
import { label } from "../../app/words.js";
import { h } from "../../base/dom.js";

/** @import { Picture } from "#game" */

export function mount() {
  const screen = sheet(
    "home",
    ({ board, boards, levels, free }) => [
      h(
        "div",
        { class: "card ways" },
        tool("daily", "daily-short", opening("daily", { name: "daily", monthsBack: 0 })),
        tool(
          "collection",
          "collection",
          opening("collection", { name: "collection", shelf: "originals", page: null }),
        ),
        tool("lessons", "lessons", opening("lessons", { name: "lessons" })),
        tool("editor", "editor", opening("editor", { name: "editor" })),
        tool("hint", "solve", opening("solve", { name: "solve" })),
      ),
      h("h2", {}, label("board")),
      h(
        "div",
        { class: "board-choices" },
        boards.map((picture) => boardChoice(picture, board)),
      ),
      h("h2", {}, label("level")),
      levels.map(([level, tile]) =>
        placeTile(tile, {
          title: label(`level-${level}`),
          about: label(`level-${level}-about`),
          isWide: true,
          "data-level": level,
        }),
      ),
      free && placeTile(free, { about: label(`board-${free.picture.board}`), isWide: true }),
    ],
    "boards",
  );
  requestAnimationFrame(() => {
    const chosen = screen.element.querySelector('[data-board][aria-pressed="true"]');
    chosen?.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
  return screen;
}

/**
 * @param {Picture} picture
 * @param {string} chosen
 */
function boardChoice(picture, chosen) {
  const { board } = picture;
  const onclick = () => intend({ screen: "home", type: "look-at", board });
  return h(
    "button",
    { class: "tile", "data-board": board, "aria-pressed": String(board === chosen), onclick },
    thumbnail(picture),
    h("strong", {}, label(`board-${board}`)),
  );
}
