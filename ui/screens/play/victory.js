/** A win's own moment. The result is whole and usable from the start, and any input ends the show. */

import { feedback } from "../../app/feedback.js";
import { h } from "../../base/dom.js";
import { animateAndRemove, endReplay, replaySteps, throwSparks } from "../../board/celebration.js";
import { isMotionReduced } from "../../board/motion.js";

/** @import { Picture, ResultView } from "#game" */
/** @import { Board } from "../../board/board.js" */

const FIRST_STAR_MS = 350;
const STAR_MS = 380;
const REPLAY_AFTER_MS = 1600;
const REPLAY_ENDS_AFTER_MS = 600;
/** There is one burst of sparks and confetti for each step of the feat. */
const SHOWER_PIECES = 12;
const CONFETTI_COLOURS = ["#f0b93c", "#2fb3b0", "#ff7a68", "#ffd978"];
const BURST_MS = 260;

const confetti = document.body.appendChild(h("div", { class: "shower" }));

export class Victory {
  #screen;
  #board;
  /**
   * The steps that are still to come. Each is small, so that no frame is slow.
   * @type {number[]}
   */
  #timers = [];

  /**
   * @param {HTMLElement} screen
   * @param {Board} board
   */
  constructor(screen, board) {
    this.#screen = screen;
    this.#board = board;
    for (const input of ["pointerdown", "keydown"])
      window.addEventListener(input, () => this.end());
  }

  /**
   * @param {ResultView} result
   * @param {Picture} picture
   */
  celebrate({ feat, replay }, { lastMove }) {
    if (isMotionReduced()) return;
    this.#screen.querySelectorAll(".grade [data-won]").forEach(dropStar);
    for (let burst = 0; burst < feat; burst++) {
      const time = (burst + 1) * BURST_MS;
      this.#at(time, () => throwSparks(this.#board, lastMove.at(-1)?.to ?? "", burst));
      this.#at(time + BURST_MS / 2, showerConfetti);
    }
    if (replay.length === 0) return;
    const steps = replaySteps(this.#board, replay);
    this.#at(REPLAY_AFTER_MS, () => this.#screen.toggleAttribute("data-replaying", true));
    for (const [time, step] of steps) this.#at(REPLAY_AFTER_MS + time, step);
    const last = REPLAY_AFTER_MS + (steps.at(-1)?.[0] ?? 0);
    this.#at(last + REPLAY_ENDS_AFTER_MS, () => this.#endReplay());
  }

  end() {
    if (this.#timers.length === 0) return;
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
    for (const animation of document.getAnimations())
      if (!(animation instanceof CSSAnimation)) animation.cancel();
    this.#endReplay();
  }

  #endReplay() {
    this.#screen.removeAttribute("data-replaying");
    endReplay(this.#board);
  }

  /**
   * @param {number} millis
   * @param {() => void} step
   */
  #at(millis, step) {
    this.#timers.push(setTimeout(step, millis));
  }
}

/**
 * @param {Element} star
 * @param {number} index
 */
function dropStar(star, index) {
  const frames = {
    transform: ["translateY(-30vh) scale(4) rotate(-0.4turn)", "scale(0.8)", "none"],
    opacity: [0, 1, 1],
    offset: [0, 0.8, 1],
  };
  const timing = { duration: STAR_MS + 120, delay: FIRST_STAR_MS + index * STAR_MS };
  const landing = star.animate(frames, { ...timing, easing: "ease-in", fill: "backwards" });
  landing.onfinish = () => feedback("star", index * 2);
}

function showerConfetti() {
  for (let piece = 0; piece < SHOWER_PIECES; piece++) dropConfetti(piece);
}

/** @param {number} index */
function dropConfetti(index) {
  const colour = CONFETTI_COLOURS[index % CONFETTI_COLOURS.length];
  const piece = h("span", { class: "confetti", "--x": Math.random(), "--colour": colour });
  const [drift, turns] = [Math.random() * 30 - 15, Math.random() * 6 - 3];
  const end = `translate(${drift}vw, 105vh) rotate3d(1, 0.6, 0.8, ${turns}turn)`;
  confetti.append(piece);
  animateAndRemove(
    piece,
    { transform: ["translate(0, 0) rotate3d(1, 0.6, 0.8, 0turn)", end] },
    { duration: 1900 + Math.random() * 1200, delay: Math.random() * 500, easing: "ease-in" },
  );
}
