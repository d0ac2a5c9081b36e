/** Buttons that picture a place, and lead there. */

import { thumbnail } from "../board/board.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { playWith } from "./navigation.js";

/** @import { Tile } from "#game" */
/** @import { Attributes } from "./dom.js" */

/**
 * @param {Tile} tile
 * @param {{ title?: string, about?: string, isWide?: boolean } & Attributes} [options]
 */
export function placeTile(tile, { title = tile.title, about, isWide, ...attributes } = {}) {
  const { place, picture, progress, isSolved, isCurrent } = tile;
  return h(
    "button",
    {
      class: isWide ? "tile wide" : "tile",
      "data-place": place,
      "aria-pressed": String(isCurrent),
      onclick: () => playWith({ type: "choose", place }),
      ...attributes,
    },
    thumbnail(picture),
    h("span", {}, h("strong", {}, title), " ", about && h("small", {}, about)),
    " ",
    h("small", { class: isSolved && "solved" }, isSolved && icon("check"), progress),
  );
}
