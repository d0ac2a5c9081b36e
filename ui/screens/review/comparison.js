/** Two boards side by side, which play out the player's jump and a better one. */

import { newBoard } from "../../app/boards.js";
import { currentView } from "../../app/game.js";
import { icon } from "../../app/icons.js";
import { label } from "../../app/words.js";
import { h, patch } from "../../base/dom.js";
import { animateJump } from "../../board/motion.js";

/** @import { Comparison, PlayedOut, Step } from "#game" */

/** Time to look, before the first jump and after those that show the difference. */
const PAUSE_MS = 1800;
const SLOW_JUMP_MS = 1200;
const QUICK_JUMP_MS = 550;

class Side {
  #board = newBoard();
  #title = h("p");
  #outcome = h("strong");

  /** @param {"your-jump" | "better-jump"} name */
  constructor(name) {
    this.name = name;
    this.element = h("div", { class: name }, this.#title, this.#board.element, this.#outcome);
  }

  /**
   * @param {Step} mistake
   * @param {PlayedOut} playedOut
   * @param {number} played
   * @param {boolean} isForwards
   */
  show(mistake, { sequel, outcome, left }, played, isForwards) {
    const isYours = this.name === "your-jump";
    patch(this.#title, label(this.name));
    patch(this.#outcome, icon(isYours ? "close" : "check"), outcome);
    const seen = sequel.slice(0, played);
    const picture = seen.at(-1) ?? { ...mistake.picture, lastMove: [] };
    // A marble stays flagged until it is fetched.
    const waiting = mistake.flagged.filter((hole) => seen.every((it) => it.marbles.includes(hole)));
    const arrow = isYours ? { mistake: mistake.mistake } : { hint: mistake.better };
    this.#board.draw(picture, {
      ...(played === 0 && arrow),
      flagged: played >= sequel.length ? left : waiting,
      names: currentView().settings.showHoleNames,
    });
    if (isForwards && played <= sequel.length) animateJump(this.#board, picture.lastMove.at(-1));
  }
}

export class SideBySide {
  #yours = new Side("your-jump");
  #better = new Side("better-jump");
  element = h("div", { class: "side-by-side" }, this.#yours.element, this.#better.element);
  played = 0;

  /**
   * @param {Step} mistake
   * @param {Comparison} comparison
   */
  constructor(mistake, comparison) {
    this.mistake = mistake;
    this.comparison = comparison;
    this.last = comparison.withoutIt.sequel.length;
    this.goTo(0);
  }

  /** @param {number} played */
  goTo(played) {
    if (played < 0 || played > this.last) return;
    const isForwards = played === this.played + 1;
    this.played = played;
    this.#yours.show(this.mistake, this.comparison.withIt, played, isForwards);
    this.#better.show(this.mistake, this.comparison.withoutIt, played, isForwards);
  }

  /**
   * How long to stay after so many jumps, when it plays by itself.
   * @param {number} played
   */
  waitAt(played) {
    const { slowJumps } = this.comparison;
    if (played === 0 || played === slowJumps) return PAUSE_MS;
    return played < slowJumps ? SLOW_JUMP_MS : QUICK_JUMP_MS;
  }
}
