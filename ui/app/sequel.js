/** Plays the rest of a line on a board, to show where a jump leads. */

import { animateJump } from "../board/motion.js";
import { currentView } from "./game.js";

/** @import { JumpView, Picture } from "#game" */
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
   * @param {[JumpView, Picture][]} frames
   * @param {number} [wait] before the first
   */
  play([frame, ...rest], wait = JUMP_EVERY_MS) {
    this.stop();
    if (!frame) return;
    this.#timer = setTimeout(() => {
      const [lastJump, picture] = frame;
      this.#board.draw(picture, { lastJump, names: currentView().settings.showHoleNames });
      animateJump(this.#board, lastJump, null);
      this.play(rest);
    }, wait);
  }

  stop() {
    clearTimeout(this.#timer);
  }
}
