/** The keyboard's place on the board: the one hole that Tab reaches, and that arrows move from. */

import { set } from "../base/dom.js";
import { keyName } from "../base/keys.js";
import { nearestHole, neighbour } from "./geometry.js";
import { holeOf } from "./pointer.js";

/** @import { Board } from "./board.js" */
/** @import { Point } from "./geometry.js" */

const [UP, LEFT, DOWN, RIGHT] = [
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 0 },
];

/** @type {Record<string, Point>} */
const DIRECTIONS = {
  ArrowUp: UP,
  ArrowLeft: LEFT,
  ArrowDown: DOWN,
  ArrowRight: RIGHT,
  w: UP,
  a: LEFT,
  s: DOWN,
  d: RIGHT,
};

export class Cursor {
  #hole = "";
  #board;
  #onTap;

  /**
   * @param {Board} board
   * @param {(hole: string) => void} onTap
   */
  constructor(board, onTap) {
    this.#board = board;
    this.#onTap = onTap;
    board.element.addEventListener("focusin", (event) => this.#moveTo(holeOf(event) ?? this.#hole));
  }

  /** Keeps the cursor on the board, after a draw that may have changed it. */
  refresh() {
    const { layout, holes } = this.#board;
    const isPlaced = holes.get(this.#hole)?.tabIndex === 0;
    if (!isPlaced) this.#moveTo(nearestHole(layout, { x: 0, y: 0 }, Infinity) ?? "");
  }

  focus() {
    this.#board.holes.get(this.#hole)?.focus({ preventScroll: true });
  }

  /**
   * Takes the key if it is the cursor's, and says whether it did.
   * @param {KeyboardEvent} event
   */
  takes(event) {
    const key = keyName(event);
    const direction = DIRECTIONS[key];
    if (direction) {
      this.#moveTo(neighbour(this.#board.layout, this.#hole, direction));
      this.focus();
      return true;
    }
    const isOnAControl = event.target instanceof HTMLButtonElement && !holeOf(event);
    if ((key !== " " && key !== "Enter") || isOnAControl) return false;
    this.focus();
    if (!event.repeat) this.#onTap(this.#hole);
    return true;
  }

  /** @param {string} hole */
  #moveTo(hole) {
    this.#hole = hole;
    for (const [name, element] of this.#board.holes)
      set(element, { tabindex: name === hole ? 0 : -1 });
  }
}
