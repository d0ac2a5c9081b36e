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
   * @param {(index: number) => number} [waitBefore]
   * @param {(picture: Picture) => string[]} [flagged]
   */
  play(pictures, waitBefore = () => JUMP_EVERY_MS, flagged = () => []) {
    const showLater = (/** @type {number} */ index) => {
      const picture = pictures[index];
      if (!picture) return;
      this.#timer = setTimeout(() => {
        const names = currentView().settings.showHoleNames;
        this.#board.draw(picture, { names, flagged: flagged(picture) });
        animateJump(this.#board, picture.lastMove.at(-1));
        showLater(index + 1);
      }, waitBefore(index));
    };
    this.stop();
    showLater(0);
  }

  stop() {
    clearTimeout(this.#timer);
  }
}
