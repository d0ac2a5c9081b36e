/** Stars. One is outlined until it has been won without help, and then it is solid. */

import { h } from "../base/dom.js";
import { icon } from "./icons.js";
import { label, number } from "./words.js";

/** @import { StarCount, Stars } from "#game" */
/** @import { Attributes } from "../base/dom.js" */

/** @param {Stars} stars */
export function starsName({ count, solid }) {
  return [label(`stars-${count}`), solid < count && label("with-help")].filter(Boolean).join(", ");
}

/**
 * @param {Stars} stars
 * @param {Attributes} [attributes]
 */
export function starRow(stars, attributes) {
  const star = (/** @type {number} */ rank) => {
    const isWon = rank <= stars.count;
    const marks = { "data-won": isWon, "data-with-help": isWon && rank > stars.solid };
    return h("span", marks, icon("star"));
  };
  const row = { class: "stars", role: "img", "aria-label": starsName(stars), ...attributes };
  return h("span", row, [1, 2, 3].map(star));
}

/** @param {StarCount} count */
export function starCount({ won, all }) {
  const star = h(
    "span",
    { role: "img", "aria-label": label("stat-stars"), "data-won": true },
    icon("star"),
  );
  return h("small", { class: "stars" }, star, outOf(won, all));
}

/**
 * @param {number} part
 * @param {number} all
 */
export function outOf(part, all) {
  return `${number(part)}\u202f/\u202f${number(all)}`;
}
