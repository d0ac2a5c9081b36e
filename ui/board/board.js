/**
 * Draws a board. The same component is the game and every diagram. It is given all that it draws,
 * and reads none of the app's state.
 */

import { h, patch, set } from "../base/dom.js";
import { arrow, dashedArrow, lineLayer, outline, smallArrow, trace } from "./lines.js";
import { Slab } from "./slab.js";

/** @import { JumpView, Picture, ShapeView } from "#game" */
/** @import { Point } from "./geometry.js" */

/**
 * @typedef {object} Marks
 * @property {JumpView | null} [hint]
 * @property {boolean} [isHintLosing]
 * @property {JumpView | null} [mistake]
 * @property {JumpView[]} [jumps] the legal ones, for the holes' spoken names
 * @property {string | null} [inHand]
 * @property {string[]} [reachable]
 * @property {JumpView[]} [candidates] the jumps into the hole that was tapped
 * @property {JumpView[]} [movable] jumps to point out as possible
 * @property {Record<string, string>} [outlooks] by hole, what the coach says of landing there
 * @property {string[]} [block] the holes to outline
 * @property {string[]} [marked] the holes that a sentence points at
 * @property {string[]} [endings] the holes where the last marble can end
 * @property {string[]} [flagged]
 * @property {string[]} [absent] the places on a grid that have no hole
 * @property {boolean} [names]
 * @property {boolean} [numbers]
 * @property {Partial<Record<string, string>>} [letters] by hole, a letter to show on its marble
 */

export class Board extends Slab {
  /** @type {Map<string, HTMLElement>} */
  holes = new Map();
  /** What tells the shape that is drawn from any other. */
  #drilled = "";
  #shapeOf;
  #hasRim;
  #label;
  #isPlayable;
  #under = lineLayer("under");
  #over = lineLayer("over");
  #chain = h("span", { class: "chain" });

  /**
   * @param {object} options
   * @param {(board: string) => ShapeView | undefined} options.shapeOf that of a named board
   * @param {() => boolean} options.hasRim
   * @param {(id: string) => string} options.label the words for a screen reader
   * @param {boolean} options.isPlayable a playable board's holes are buttons
   */
  constructor({ shapeOf, hasRim, label, isPlayable }) {
    super();
    this.#shapeOf = shapeOf;
    this.#hasRim = hasRim;
    this.#label = label;
    this.#isPlayable = isPlayable;
    const role = isPlayable ? { role: "group", "data-repeats": true } : { "aria-hidden": "true" };
    set(this.element, role);
  }

  /**
   * @param {Picture} picture
   * @param {Marks} [marks]
   */
  draw(picture, marks = {}) {
    const drilled = `${picture.board} ${picture.drawn?.holes} ${this.#hasRim()}`;
    if (drilled !== this.#drilled) this.#drill(picture.drawn ?? this.#shapeOf(picture.board));
    this.#drilled = drilled;
    set(this.element, { "data-names": marks.names, "data-numbers": marks.numbers });
    if (this.#isPlayable)
      set(this.element, { "aria-label": this.#label(`board-${picture.board}`) });
    for (const [name, hole] of this.holes) this.#drawHole(hole, name, picture, marks);
    const { layout } = this;
    const { block, mistake, hint, candidates = [], movable = [] } = marks;
    patch(
      this.#under,
      block && outline(layout, block),
      !mistake && picture.lastMove.map((jump) => trace(layout, jump)),
    );
    patch(
      this.#over,
      mistake && dashedArrow(layout, mistake, hint),
      hint && arrow(layout, hint, marks.isHintLosing),
      [...candidates, ...movable].map((jump) => smallArrow(layout, jump)),
    );
    this.#countChain(mistake ? [] : picture.lastMove);
    this.collect(picture.captured);
    return this;
  }

  /** @param {string} hole */
  marbleIn(hole) {
    return /** @type {HTMLElement | null | undefined} */ (this.holes.get(hole)?.firstElementChild);
  }

  /**
   * Puts a hole's marble above all others, for it to pass over them.
   * @param {string} hole
   */
  raise(hole) {
    for (const [name, element] of this.holes) set(element, { "data-raised": name === hole });
    return this.marbleIn(hole);
  }

  /** Measures once, and returns what turns a place in the window into a place on the board. */
  locator() {
    const { left, top, width } = this.field.getBoundingClientRect();
    /** @type {(event: { clientX: number, clientY: number }) => Point} */
    return ({ clientX, clientY }) => ({
      x: (clientX - left) / width - 0.5,
      y: (clientY - top) / width - 0.5,
    });
  }

  /** @param {ShapeView | undefined} shape */
  #drill(shape) {
    this.cut(shape, this.#hasRim());
    this.holes.clear();
    for (const [index, name] of [...this.layout.holes.keys()].entries()) {
      const attributes = { class: "hole", ...this.placeOf(name) };
      const parts = [
        h("span", { class: "marble" }),
        h("span", { class: "mark" }),
        h("span", { class: "pin" }),
        h("span", { class: "name", "data-name": name, "data-number": index + 1 }),
      ];
      const hole = this.#isPlayable
        ? h("button", { ...attributes, "data-hole": name, tabindex: -1 }, parts)
        : h("span", attributes, parts);
      this.holes.set(name, hole);
    }
    this.field.append(this.#under, ...this.holes.values(), this.#over);
  }

  /**
   * @param {HTMLElement} hole
   * @param {string} name
   * @param {Picture} picture
   * @param {Marks} marks
   */
  #drawHole(hole, name, picture, marks) {
    const hasMarble = picture.marbles.includes(name);
    const hint = (marks.hint?.from === name && "from") || (marks.hint?.to === name && "to");
    const isPattern = picture.goal.length > 1;
    const states = {
      target: !isPattern && picture.goal.includes(name),
      pattern: isPattern && picture.goal.includes(name),
      "in-hand": marks.inHand === name,
      reachable: marks.reachable?.includes(name),
      candidate: marks.candidates?.some(({ from }) => from === name),
      block: marks.block?.includes(name),
      marked: marks.marked?.includes(name),
      ending: marks.endings?.includes(name),
      absent: marks.absent?.includes(name),
    };
    const outlook = marks.outlooks?.[name];
    set(hole, {
      "data-marble": hasMarble,
      "data-hint": hint,
      "data-outlook": outlook,
      "data-movable": marks.movable?.some(({ from }) => from === name),
      "data-flagged": marks.flagged?.includes(name),
      "data-letter": marks.letters?.[name],
    });

    for (const [state, holds] of Object.entries(states)) set(hole, { [`data-${state}`]: holds });
    if (!this.#isPlayable) return;
    const spoken = [
      !states.absent && (hasMarble ? "marble" : "empty"),
      ...Object.entries(states).map(([state, holds]) => holds && state),
      marks.jumps?.some(({ from }) => from === name) && "can-jump",
      hint && `hint-${hint}`,
      outlook && `outlook-${outlook === "target" && isPattern ? "pattern" : outlook}`,
    ];
    const words = spoken.filter(Boolean).map((state) => this.#label(`hole-${state}`));
    const called = marks.numbers ? [...this.holes.keys()].indexOf(name) + 1 : name;
    set(hole, { "aria-label": [called, ...words].join(", ") });
  }

  /** @param {JumpView[]} move */
  #countChain(move) {
    const marble = move.length > 1 && this.marbleIn(move.at(-1)?.to ?? "");
    set(this.#chain, { "data-count": move.length });
    if (!marble) this.#chain.remove();
    else if (this.#chain.parentElement !== marble) marble.append(this.#chain);
  }
}
