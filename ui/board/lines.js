/** What is drawn between holes. */

import { svg } from "../base/dom.js";
import { pointOf } from "./geometry.js";

/** @import { JumpView } from "#game" */
/** @import { Layout } from "./geometry.js" */

/**
 * A drawing laid along a jump, which runs from 0 to 2 on its x axis.
 * @param {Layout} layout
 * @param {JumpView} jump
 * @param {string} name
 * @param {SVGElement[]} parts
 */
function along(layout, jump, name, parts) {
  const [from, to] = [pointOf(layout, jump.from), pointOf(layout, jump.to)];
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg(
    "g",
    { class: name, transform: `translate(${from.x} ${from.y}) rotate(${degrees})` },
    parts,
  );
}

/**
 * The brass line of the last jump, which widens the way it went.
 * @param {Layout} layout
 * @param {JumpView} jump
 */
export function trace(layout, jump) {
  return along(layout, jump, "trace", [svg("path", { d: "M0 -0.012L2 -0.04V0.04L0 0.012Z" })]);
}

/**
 * The arrow of a hint, drawn twice for an outline that shows on glass and wood alike.
 * @param {Layout} layout
 * @param {JumpView} jump
 */
export function arrow(layout, jump) {
  const d = "M0.3 0H2M1.76 -0.2L2 0L1.76 0.2";
  return along(layout, jump, "arrow", [svg("path", { class: "outline", d }), svg("path", { d })]);
}

/**
 * The arrow of a mistake. It moves to one side of a hint that runs along the same holes.
 * @param {Layout} layout
 * @param {JumpView} jump
 * @param {JumpView | null} [hint]
 */
export function dashedArrow(layout, jump, hint) {
  const shared = Object.values(jump).filter((hole) => Object.values(hint ?? {}).includes(hole));
  const d = "M0.1 0h0.2M0.54 0h0.2M0.98 0h0.2M1.42 0h0.2M1.86 0H2M1.76 -0.2L2 0L1.76 0.2";
  const transform = shared.length > 1 && "translate(0 0.27)";
  const parts = [svg("path", { class: "outline", d, transform }), svg("path", { d, transform })];
  return along(layout, jump, "arrow mistake", parts);
}

/**
 * A dashed line around some holes of a square lattice.
 * @param {Layout} layout
 * @param {string[]} holes
 */
export function outline(layout, holes) {
  const points = holes.map((hole) => pointOf(layout, hole));
  const isOutside = (/** @type {number} */ x, /** @type {number} */ y) =>
    !points.some((point) => point.x === x && point.y === y);
  const sides = points.flatMap(({ x, y }) => [
    ...[-1, 1].map((way) => (isOutside(x + way, y) ? `M${x + way / 2} ${y - 0.5}v1` : "")),
    ...[-1, 1].map((way) => (isOutside(x, y + way) ? `M${x - 0.5} ${y + way / 2}h1` : "")),
  ]);
  const cells = points.map(({ x, y }) => `M${x - 0.5} ${y - 0.5}h1v1h-1z`);
  return svg(
    "g",
    { class: "block" },
    svg("path", { class: "ground", d: cells.join("") }),
    svg("path", { d: sides.join("") }),
  );
}
