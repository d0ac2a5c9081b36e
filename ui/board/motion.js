/**
 * Animations. The board is always drawn in its final state first, and these only show how it got
 * there, so none can hold up an input or leave anything out of place.
 */

import { h } from "../base/dom.js";
import { pointOf } from "./geometry.js";

/** @import { JumpView } from "#game" */
/** @import { Board } from "./board.js" */
/** @import { Point } from "./geometry.js" */

const JUMP_MS = 260;
const SETTLE_MS = 130;
const ROLL_MS = 520;
const REFUSAL_MS = 900;
/** A marble's width, as a share of the distance between holes. */
const MARBLE_IN_HOLE = 0.74;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function isMotionReduced() {
  return reducedMotion.matches;
}

/**
 * @param {Board} board
 * @param {JumpView | undefined} jump
 * @param {Point | null} [droppedAt] where a drag let go of the marble
 */
export function animateJump(board, jump, droppedAt) {
  if (!jump) return;
  if (droppedAt) settle(board, jump.to, droppedAt);
  else arc(board, jump.from, jump.to);
  const captured = board.tray.lastElementChild;
  const inHole = placedOver(board.marbleIn(jump.over), captured);
  const timing = {
    duration: ROLL_MS,
    delay: droppedAt ? 0 : JUMP_MS / 2,
    easing: "cubic-bezier(.4,0,.2,1)",
  };
  animate(captured, [inHole, { transform: "none" }], { ...timing, fill: "backwards" });
}

/**
 * @param {Board} board
 * @param {JumpView | null | undefined} jump
 */
export function animateUndo(board, jump) {
  if (!jump) return;
  arc(board, jump.to, jump.from);
  const marble = board.marbleIn(jump.over);
  const standIn = board.addCaptured();
  const inTray = placedOver(standIn, marble);
  standIn.remove();
  animate(marble, [inTray, { transform: "none" }], { duration: JUMP_MS * 1.3, easing: "ease-out" });
}

/**
 * Lowers a marble into its hole from where it was let go.
 * @param {Board} board
 * @param {string} hole
 * @param {Point} from
 */
export function settle(board, hole, from) {
  const frames = [{ transform: carried(board, hole, from, 1.2) }, { transform: "none" }];
  animate(board.raise(hole), frames, { duration: SETTLE_MS, easing: "ease-out" });
}

/**
 * Rings a hole in red for a moment. It is a mark, so it shows with motion reduced too.
 * @param {Board} board
 * @param {string} hole
 */
export function markRefusal(board, hole) {
  board.element.querySelector(".refusal")?.remove();
  const ring = h("span", { class: "refusal" });
  board.holes.get(hole)?.append(ring);
  setTimeout(() => ring.remove(), REFUSAL_MS);
}

/**
 * The transform that shows the marble of `hole` at `point`.
 * @param {Board} board
 * @param {string} hole
 * @param {Point} point
 * @param {number} scale
 */
export function carried(board, hole, point, scale) {
  const home = pointOf(board.layout, hole);
  const percent = 100 / MARBLE_IN_HOLE;
  return `translate(${(point.x - home.x) * percent}%, ${(point.y - home.y) * percent}%) scale(${scale})`;
}

/**
 * @param {Board} board
 * @param {string} from
 * @param {string} to
 */
export function arc(board, from, to, duration = JUMP_MS) {
  const [start, end] = [pointOf(board.layout, from), pointOf(board.layout, to)];
  const frames = [0, 0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875, 1].map((time) => {
    const height = 4 * time * (1 - time);
    const point = {
      x: start.x + (end.x - start.x) * time,
      y: start.y + (end.y - start.y) * time - 0.4 * height,
    };
    return { transform: carried(board, to, point, 1 + 0.32 * height) };
  });
  animate(board.raise(to), frames, { duration, easing: "cubic-bezier(.3,.2,.6,.9)" });
}

/**
 * The keyframe that shows `marble` at the place and size of `model`.
 * @param {Element | null | undefined} model
 * @param {Element | null | undefined} marble
 * @returns {Keyframe}
 */
function placedOver(model, marble) {
  if (!model || !marble) return {};
  const [wanted, own] = [restingBox(model), restingBox(marble)];
  const x = wanted.x + wanted.width / 2 - own.x - own.width / 2;
  const y = wanted.y + wanted.height / 2 - own.y - own.height / 2;
  return { transform: `translate(${x}px, ${y}px) scale(${wanted.width / own.width})` };
}

/** @param {Element} marble */
function restingBox(marble) {
  for (const running of marble.getAnimations()) running.cancel();
  return marble.getBoundingClientRect();
}

/**
 * @param {Element | null | undefined} element
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 */
function animate(element, frames, timing) {
  if (!isMotionReduced()) element?.animate(frames, timing);
}
