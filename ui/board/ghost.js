/** A ghost finger that shows a jump to a new player who waits. The style sheet moves it. */

import { h, set, svg } from "../base/dom.js";
import { pointOf } from "./geometry.js";

/** @import { JumpView } from "#game" */
/** @import { Board } from "./board.js" */

const WAIT_MS = 2000;
/** Six showings, after which an idle game is still. */
const STAY_MS = 19_200;
const FINGER =
  "M9 14V4.5a1.75 1.75 0 0 1 3.5 0V10.5l5.6 1.1c1.2.3 2 1.4 1.8 2.6l-1 6c-.1.8-.8 1.3-1.6 1.3h-6.3c-.6 0-1.1-.3-1.5-.8L5 14.8c-.9-1.3.9-2.7 2-1.7z";

export class Ghost {
  #board;
  #finger = h(
    "span",
    { class: "ghost" },
    svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: FINGER })),
  );
  #timer = 0;
  #wanted = "";

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  /** @param {JumpView | null | undefined} jump none to send it away */
  offer(jump) {
    const wanted = jump ? `${jump.from}-${jump.to}` : "";
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.#leave();
    if (jump) this.#timer = setTimeout(() => this.#show(jump), WAIT_MS);
  }

  /** @param {JumpView} jump */
  #show(jump) {
    const { holes, layout } = this.#board;
    const [from, to] = [pointOf(layout, jump.from), pointOf(layout, jump.to)];
    const [jumping, jumped] = [holes.get(jump.from), holes.get(jump.over)];
    if (!jumping || !jumped) return;
    set(jumping, { "data-ghost": "from", "--across": to.x - from.x, "--down": to.y - from.y });
    set(jumped, { "data-ghost": "over" });
    jumping.append(this.#finger);
    this.#timer = setTimeout(() => this.#leave(), STAY_MS);
  }

  #leave() {
    clearTimeout(this.#timer);
    this.#finger.remove();
    for (const hole of this.#board.holes.values()) set(hole, { "data-ghost": null });
  }
}
