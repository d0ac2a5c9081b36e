/**
 * The marble in hand. Taps, keys and drags all come here, and only a jump goes on to the game.
 * Each method is an input that has its turn in the queue.
 */

import { feedback } from "../app/feedback.js";
import { send } from "../app/game.js";

/** @import { PlayView } from "#game" */

export class Hand {
  /** @type {string | null} */
  marble = null;
  /**
   * The empty hole that was tapped, while several marbles could jump there.
   * @type {string | null}
   */
  #asked = null;
  /**
   * The label of what the hand has to say, in place of the game's sentence.
   * @type {string | null}
   */
  remark = null;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * @param {PlayView} play
   * @param {string} hole
   */
  async tap(play, hole) {
    if (!play.allowed.jump) return;
    if (hole === this.marble) return this.putDown(play);
    if (this.#asked && this.marks(play).candidates.includes(hole)) return jump(hole, this.#asked);
    if (play.picture.marbles.includes(hole)) return this.pickUp(play, hole);
    if (this.marble) return jump(this.marble, hole);
    const [only, another] = play.jumps.filter(({ to }) => to === hole);
    if (only && !another) return jump(only.from, hole);
    this.#change(null, only ? hole : null, only ? "hand-which" : "hand-none");
  }

  /**
   * @param {PlayView} play
   * @param {string} hole
   */
  async pickUp(play, hole) {
    if (!play.allowed.jump || !play.picture.marbles.includes(hole) || hole === this.marble) return;
    feedback("pickUp");
    const canJump = play.jumps.some(({ from }) => from === hole);
    if (!canJump) return this.#change(hole, null, "hand-cannot-jump");
    // The words of a hint or a lesson stay while the player follows them.
    const isFollowing = play.hint?.from === hole || play.isLesson;
    const remark = play.allowed.coach ? "hand-coached" : "hand-picked-up";
    this.#change(hole, null, isFollowing ? null : remark);
    if (play.allowed.coach) await send({ type: "coach", from: hole });
  }

  /**
   * @param {PlayView} play
   * @param {string} from
   * @param {string | null} to
   */
  async drop(play, from, to) {
    if (this.marble !== from) return;
    if (to && to !== from && play.allowed.jump) await jump(from, to);
    else this.putDown(play);
  }

  /** @param {PlayView} play */
  putDown({ isLesson }) {
    if (this.marble || this.#asked) this.#change(null, null, isLesson ? null : "hand-put-down");
  }

  /** Empties the hand without a word, when the board has changed under it. */
  clear() {
    this.marble = this.#asked = this.remark = null;
  }

  /** @param {PlayView} play */
  marks({ jumps, outlooks }) {
    const coached = outlooks.filter(([{ from }]) => from === this.marble);
    return {
      outlooks: Object.fromEntries(coached.map(([{ to }, outlook]) => [to, outlook])),
      inHand: this.marble,
      reachable: jumps.filter(({ from }) => from === this.marble).map(({ to }) => to),
      candidates: jumps.filter(({ to }) => to === this.#asked).map(({ from }) => from),
    };
  }

  /**
   * @param {string | null} marble
   * @param {string | null} asked
   * @param {string | null} remark
   */
  #change(marble, asked, remark) {
    [this.marble, this.#asked, this.remark] = [marble, asked, remark];
    this.#onChange();
  }
}

/**
 * @param {string} from
 * @param {string} to
 */
function jump(from, to) {
  return send({ type: "jump", from, to });
}
