/**
 * Playing on a board, for a round, a lesson, a drill and a review's exercise alike: taps, drags and
 * keys go in, and each view is drawn, animated, sounded and told under the board.
 */

import { h, set, setText } from "../base/dom.js";
import { Cursor } from "../board/cursor.js";
import { Ghost } from "../board/ghost.js";
import { animateJump, animateUndo, markRefusal } from "../board/motion.js";
import { Pointer } from "../board/pointer.js";
import { holeLabels, newBoard } from "./boards.js";
import { feedback } from "./feedback.js";
import { enqueue } from "./game.js";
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
  #ghost = new Ghost(this.board);
  #status;
  #game;
  #hand;
  #pointer;

  /**
   * @param {HTMLElement} status where the sentence goes
   * @param {Game} game
   */
  constructor(status, game) {
    this.#status = status;
    this.#game = game;
    this.#hand = new Hand(
      game,
      () => this.#draw(),
      (hole) => this.#refuse(hole),
    );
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
      // A hint is about the whole board, and not the marble that was in hand.
      if (shown.status.verdict) this.#hand.clear();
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
    this.#ghost.offer(null);
    this.#shown = null;
    setText(this.spoken, "");
    set(this.#status, { "data-reason": null, "data-verdict": null, "data-judgement": null });
  }

  putDown() {
    return this.#inTurn((shown) => this.#hand.putDown(shown));
  }

  /** A press beside the board puts the marble down, unless another pointer is dragging it. */
  pressBeside() {
    if (!this.#pointer.isDragging()) this.putDown();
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
    if (!this.#hand.isEmpty()) event.stopPropagation();
    this.#pointer.cancel();
    this.putDown();
  }

  #draw() {
    if (!this.#shown) return;
    const { picture, hint, isHintLosing, mistake, jumps, block, marked, status } = this.#shown;
    const labels = holeLabels(this.#shown.isOwn);
    const marks = { hint, isHintLosing, mistake, jumps, block, marked, ...labels };
    this.board.draw(picture, { ...marks, ...this.#hand.marks(this.#shown) });
    this.cursor.refresh();
    this.#ghost.offer(this.#hand.isEmpty() ? this.#shown.ghost : null);
    const remark = this.#hand.remark && label(this.#hand.remark);
    const seen = this.#hand.isRemarkSeen(this.#shown) && remark;
    setText(this.#status, seen || status.text);
    set(this.#status, {
      "data-reason": !seen && status.reason,
      "data-verdict": !seen && status.verdict,
      "data-judgement": !seen && status.isTask && this.#shown.judgement,
    });
    setText(this.spoken, (!seen && remark) || (status.spoken ?? ""));
  }

  /** @param {string} hole */
  #refuse(hole) {
    markRefusal(this.board, hole);
    feedback("refusal");
  }

  /** @param {Shown} shown */
  #perform({ motion, judgement, picture }) {
    const { dropped } = this.#pointer;
    if (motion?.type === "refusal") return this.#refuse(motion.hole);
    if (motion?.type === "undo") animateUndo(this.board, motion.jump);
    if (motion?.type === "jump") {
      animateJump(this.board, motion.jump, dropped?.hole === motion.jump.from ? dropped?.at : null);
      if (judgement === "right") this.#game.onWin?.();
    }
    if (judgement === "wrong") feedback("refusal");
    else if (motion && judgement === "right") feedback("win");
    else if (motion) feedback("land", motion.type === "jump" ? picture.lastMove.length - 1 : 0);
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
