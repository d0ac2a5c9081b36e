/** Plays the rest of a line on a board, to show where a jump leads. */

import { currentView } from "../../app/game.js";
import { animateJump } from "../../board/motion.js";

/** @import { Picture } from "#game" */
/** @import { Board } from "../../board/board.js" */

const JUMP_EVERY_MS = 800;

export class Sequel {
  #board;
  #timer = 0;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  /** @param {Picture[]} pictures the position after each jump */
  play([picture, ...rest]) {
    this.stop();
    if (!picture) return;
    this.#timer = setTimeout(() => {
      this.#board.draw(picture, { names: currentView().settings.showHoleNames });
      animateJump(this.#board, picture.lastMove.at(-1));
      this.play(rest);
    }, JUMP_EVERY_MS);
  }

  stop() {
    clearTimeout(this.#timer);
  }
}
