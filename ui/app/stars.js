/** The collection's stars. Those won with help are outlined, and the others are filled. */

import { h } from "../base/dom.js";
import { icon } from "./icons.js";
import { label, number } from "./words.js";

/** @import { StarCount, Stars } from "#game" */

/** @param {Stars} stars */
export function starRow({ count, isHelped }) {
  const name = [label(`stars-${count}`), isHelped && label("with-help")];
  return h(
    "span",
    {
      class: "stars",
      role: "img",
      "aria-label": name.filter(Boolean).join(", "),
      "data-with-help": isHelped,
    },
    [1, 2, 3].map((star) => h("span", { "data-won": star <= count }, icon("star"))),
  );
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
