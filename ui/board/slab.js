/** A board without its holes: the wood, and the rim in which captured marbles collect. */

import { h, set } from "../base/dom.js";
import { layoutOf, placeInRim, pointOf } from "./geometry.js";
import { grooves, lineLayer } from "./lines.js";

/** @import { ShapeView } from "#game" */

export class Slab {
  layout = layoutOf([]);
  tray = h("span", { class: "tray" });
  field = h("span", { class: "field" });
  element = h("span", { class: "board" }, h("span", { class: "wood" }), this.field, this.tray);

  /**
   * Empties it, and makes it fit `shape`.
   * @param {ShapeView | undefined} shape
   * @param {boolean} hasRim
   */
  cut(shape, hasRim) {
    this.layout = layoutOf(shape?.holes ?? [], hasRim);
    const { isRound, isSlanted, width, height, reach, rimStep } = this.layout;
    set(this.element, { "data-cut": !isRound, "--slab-width": width, "--slab-height": height });
    set(this.element, { "data-rimless": !hasRim, "data-slanted": isSlanted });
    set(this.field, { "--reach": reach });
    set(this.tray, { "--step": rimStep });
    this.tray.replaceChildren();
    this.field.replaceChildren();
    if (shape?.hasDiagonals) this.field.append(lineLayer("grooves", grooves(this.layout)));
  }

  /**
   * The attributes that put an element of the field on a hole.
   * @param {string} hole
   */
  placeOf(hole) {
    const { x, y } = pointOf(this.layout, hole);
    return { "--x": x, "--y": y, "--kind": this.layout.kinds.get(hole) };
  }

  /** @param {string[]} captured the holes that they were taken from */
  collect(captured) {
    const { tray } = this;
    while (tray.children.length > captured.length) tray.lastElementChild?.remove();
    for (const [index, hole] of captured.entries()) {
      const marble = /** @type {HTMLElement} */ (tray.children[index] ?? this.addCaptured());
      set(marble, { "--kind": this.layout.kinds.get(hole) });
    }
  }

  /** Puts one more marble in the rim. */
  addCaptured() {
    const { x, y } = placeInRim(this.layout, this.tray.children.length);
    return this.tray.appendChild(h("span", { class: "marble", "--x": x, "--y": y }));
  }
}
