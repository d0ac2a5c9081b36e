/** Two boards side by side, which play out the player's jump and a better one. */

import { newBoard } from "../../app/boards.js";
import { currentView } from "../../app/game.js";
import { icon } from "../../app/icons.js";
import { Sequel } from "../../app/sequel.js";
import { label } from "../../app/words.js";
import { h, patch } from "../../base/dom.js";

/** @import { Comparison, PlayedOut, Step } from "#game" */
/** @import { Marks } from "../../board/board.js" */

/** Time to look, before the first jump and after those that show the difference. */
const PAUSE_MS = 1800;
const SLOW_JUMP_MS = 1100;
const QUICK_JUMP_MS = 420;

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
   * @param {number} slowJumps
   */
  play({ picture, flagged }, marks, { sequel, outcome, left }, slowJumps) {
    patch(this.#title, label(this.name));
    patch(this.#outcome, icon(this.name === "your-jump" ? "close" : "check"), outcome);
    const names = currentView().settings.showHoleNames;
    this.#board.draw({ ...picture, lastMove: [] }, { ...marks, flagged, names });
    const wait = (/** @type {number} */ index) =>
      index === 0 || index === slowJumps
        ? PAUSE_MS
        : index < slowJumps
          ? SLOW_JUMP_MS
          : QUICK_JUMP_MS;
    // A marble stays flagged until it is fetched.
    let waiting = flagged;
    this.#sequel.play(sequel, wait, (shown) => {
      waiting = waiting.filter((hole) => shown.marbles.includes(hole));
      return shown === sequel.at(-1) ? left : waiting;
    });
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
  play(step, { withIt, withoutIt, slowJumps }) {
    this.#played.play(step, { mistake: step.mistake }, withIt, slowJumps);
    this.#better.play(step, { hint: step.better }, withoutIt, slowJumps);
  }

  stop() {
    this.#played.stop();
    this.#better.stop();
  }
}
