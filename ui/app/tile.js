/** Buttons that picture a place, and lead there. */

import { h } from "../base/dom.js";
import { flatPicture, thumbnail } from "./boards.js";
import { icon } from "./icons.js";
import { goTo } from "./navigation.js";
import { starRow } from "./stars.js";

/** @import { Picture, Tile } from "#game" */
/** @import { Attributes } from "../base/dom.js" */

/**
 * @param {Tile} tile
 * @param {{ title?: string, about?: string | null, isWide?: boolean, isFlat?: boolean } & Attributes} [options]
 */
export function placeTile(tile, { title = tile.title, about, isWide, isFlat, ...attributes } = {}) {
  const { place, picture, progress, stars, isSolved, isCurrent } = tile;
  const isTicked = isSolved && !stars;
  return h(
    "button",
    {
      class: isWide ? "tile wide" : "tile",
      "data-place": place,
      "data-stars": stars?.count,
      "aria-pressed": String(isCurrent),
      onclick: () => goTo(place),
      ...attributes,
    },
    isFlat ? flatPicture(picture) : thumbnail(picture),
    h("span", {}, h("strong", {}, title), " ", about && h("small", {}, about)),
    " ",
    stars && starRow(stars),
    h("small", { class: isTicked && "solved" }, isTicked && icon("check"), progress),
  );
}

/**
 * A wide tile that leads to another screen.
 * @param {Picture} picture
 * @param {string} title
 * @param {string} about
 * @param {Attributes} attributes
 */
export function screenTile(picture, title, about, attributes) {
  return h(
    "button",
    { class: "tile wide stacked", ...attributes },
    thumbnail(picture),
    h("span", {}, h("strong", {}, title), " ", h("small", {}, about)),
  );
}
