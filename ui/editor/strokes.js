/** Turns a finger or a mouse into strokes from hole to hole. A tap is a stroke of one hole. */

import { nearestHole } from "../board/geometry.js";
import { ON_A_HOLE, onClickAlone } from "../board/pointer.js";

/** @import { Board } from "../board/board.js" */

/** Well inside a hole, so that a stroke does not catch those that it passes. */
const OVER_A_HOLE = 0.42;

/**
 * @param {Board} board
 * @param {(hole: string) => void} onBegin
 * @param {(hole: string) => void} onEnter
 */
export function onStrokes(board, onBegin, onEnter) {
  const { element } = board;
  /** @type {{ pointer: number, hole: string, locate: ReturnType<Board["locator"]> } | null} */
  let stroke = null;
  element.addEventListener("pointerdown", (event) => {
    const locate = board.locator();
    const hole = event.button === 0 && nearestHole(board.layout, locate(event), ON_A_HOLE);
    stroke = hole ? { pointer: event.pointerId, hole, locate } : null;
    if (hole) onBegin(hole);
  });
  element.addEventListener("pointermove", (event) => {
    if (stroke?.pointer !== event.pointerId || event.buttons === 0) return;
    const hole = nearestHole(board.layout, stroke.locate(event), OVER_A_HOLE);
    if (!hole || hole === stroke.hole) return;
    stroke.hole = hole;
    onEnter(hole);
  });
  window.addEventListener("pointerup", () => {
    stroke = null;
  });
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  onClickAlone(element, onBegin);
}
