/** The chooser: a board, then one of its levels, each pictured with its round in progress. */

import { h } from "../app/dom.js";
import { intend } from "../app/game.js";
import { playWith } from "../app/navigation.js";
import { sheet } from "../app/sheet.js";
import { label } from "../app/words.js";
import { thumbnail } from "../board/board.js";

/** @import { Choice } from "#game" */

export function mount() {
  return sheet("boards", ({ boards, levels }) => [
    h("h2", {}, label("board")),
    h("div", { class: "tiles board-choices" }, boards.map(boardChoice)),
    h("h2", {}, label("level")),
    levels.map(levelChoice),
  ]);
}

/** @param {Choice} choice */
function boardChoice({ category, picture, isCurrent }) {
  const onclick = () => intend({ type: "choose", category });
  return h(
    "button",
    { class: "tile", "data-board": picture.board, "aria-pressed": String(isCurrent), onclick },
    thumbnail(picture),
    h("strong", {}, label(`board-${picture.board}`)),
  );
}

/** @param {Choice} choice */
function levelChoice({ category, level, picture, progress, isCurrent }) {
  const onclick = () => playWith({ type: "choose", category });
  return h(
    "button",
    { class: "tile level-choice", "data-level": level, "aria-pressed": String(isCurrent), onclick },
    thumbnail(picture),
    h(
      "span",
      {},
      h("strong", {}, label(`level-${level}`)),
      " ",
      h("small", {}, label(`level-${level}-about`)),
    ),
    h("small", {}, progress),
  );
}
