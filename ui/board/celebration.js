/** What the board does after a win. Like all its animations, these leave nothing behind. */

import { h } from "../base/dom.js";
import { pointOf } from "./geometry.js";
import { carried, isMotionReduced, JUMP_MS } from "./motion.js";

/** @import { JumpView } from "#game" */
/** @import { Board } from "./board.js" */

const BURST_MS = 320;
const SPARKS = 16;
const REPLAY_JUMP_MS = 380;
const LONGEST_REPLAY_MS = 5000;
/** The start of a replay stands still for so many jumps' time. */
const LEAD_IN = 2;

const [SHOWN, HIDDEN] = [
  { opacity: 1, transform: "none" },
  { opacity: 0, transform: "none" },
];

/**
 * Rings of sparks fly from the last marble, each wider than the last.
 * @param {Board} board
 * @param {string} hole
 * @param {number} bursts
 */
export function throwSparks(board, hole, bursts) {
  if (isMotionReduced()) return;
  for (let burst = 0; burst < bursts; burst++) {
    const sparks = Array.from({ length: SPARKS }, (_, index) =>
      h("span", { "--turn": `${(index + burst / 2) / SPARKS}turn` }),
    );
    const ring = h("span", { class: "sparks" }, sparks);
    const frames = {
      transform: ["scale(0.15)", `scale(${1.3 + burst / 3})`],
      opacity: [1, 1, 1, 1, 0],
    };
    const timing = { duration: 1100, delay: JUMP_MS + burst * BURST_MS, easing: "ease-out" };
    board.holes.get(hole)?.append(ring);
    animateAndRemove(ring, frames, timing);
  }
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
 * Plays a whole round again in a few seconds. Each marble has one animation for all of it, so the
 * board is never drawn in any position but its last.
 * @param {Board} board
 * @param {JumpView[]} jumps
 * @param {number} delay
 * @returns when it plays
 */
export function replay(board, jumps, delay) {
  const beats = LEAD_IN + jumps.length;
  const timing = { delay, duration: Math.min(LONGEST_REPLAY_MS, beats * REPLAY_JUMP_MS) };
  /** @type {Map<string, Keyframe[]>} */
  const frames = new Map();
  /** @type {(hole: string, beat: number, frame: Keyframe) => void} */
  const at = (hole, beat, frame) => {
    const earlier = frames.get(hole) ?? [{ ...frame, offset: 1 / beats }];
    frames.set(hole, [...earlier, { ...frame, offset: beat / beats }]);
  };
  for (const [index, { from, over, to }] of jumps.entries()) {
    const [start, end] = [LEAD_IN + index, LEAD_IN + index + 1];
    const lifted = carried(board, to, pointOf(board.layout, from), 1.2);
    for (const frame of [SHOWN, HIDDEN]) at(from, start, frame);
    for (const frame of [HIDDEN, { opacity: 1, transform: lifted }]) at(to, start, frame);
    at(to, end, SHOWN);
    at(over, start + 0.3, SHOWN);
    at(over, end, { opacity: 0, transform: "scale(0.3)" });
    const offset = [0, 1 / beats, (end - 0.5) / beats, end / beats, 1];
    board.tray.children[index]?.animate({ opacity: [1, 0, 0, 1, 1], offset }, timing);
  }
  for (const [hole, own] of frames) board.marbleIn(hole)?.animate(own, timing);
  for (const mark of board.element.querySelectorAll(".under, .chain"))
    mark.animate({ opacity: [0, 0] }, timing);
  return timing;
}
