/** The picture of a look, for Home and the settings. */

import { h, set } from "../base/dom.js";
import { thumbnail } from "./boards.js";
import { icon } from "./icons.js";
import { starCount } from "./stars.js";
import { staticData } from "./static-data.js";

/** @import { Look, LookView } from "#game" */

/** @param {Look} look */
export function lookPicture(look, board = "english") {
  const named = staticData.boards.find(({ name }) => name === board);
  const picture = named && thumbnail(named.challenge);
  if (picture) set(picture, { "data-look": look });
  return picture;
}

/** @param {LookView} shown */
export function starsToEarn({ stars }) {
  return (
    stars &&
    h("span", { class: "to-earn" }, icon("lock"), starCount({ won: stars[0], all: stars[1] }))
  );
}
