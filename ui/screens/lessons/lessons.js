/** The list of lessons, which are played on the play screen, and then of drills. */

import { opening } from "../../app/navigation.js";
import { aside, sheet } from "../../app/sheet.js";
import { placeTile, screenTile } from "../../app/tile.js";
import { label } from "../../app/words.js";
import { h } from "../../base/dom.js";

export function mount() {
  return sheet("lessons", ({ lessons, drills }) => [
    aside("lessons-about"),
    lessons.map((tile, index) =>
      placeTile(tile, { title: `${index + 1}. ${tile.title}`, class: "tile wide stacked" }),
    ),
    h("h2", {}, label("drills")),
    aside("drills-about"),
    drills.map(({ kind, picture, title, progress }) =>
      screenTile(picture, title, progress, opening(`drill-${kind}`, { name: "drill", kind })),
    ),
  ]);
}
