/**
 * Playing on a board, for a round, a lesson, a drill and a review's exercise alike: taps, drags and
 * keys go in, and each view is drawn, animated, sounded and told under the board.
 */

import { h, set, setText } from "../base/dom.js";
import { Cursor } from "../board/cursor.js";
import { animateJump, animateUndo, celebrate, markRefusal } from "../board/motion.js";
import { Pointer } from "../board/pointer.js";
import { newBoard } from "./boards.js";
import { feedback } from "./feedback.js";
import { currentView, enqueue } from "./game.js";
import { Hand } from "./hand.js";
import { label } from "./words.js";

/** @import { BoardView } from "#game" */
/** @import { Game, Shown } from "./hand.js" */

export class Playing {
  board = newBoard({ isPlayable: true });
  cursor = new Cursor(this.board, (hole) => this.#tap(hole));
  /** For a screen reader, beside the sentence. */
  spoken = h("p", { id: "spoken", class: "only-spoken", "aria-live": "polite" });
  /** @type {Shown | null} */
  #shown = null;
  #status;
  #hand;
  #pointer;

  /**
   * @param {HTMLElement} status where the sentence goes
   * @param {Game} game
   */
  constructor(status, game) {
    this.#status = status;
    this.#hand = new Hand(game, () => this.#draw());
    this.#pointer = new Pointer(this.board, (hole) => this.#tap(hole), {
      destinations: (hole) => this.#shown && destinations(this.#shown, hole),
      onMiss: () => this.putDown(),
      onLift: (hole) => this.#inTurn((shown) => this.#hand.pickUp(shown, hole)),
      onDrop: (from, to) => this.#inTurn((shown) => this.#hand.drop(shown, from, to)),
    });
    // Ahead of the listener that would close the screen.
    window.addEventListener("keydown", (event) => this.#takeEscape(event), true);
  }

  /** @param {Shown} shown */
  show(shown) {
    const before = this.#shown;
    this.#shown = shown;
    if (before && situation(shown) !== situation(before)) {
      this.#pointer.cancelDrag();
      this.#hand.clear();
    }
    const isNews = before !== null && shown.news !== before.news;
    if (isNews) {
      this.#hand.remark = null;
      // So that the same words are read out again.
      for (const sentence of [this.#status, this.spoken]) sentence.replaceChildren();
    }
    this.#draw();
    if (isNews) this.#perform(shown);
  }

  /** The board takes no input until it is shown again. */
  close() {
    this.#pointer.cancel();
    this.#hand.clear();
    this.#shown = null;
    setText(this.spoken, "");
    set(this.#status, { "data-reason": null, "data-verdict": null, "data-judgement": null });
  }

  putDown() {
    return this.#inTurn((shown) => this.#hand.putDown(shown));
  }

  /** @param {string} hole */
  #tap(hole) {
    this.#inTurn((shown) => this.#hand.tap(shown, hole));
  }

  /** @param {(shown: Shown) => unknown} input */
  #inTurn(input) {
    return enqueue(() => this.#shown && input(this.#shown));
  }

  /** @param {KeyboardEvent} event */
  #takeEscape(event) {
    if (event.key !== "Escape" || !this.#shown) return;
    if (this.#hand.marble) event.stopPropagation();
    this.#pointer.cancel();
    this.putDown();
  }

  #draw() {
    if (!this.#shown) return;
    const { picture, lastJump, hint, mistake, jumps, block, marked, status } = this.#shown;
    const names = currentView().settings.showHoleNames;
    const marks = { lastJump, hint, mistake, jumps, block, marked, names };
    this.board.draw(picture, { ...marks, ...this.#hand.marks(this.#shown) });
    this.cursor.refresh();
    const { remark } = this.#hand;
    setText(this.#status, remark ? label(remark) : status.text);
    set(this.#status, {
      "data-reason": !remark && status.reason,
      "data-verdict": !remark && status.verdict,
      "data-judgement": !remark && status.isTask && this.#shown.judgement,
    });
    setText(this.spoken, status.spoken ?? "");
  }

  /** @param {Shown} shown */
  #perform({ motion, judgement, bursts = 0 }) {
    const { dropped } = this.#pointer;
    if (motion?.type === "refusal") markRefusal(this.board, motion.hole);
    if (motion?.type === "undo") animateUndo(this.board, motion.jump);
    if (motion?.type === "jump") {
      animateJump(this.board, motion.jump, dropped?.hole === motion.jump.from ? dropped?.at : null);
      if (judgement === "right") celebrate(this.board, motion.jump.to, bursts);
    }
    if (motion?.type === "refusal" || judgement === "wrong") feedback("refusal");
    else if (motion) feedback(judgement === "right" ? "win" : "land");
  }
}

/**
 * @param {BoardView} view
 * @param {string} hole
 */
function destinations({ takesJump, picture, jumps }, hole) {
  if (!takesJump || !picture.marbles.includes(hole)) return null;
  return jumps.filter(({ from }) => from === hole).map(({ to }) => to);
}

/**
 * When this changes, whatever the hand held is out of date.
 * @param {Shown} shown
 */
function situation({ subject, takesJump, picture }) {
  return [subject, takesJump, picture.marbles].join();
}
