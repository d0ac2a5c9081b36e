/** Gives the board component the shapes and the words that it needs. */

import { h, set } from "../base/dom.js";
import { Board } from "../board/board.js";
import { outlinePicture } from "../board/outline.js";
import { smallBoard } from "../board/small.js";
import { currentView } from "./game.js";
import { staticData } from "./static-data.js";
import { label } from "./words.js";

/** @import { Picture } from "#game" */

/** @param {string} board */
const shapeOf = (board) => staticData.boards.find(({ name }) => name === board)?.shape;
const hasRim = () => !currentView().settings.steady;

/** @param {{ isPlayable?: boolean }} [options] a playable board's holes are buttons */
export function newBoard({ isPlayable = false } = {}) {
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

/** @param {Picture} picture */
export function thumbnail(picture) {
  return smallBoard(picture.drawn ?? shapeOf(picture.board), picture, hasRim());
}

/**
 * A flat picture, for where the shape is what tells one puzzle from the next.
 * @param {Picture} picture
 */
export function flatPicture(picture) {
  const shape = picture.drawn ?? shapeOf(picture.board);
  return h("span", { class: "picture" }, shape && outlinePicture(shape, picture));
}
