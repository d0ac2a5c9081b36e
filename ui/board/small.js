/**
 * A small picture of a position. A screen may have dozens, so it has one plain element for each
 * thing that shows, where a board's hole has ten for the browser to style.
 */

import { h, set } from "../base/dom.js";
import { Slab } from "./slab.js";

/** @import { Picture, ShapeView } from "#game" */

/**
 * @param {ShapeView | undefined} shape
 * @param {Picture} picture
 * @param {boolean} hasRim
 */
export function smallBoard(shape, { marbles, goal, captured }, hasRim) {
  const slab = new Slab();
  slab.cut(shape, hasRim);
  slab.collect(captured);
  /** @type {(holes: string[], what: string) => HTMLElement[]} */
  const spots = (holes, what) =>
    holes.map((hole) => h("span", { class: `spot ${what}`, ...slab.placeOf(hole) }));
  const empty = [...slab.layout.holes.keys()].filter((hole) => !marbles.includes(hole));
  slab.field.append(...spots(empty, "empty"), ...spots(goal, "goal"), ...spots(marbles, "filled"));
  set(slab.element, { "aria-hidden": "true" });
  return slab.element;
}
