/** My board: the ways in, for someone with a real board in front of them. */

import { opening } from "../../app/navigation.js";
import { aside, link, sheet } from "../../app/sheet.js";
import { screenTile } from "../../app/tile.js";
import { label } from "../../app/words.js";

/** @import { Address, Picture } from "#game" */

export function mount() {
  return sheet("solve", ({ unfinished, full, underWay, blocks }) => [
    aside("solve-about"),
    unfinished &&
      way("continue", unfinished[0], { name: "guide", subject: "latest" }, unfinished[1]),
    way("full", full, { name: "full-board", board: full.board, empty: null, last: null }),
    way("under-way", underWay, { name: "editor", isCopying: true }),
    way("blocks", blocks, { name: "guide", subject: "blocks" }),
    link("editor", "editor", opening("editor", { name: "editor", isCopying: false })),
  ]);
}

/**
 * @param {string} name
 * @param {Picture} picture
 * @param {Address} screen
 */
function way(name, picture, screen, about = label(`solve-${name}-about`)) {
  return screenTile(picture, label(`solve-${name}`), about, opening(`solve-${name}`, screen));
}
