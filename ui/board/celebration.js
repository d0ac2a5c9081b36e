/** What the board does after a win. Like all its animations, these leave nothing behind. */

import { h } from "../base/dom.js";
import { arc, isMotionReduced } from "./motion.js";

/** @import { JumpView } from "#game" */
/** @import { Board } from "./board.js" */

const REPLAY_JUMP_MS = 380;
const LONGEST_REPLAY_MS = 4500;
/** Before a replay the marbles come back one by one, and then stand still as long again. */
const SETTING_UP_MS = 450;

/**
 * A ring of sparks flies from the last marble.
 * @param {Board} board
 * @param {string} hole
 * @param {number} [earlier] rings, each of which makes this one wider
 */
export function throwSparks(board, hole, earlier = 0) {
  if (isMotionReduced()) return;
  const ring = h("span", { class: "sparks", "--turn": `${earlier * 11.25}deg` });
  const transform = ["scale(0.15)", `scale(${1.3 + earlier / 3})`];
  board.holes.get(hole)?.append(ring);
  animateAndRemove(
    ring,
    { transform, opacity: [1, 1, 1, 1, 0] },
    { duration: 1100, easing: "ease-out" },
  );
}

/**
 * @param {Element} element
 * @param {PropertyIndexedKeyframes} frames
 * @param {KeyframeAnimationOptions} timing
 */
export function animateAndRemove(element, frames, timing) {
  const animation = element.animate(frames, timing);
  animation.onfinish = animation.oncancel = () => element.remove();
}

/**
 * The steps that play a whole round again in a few seconds, each with its time. They only change
 * how the holes look, so the board still holds its last position.
 * @param {Board} board
 * @param {JumpView[]} jumps
 * @returns {[millis: number, step: () => void][]}
 */
export function replaySteps(board, jumps) {
  const beat = Math.min(REPLAY_JUMP_MS, LONGEST_REPLAY_MS / jumps.length);
  /** @type {(hole: string, hasMarble: boolean) => void} */
  const show = (hole, hasMarble) =>
    board.holes.get(hole)?.setAttribute("data-replay", hasMarble ? "marble" : "empty");
  // The first jump to touch a hole tells what it held at the start.
  const start = new Map(
    [...jumps].reverse().flatMap(({ from, over, to }) => [
      [from, true],
      [over, true],
      [to, false],
    ]),
  );
  /** @type {ReturnType<typeof replaySteps>} */
  const steps = [...start].map(([hole, hasMarble], index) => [
    (SETTING_UP_MS * index) / start.size,
    () => show(hole, hasMarble),
  ]);
  for (const [index, { from, over, to }] of jumps.entries()) {
    const time = 2 * SETTING_UP_MS + index * beat;
    const leave = () => {
      show(from, false);
      show(to, true);
      arc(board, from, to, beat);
    };
    steps.push([time, leave], [time + beat * 0.6, () => show(over, false)]);
  }
  return steps;
}

/** @param {Board} board */
export function endReplay(board) {
  for (const hole of board.holes.values()) hole.removeAttribute("data-replay");
}
