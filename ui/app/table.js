/** The table of the player and their friends on one puzzle. */

import { h } from "../base/dom.js";
import { iconButton } from "./buttons.js";
import { opening } from "./navigation.js";
import { number } from "./words.js";

/** @import { TableRow } from "#game" */

/** @param {TableRow[]} rows */
export function friendsTable(rows) {
  return h("ol", { class: "table", tabindex: 0 }, rows.map(row));
}

/** @param {TableRow} entrant */
function row({ friend, rank, name, outcome, jumps }) {
  const watching = jumps && opening("watch", { name: "solution", type: "given", code: jumps });
  return h(
    "li",
    { "data-friend": friend, "data-is-own": !friend },
    h("span", { class: "place" }, number(rank)),
    " ",
    h("bdi", {}, name),
    " ",
    h("small", {}, outcome),
    watching && iconButton("play", "watch-jumps", { ...watching, id: `watch-${friend}` }),
  );
}
