/** A puzzle as a flat picture of its shape, marbles and goal, which can be told at arm's length. */

import { svg } from "../base/dom.js";

/** @import { Picture, ShapeView } from "#game" */

/** Keeps the holes of a tiny shape from growing huge. */
const LEAST_SIDE = 5;

/**
 * @param {ShapeView} shape
 * @param {Picture} picture
 */
export function outlinePicture({ holes, hasDiagonals }, { marbles, goal }) {
  /** @type {(name: string, path: string[]) => SVGElement} */
  const part = (name, path) => svg("path", { class: name, d: path.join("") });
  /** @param {(name: string) => boolean} isIt */
  const dots = (isIt) => holes.filter(([name]) => isIt(name)).map(([, x, y]) => `M${x} ${y}h0`);
  /** @type {(least: number, most: number) => string[]} */
  const links = (least, most) =>
    holes.flatMap(([, x, y], index) =>
      holes.slice(index).flatMap(([, toX, toY]) => {
        const length = Math.hypot(toX - x, toY - y);
        return length >= least && length <= most ? `M${x} ${y}L${toX} ${toY}` : [];
      }),
    );
  const [xs, ys] = [holes.map(([, x]) => x), holes.map(([, , y]) => y)];
  const [width, height] = [Math.max(...xs), Math.max(...ys)];
  const side = Math.max(width, height, LEAST_SIDE - 1) + 1.3;
  const viewBox = [(width - side) / 2, (height - side) / 2, side, side].join(" ");
  return svg(
    "svg",
    { class: "outline-picture", viewBox, "aria-hidden": "true" },
    part("ground", links(0, 1.01)),
    hasDiagonals && part("diagonals", links(1.4, 1.42)),
    part(
      "goal",
      dots((name) => goal.includes(name)),
    ),
    part(
      "holes",
      dots((name) => !marbles.includes(name)),
    ),
    marbles.length > 0 &&
      part(
        "marbles",
        dots((name) => marbles.includes(name)),
      ),
  );
}
