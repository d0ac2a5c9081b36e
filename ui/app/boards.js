/** Gives the board component the shapes and the words that it needs. */

import { h, set } from "../base/dom.js";
import { Board } from "../board/board.js";
import { outlinePicture } from "../board/outline.js";
import { currentView } from "./game.js";
import { staticData } from "./static-data.js";
import { label } from "./words.js";

/** @import { Picture } from "#game" */

/** @param {string} board */
const shapeOf = (board) => staticData.boards.find(({ name }) => name === board)?.shape;

/** @param {{ isPlayable?: boolean }} [options] a playable board's holes are buttons */
export function newBoard({ isPlayable = false } = {}) {
  const hasRim = () => !currentView().settings.steady;
  return new Board({ shapeOf, hasRim, label, isPlayable });
}

/**
 * The marks that tell holes apart.
 * @param {boolean} [isOwn] the board is the player's own, which may be numbered
 */
export function holeLabels(isOwn = false) {
  const { settings, isNumbered } = currentView();
  const numbers = isOwn && isNumbered;
  return { numbers, names: settings.showHoleNames && !numbers };
}

/**
 * Lets a screen give its board the room that suits the slab.
 * @param {HTMLElement} screen
 * @param {Board} board
 */
export function fitScreen(screen, { layout }) {
  set(screen, { "--slab-width": layout.width, "--slab-height": layout.height });
}

/**
 * A small picture of a position. A screen may have dozens, so it has no more than shows.
 * @param {Picture} picture
 */
export function thumbnail(picture) {
  const { element } = newBoard().draw(picture);
  const unseen = ".mark, .pin, .name, .chain, .under, .over, .hole:not([data-marble]) > *";
  for (const part of element.querySelectorAll(unseen)) part.remove();
  return element;
}

/**
 * A flat picture, for where the shape is what tells one puzzle from the next.
 * @param {Picture} picture
 */
export function flatPicture(picture) {
  const shape = picture.drawn ?? shapeOf(picture.board);
  return h("span", { class: "picture" }, shape && outlinePicture(shape, picture));
}
