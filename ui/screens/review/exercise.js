/** The board on which "Find the better jump" is answered. */

import { newBoard } from "../../app/boards.js";
import { feedback } from "../../app/feedback.js";
import { currentView, send } from "../../app/game.js";
import { label } from "../../app/words.js";
import { animateJump } from "../../board/motion.js";
import { asPlayable, exerciseInput } from "../play/exercise-input.js";

/** @import { ExerciseView } from "#game" */

export class ExerciseBoard {
  #board = newBoard({ isPlayable: true });
  element = this.#board.element;
  /** @type {ExerciseView | null} */
  #shown = null;
  #input;

  /** @param {() => void} onTextChange */
  constructor(onTextChange) {
    this.#input = exerciseInput(this.#board, {
      current: () => this.#shown && playable(this.#shown),
      jump: (from, to) => this.#tryJump(from, to),
      onHandChange: () => {
        this.#draw();
        onTextChange();
      },
    });
    this.cursor = this.#input.cursor;
  }

  /** What the hand has to say, in place of the exercise's own text. */
  get remark() {
    const { remark } = this.#input.hand;
    return remark && label(remark);
  }

  /** @param {ExerciseView | null} exercise */
  show(exercise) {
    const [before, { hand, pointer }] = [this.#shown, this.#input];
    this.#shown = exercise;
    if (exercise?.step !== before?.step) {
      hand.clear();
      pointer.cancel();
    }
    this.#draw();
    const isSameAttempt = JSON.stringify(exercise) === JSON.stringify(before);
    if (!exercise || isSameAttempt) return;
    if (exercise.judgement === "wrong") feedback("refusal");
    if (exercise.judgement === "right") {
      animateJump(this.#board, exercise.tried, pointer.dropped?.at);
      feedback("win");
    }
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  #tryJump(from, to) {
    const { hand } = this.#input;
    // After a refusal the marble stays in hand.
    if (this.#shown?.jumps.some((jump) => jump.from === from && jump.to === to)) hand.clear();
    hand.remark = null;
    return send({ screen: "review", type: "try-jump", from, to });
  }

  #draw() {
    if (!this.#shown) return;
    const { picture, jumps, tried, judgement } = this.#shown;
    this.#board.draw(picture, {
      jumps,
      names: currentView().settings.showHoleNames,
      ...this.#input.hand.marks(playable(this.#shown)),
      ...(judgement === "right" ? { lastJump: tried } : { mistake: tried }),
    });
    this.cursor.refresh();
  }
}

/** @param {ExerciseView} exercise */
function playable(exercise) {
  return asPlayable(exercise, exercise.jumps.length > 0);
}
