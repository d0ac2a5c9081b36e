/** Two boards side by side, which play out the player's jump and a better one. */

import { newBoard } from "../../app/boards.js";
import { currentView } from "../../app/game.js";
import { icon } from "../../app/icons.js";
import { Sequel } from "../../app/sequel.js";
import { label } from "../../app/words.js";
import { h, patch } from "../../base/dom.js";

/** @import { Comparison, PlayedOut, Step } from "#game" */
/** @import { Marks } from "../../board/board.js" */

/** Time to see the two arrows, before anything moves. */
const FIRST_JUMP_MS = 1500;
const SLOWEST_JUMP_MS = 750;
const QUICKEST_JUMP_MS = 330;
const WHOLE_MS = 6000;

class Side {
  #board = newBoard();
  #sequel = new Sequel(this.#board);
  #title = h("p");
  #outcome = h("strong");

  /** @param {"your-jump" | "better-jump"} name */
  constructor(name) {
    this.name = name;
    this.element = h("div", { class: name }, this.#title, this.#board.element, this.#outcome);
  }

  /**
   * @param {Step} step
   * @param {Marks} marks
   * @param {PlayedOut} playedOut
   * @param {number} every
   */
  play({ picture }, marks, { sequel, outcome, left }, every) {
    patch(this.#title, label(this.name));
    patch(this.#outcome, icon(this.name === "your-jump" ? "close" : "check"), outcome);
    this.#board.draw(
      { ...picture, lastMove: [] },
      { ...marks, names: currentView().settings.showHoleNames },
    );
    this.#sequel.play(sequel, { wait: FIRST_JUMP_MS, every, flagged: left });
  }

  stop() {
    this.#sequel.stop();
  }
}

export class SideBySide {
  #played = new Side("your-jump");
  #better = new Side("better-jump");
  element = h("div", { class: "side-by-side" }, this.#played.element, this.#better.element);

  /**
   * @param {Step} step
   * @param {Comparison} comparison
   */
  play(step, { withIt, withoutIt }) {
    const even = WHOLE_MS / withoutIt.sequel.length;
    const every = Math.min(SLOWEST_JUMP_MS, Math.max(QUICKEST_JUMP_MS, even));
    this.#played.play(step, { mistake: step.mistake, flagged: step.flagged }, withIt, every);
    this.#better.play(step, { hint: step.better }, withoutIt, every);
  }

  stop() {
    this.#played.stop();
    this.#better.stop();
  }
}
