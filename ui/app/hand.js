/**
 * The marble in hand. Taps, keys and drags all come here, and only a jump goes on to the game.
 * Each method is an input that has its turn in the queue.
 */

import { feedback } from "./feedback.js";

/** @import { BoardView, JumpView } from "#game" */

/**
 * @typedef {object} Occasion
 * @property {string} [subject] which round or exercise it is
 * @property {boolean} [isOwn] the board is the player's own, which may be numbered
 * @property {boolean} [isCoached]
 * @property {boolean} [isNewcomer] is told what to do with a marble in hand
 * @property {JumpView | null} [ghost] the jump to show a player who waits
 */

/** @typedef {BoardView & Occasion} Shown */

/**
 * How a screen sends what the hand does to the game.
 * @typedef {object} Game
 * @property {(from: string, to: string) => Promise<void>} jump
 * @property {(from: string | null) => Promise<void>} [coach]
 * @property {() => void} [onWin] the winning jump has been drawn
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
  #onRefusal;
  #game;

  /**
   * @param {Game} game
   * @param {() => void} onChange
   * @param {(hole: string) => void} onRefusal no marble can reach that hole
   */
  constructor(game, onChange, onRefusal) {
    this.#onRefusal = onRefusal;
    this.#game = game;
    this.#onChange = onChange;
  }

  /**
   * @param {Shown} play
   * @param {string} hole
   */
  async tap(play, hole) {
    if (!play.takesJump) return;
    if (hole === this.marble) return this.putDown(play);
    if (this.#asked && this.marks(play).candidates.some(({ from }) => from === hole))
      return this.#jump(play, hole, this.#asked);
    if (play.picture.marbles.includes(hole)) return this.pickUp(play, hole);
    if (this.marble) return this.#jump(play, this.marble, hole);
    const [only, another] = play.jumps.filter(({ to }) => to === hole);
    if (only && !another) return this.#jump(play, only.from, hole);
    this.#change(null, only ? hole : null, only ? "hand-which" : "hand-none");
    if (!only) this.#onRefusal(hole);
  }

  /**
   * @param {Shown} play
   * @param {string} hole
   */
  async pickUp(play, hole) {
    if (!play.takesJump || !play.picture.marbles.includes(hole) || hole === this.marble) return;
    feedback("pickUp");
    const canJump = play.jumps.some(({ from }) => from === hole);
    // The words of a hint or a task stay while the player follows them.
    const isFollowing = play.hint?.from === hole || play.status.isTask;
    const remark = play.isCoached ? "hand-coached" : "hand-picked-up";
    this.#change(hole, null, canJump ? (isFollowing ? null : remark) : "hand-cannot-jump");
    await this.#askCoach(play, hole);
  }

  /**
   * @param {Shown} play
   * @param {string} from
   * @param {string | null} to
   */
  async drop(play, from, to) {
    if (this.marble !== from) return;
    if (to && to !== from && play.takesJump) await this.#jump(play, from, to);
    else await this.putDown(play);
  }

  /** @param {Shown} play */
  async putDown(play) {
    if (this.isEmpty()) return;
    this.#change(null, null, this.marble && "hand-put-down");
    await this.#askCoach(play, null);
  }

  /**
   * What the board already shows is said only to a screen reader.
   * @param {Shown} play
   */
  isRemarkSeen({ isNewcomer }) {
    return this.remark === "hand-picked-up" ? Boolean(isNewcomer) : this.remark !== "hand-put-down";
  }

  /** Whether there is neither a marble in hand nor a question. */
  isEmpty() {
    return !this.marble && !this.#asked;
  }

  /** Empties the hand without a word, when the board has changed under it. */
  clear() {
    this.marble = this.#asked = this.remark = null;
  }

  /** @param {Shown} play */
  marks({ jumps, outlooks }) {
    const coached = outlooks.filter(([{ from }]) => from === this.marble);
    return {
      outlooks: Object.fromEntries(coached.map(([{ to }, outlook]) => [to, outlook])),
      inHand: this.marble,
      movable: this.remark === "hand-cannot-jump" ? jumps : [],
      reachable: jumps.filter(({ from }) => from === this.marble).map(({ to }) => to),
      candidates: jumps.filter(({ to }) => to === this.#asked),
    };
  }

  /**
   * After a refusal the marble stays in hand.
   * @param {Shown} play
   * @param {string} from
   * @param {string} to
   */
  #jump({ jumps }, from, to) {
    if (jumps.some((jump) => jump.from === from && jump.to === to)) this.clear();
    return this.#game.jump(from, to);
  }

  /**
   * Telling it of a marble put down stops its search, whose marks nobody would see.
   * @param {Shown} play
   * @param {string | null} from
   */
  #askCoach({ isCoached }, from) {
    return isCoached && this.#game.coach?.(from);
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
