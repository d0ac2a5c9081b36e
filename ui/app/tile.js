/** Buttons that picture a place, and lead there. */

import { h } from "../base/dom.js";
import { thumbnail } from "./boards.js";
import { icon } from "./icons.js";
import { goTo } from "./navigation.js";

/** @import { Tile } from "#game" */
/** @import { Attributes } from "../base/dom.js" */

/**
 * @param {Tile} tile
 * @param {{ title?: string, about?: string | null, isWide?: boolean } & Attributes} [options]
 */
export function placeTile(tile, { title = tile.title, about, isWide, ...attributes } = {}) {
  const { place, picture, progress, isSolved, isCurrent } = tile;
  return h(
    "button",
    {
      class: isWide ? "tile wide" : "tile",
      "data-place": place,
      "aria-pressed": String(isCurrent),
      onclick: () => goTo(place),
      ...attributes,
    },
    thumbnail(picture),
    h("span", {}, h("strong", {}, title), " ", about && h("small", {}, about)),
    " ",
    h("small", { class: isSolved && "solved" }, isSolved && icon("check"), progress),
  );
}
