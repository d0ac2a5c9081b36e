/** Gives the board component the shapes and the words that it needs. */

import { Board } from "../board/board.js";
import { staticData } from "./static-data.js";
import { label } from "./words.js";

/** @import { Picture } from "#game" */

/** @param {{ isPlayable?: boolean }} [options] a playable board's holes are buttons */
export function newBoard({ isPlayable = false } = {}) {
  /** @param {string} board */
  const holesOf = (board) => staticData.boards.find(({ name }) => name === board)?.holes ?? [];
  return new Board({ holesOf, label, isPlayable });
}

/**
 * A small picture of a position. A screen may have dozens, so it has no more than shows.
 * @param {Picture} picture
 */
export function thumbnail(picture) {
  const { element } = newBoard().draw(picture);
  const unseen = ".mark, .pin, .name, .lines, .hole:not([data-marble]) > *";
  for (const part of element.querySelectorAll(unseen)) part.remove();
  return element;
}
