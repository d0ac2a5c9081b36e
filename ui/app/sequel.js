/** Plays the rest of a line on a board, to show where a jump leads. */

import { animateJump } from "../board/motion.js";
import { currentView } from "./game.js";

/** @import { Picture } from "#game" */
/** @import { Board } from "../board/board.js" */

const JUMP_EVERY_MS = 800;

export class Sequel {
  #board;
  #timer = 0;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  /**
   * @param {Picture[]} pictures the position after each jump
   * @param {{ wait?: number, every?: number, flagged?: string[] }} [options] the wait before the
   *   first, and the holes to flag at the end
   */
  play([picture, ...rest], { every = JUMP_EVERY_MS, wait = every, flagged = [] } = {}) {
    this.stop();
    if (!picture) return;
    this.#timer = setTimeout(() => {
      const names = currentView().settings.showHoleNames;
      this.#board.draw(picture, { names, flagged: rest.length === 0 ? flagged : [] });
      animateJump(this.#board, picture.lastMove.at(-1));
      this.play(rest, { every, flagged });
    }, wait);
  }

  stop() {
    clearTimeout(this.#timer);
  }
}
