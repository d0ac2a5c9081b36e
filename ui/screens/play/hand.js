/**
 * The marble in hand. Taps, keys and drags all come here, and only a jump goes on to the game.
 * Each method is an input that has its turn in the queue.
 */

import { feedback } from "../../app/feedback.js";
import { sendToBoard } from "./actions.js";

/** @import { Allowed, PlayView } from "#game" */

/**
 * What the hand reads of a view. A drill gives it too.
 * @typedef {Pick<PlayView, "picture" | "jumps" | "hint" | "outlooks" | "isLesson">
 *   & { isNewcomer?: boolean, allowed: Pick<Allowed, "jump" | "coach"> }} Playable
 */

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
  #jump;

  /** @param {() => void} onChange */
  constructor(onChange, jump = jumpInRound) {
    this.#jump = jump;
    this.#onChange = onChange;
  }

  /**
   * @param {Playable} play
   * @param {string} hole
   */
  async tap(play, hole) {
    if (!play.allowed.jump) return;
    if (hole === this.marble) return this.putDown(play);
    if (this.#asked && this.marks(play).candidates.includes(hole))
      return this.#jump(hole, this.#asked);
    if (play.picture.marbles.includes(hole)) return this.pickUp(play, hole);
    if (this.marble) return this.#jump(this.marble, hole);
    const [only, another] = play.jumps.filter(({ to }) => to === hole);
    if (only && !another) return this.#jump(only.from, hole);
    this.#change(null, only ? hole : null, only ? "hand-which" : "hand-none");
  }

  /**
   * @param {Playable} play
   * @param {string} hole
   */
  async pickUp(play, hole) {
    if (!play.allowed.jump || !play.picture.marbles.includes(hole) || hole === this.marble) return;
    feedback("pickUp");
    const canJump = play.jumps.some(({ from }) => from === hole);
    // The words of a hint or a lesson stay while the player follows them.
    const isFollowing = play.hint?.from === hole || play.isLesson;
    const remark = play.allowed.coach ? "hand-coached" : "hand-picked-up";
    this.#change(hole, null, canJump ? (isFollowing ? null : remark) : "hand-cannot-jump");
    await askCoach(play, hole);
  }

  /**
   * @param {Playable} play
   * @param {string} from
   * @param {string | null} to
   */
  async drop(play, from, to) {
    if (this.marble !== from) return;
    if (to && to !== from && play.allowed.jump) await this.#jump(from, to);
    else await this.putDown(play);
  }

  /** @param {Playable} play */
  async putDown(play) {
    if (!this.marble && !this.#asked) return;
    this.#change(null, null, play.isLesson ? null : "hand-put-down");
    await askCoach(play, null);
  }

  /** Empties the hand without a word, when the board has changed under it. */
  clear() {
    this.marble = this.#asked = this.remark = null;
  }

  /** @param {Playable} play */
  marks({ jumps, outlooks, isNewcomer, hint }) {
    const isStuck = this.remark === "hand-cannot-jump";
    const isAtALoss = isStuck || (isNewcomer && !hint && !this.marble && !this.#asked);
    const coached = outlooks.filter(([{ from }]) => from === this.marble);
    return {
      outlooks: Object.fromEntries(coached.map(([{ to }, outlook]) => [to, outlook])),
      inHand: this.marble,
      movable: isAtALoss ? jumps.map(({ from }) => from) : [],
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
function jumpInRound(from, to) {
  return sendToBoard({ type: "jump", from, to });
}

/**
 * Telling it of a marble put down stops its search, whose marks nobody would see.
 * @param {Playable} play
 * @param {string | null} from
 */
function askCoach({ allowed }, from) {
  return allowed.coach && sendToBoard({ type: "coach", from });
}
