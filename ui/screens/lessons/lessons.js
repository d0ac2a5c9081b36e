/** The list of lessons. They are played on the play screen. */

import { aside, sheet } from "../../app/sheet.js";
import { placeTile } from "../../app/tile.js";

export function mount() {
  return sheet("lessons", ({ lessons }) => [
    aside("lessons-about"),
    lessons.map((tile, index) =>
      placeTile(tile, { title: `${index + 1}. ${tile.title}`, isWide: true }),
    ),
  ]);
}
