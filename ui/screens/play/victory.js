/** A win's own moment. The result is whole and usable from the start, and any input ends the show. */

import { feedback } from "../../app/feedback.js";
import { icon } from "../../app/icons.js";
import { label } from "../../app/words.js";
import { h } from "../../base/dom.js";
import { animateAndRemove, replay } from "../../board/celebration.js";
import { isMotionReduced } from "../../board/motion.js";

/** @import { ResultView } from "#game" */
/** @import { Board } from "../../board/board.js" */

const FIRST_STAR_MS = 350;
const STAR_MS = 380;
const REPLAY_AFTER_MS = 1600;
/** By feat. */
const CONFETTI_PIECES = [0, 14, 24, 40, 60, 90];
const CONFETTI_COLOURS = ["#f0b93c", "#2fb3b0", "#ff7a68", "#ffd978"];

/** @type {Animation[]} */
let show = [];

/**
 * @param {HTMLElement} screen
 * @param {Board} board
 * @param {ResultView} result
 */
export function celebrate(screen, board, result) {
  if (isMotionReduced()) return;
  screen.querySelectorAll(".grade [data-won]").forEach(dropStar);
  const growing = { transform: ["scale(0.3)", "scale(1.2)", "none"], opacity: [0, 1, 1] };
  screen.querySelector(".grade h2")?.animate(growing, { duration: 600, easing: "ease-out" });
  for (let piece = 0; piece < (CONFETTI_PIECES[result.feat] ?? 0); piece++) dropConfetti(piece);
  if (result.replay.length > 0) labelReplay(screen, replay(board, result.replay, REPLAY_AFTER_MS));
  show = document.getAnimations();
}

export function endCelebration() {
  for (const animation of show.splice(0)) animation.finish();
}

for (const input of ["pointerdown", "keydown"]) window.addEventListener(input, endCelebration);

/**
 * The counters would contradict the board meanwhile, so a label takes their place.
 * @param {HTMLElement} screen
 * @param {KeyframeAnimationOptions} timing
 */
function labelReplay(screen, timing) {
  const caption = h(
    "p",
    { class: "scores replay-label", "aria-hidden": "true" },
    icon("play"),
    label("your-solution"),
  );
  screen.querySelector(".counters")?.animate({ opacity: [0, 0] }, timing);
  screen.append(caption);
  animateAndRemove(caption, { opacity: [1, 1] }, timing);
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

/** @param {number} index */
function dropConfetti(index) {
  const colour = CONFETTI_COLOURS[index % CONFETTI_COLOURS.length];
  const piece = h("span", { class: "confetti", "--x": Math.random(), "--colour": colour });
  const [drift, turns] = [Math.random() * 30 - 15, Math.random() * 6 - 3];
  const end = `translate(${drift}vw, 105vh) rotate3d(1, 0.6, 0.8, ${turns}turn)`;
  document.body.append(piece);
  animateAndRemove(
    piece,
    { transform: ["translate(0, 0) rotate3d(1, 0.6, 0.8, 0turn)", end] },
    { duration: 1900 + Math.random() * 1200, delay: 300 + index * 30, easing: "ease-in" },
  );
}
