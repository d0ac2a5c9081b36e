/** Turns a finger or a mouse into strokes from hole to hole. A tap is a stroke of one hole. */

import { distance, nearestHole } from "../../board/geometry.js";
import { ON_A_HOLE, onClickAlone } from "../../board/pointer.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Point } from "../../board/geometry.js" */

/** Well inside a hole, so that a stroke does not catch those that it passes. */
const OVER_A_HOLE = 0.42;

/**
 * @param {Board} board
 * @param {(hole: string) => void} onBegin
 * @param {(hole: string) => void} onEnter
 */
export function onStrokes(board, onBegin, onEnter) {
  const { element } = board;
  /** @type {{ pointer: number, hole: string, at: Point, locate: ReturnType<Board["locator"]>, hasBegun: boolean } | null} */
  let stroke = null;
  // Not as the finger lands, since it may be the first of a pinch.
  const begin = () => {
    if (!stroke || stroke.hasBegun) return;
    stroke.hasBegun = true;
    onBegin(stroke.hole);
  };
  element.addEventListener("pointerdown", (event) => {
    const locate = board.locator();
    if (stroke?.hasBegun) return;
    stroke = null;
    const isAlone = event.button === 0 && event.isPrimary;
    const hole = isAlone && nearestHole(board.layout, locate(event), ON_A_HOLE);
    if (hole)
      stroke = { pointer: event.pointerId, hole, at: locate(event), locate, hasBegun: false };
  });
  element.addEventListener("pointermove", (event) => {
    if (stroke?.pointer !== event.pointerId || event.buttons === 0) return;
    // A quick stroke passes several holes between two events.
    const [from, to] = [stroke.at, stroke.locate(event)];
    const steps = Math.ceil(distance(from, to) / OVER_A_HOLE);
    for (let step = 1; step <= steps; step++) {
      const along = (/** @type {"x" | "y"} */ axis) =>
        from[axis] + ((to[axis] - from[axis]) * step) / steps;
      const hole = nearestHole(board.layout, { x: along("x"), y: along("y") }, OVER_A_HOLE);
      if (!hole || hole === stroke.hole) continue;
      begin();
      onEnter(hole);
      stroke.hole = hole;
    }
    stroke.at = to;
  });
  const end = (/** @type {PointerEvent} */ { type, pointerId }) => {
    if (stroke?.pointer !== pointerId) return;
    if (type === "pointerup") begin();
    stroke = null;
  };
  window.addEventListener("pointerup", end);
  window.addEventListener("pointercancel", end);
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  onClickAlone(element, onBegin);
}
