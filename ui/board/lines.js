/** What is drawn between holes. */

import { svg } from "../base/dom.js";
import { distance, pointOf } from "./geometry.js";

/** @import { JumpView } from "#game" */
/** @import { Layout } from "./geometry.js" */

/** Drawn from the arrow's tip. */
const ARROW_HEAD = "m-0.24 -0.2l0.24 0.2l-0.24 0.2";

/**
 * A path drawn twice, for an outline that shows on glass and wood alike.
 * @param {{ d: string, transform?: string | false }} path
 */
function outlined(path) {
  return [svg("path", { class: "outline", ...path }), svg("path", path)];
}

/**
 * A drawing laid along a jump, which runs from 0 to its length on its x axis.
 * @param {Layout} layout
 * @param {JumpView} jump
 * @param {string} name
 * @param {(length: number) => SVGElement[]} draw
 */
function along(layout, jump, name, draw) {
  const [from, to] = [pointOf(layout, jump.from), pointOf(layout, jump.to)];
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg(
    "g",
    { class: name, transform: `translate(${from.x} ${from.y}) rotate(${degrees})` },
    draw(distance(from, to)),
  );
}

/**
 * The brass line of the last jump, which widens the way it went.
 * @param {Layout} layout
 * @param {JumpView} jump
 */
export function trace(layout, jump) {
  return along(layout, jump, "trace", (end) => [
    svg("path", { d: `M0 -0.012L${end} -0.04V0.04L0 0.012Z` }),
  ]);
}

/**
 * The arrow of a hint.
 * @param {Layout} layout
 * @param {JumpView} jump
 */
export function arrow(layout, jump) {
  return along(layout, jump, "arrow", (end) => outlined({ d: `M0.3 0H${end}${ARROW_HEAD}` }));
}

/**
 * The arrow of a mistake. It moves to one side of a hint that runs along the same holes.
 * @param {Layout} layout
 * @param {JumpView} jump
 * @param {JumpView | null} [hint]
 */
export function dashedArrow(layout, jump, hint) {
  const shared = Object.values(jump).filter((hole) => Object.values(hint ?? {}).includes(hole));
  const transform = shared.length > 1 && "translate(0 0.27)";
  return along(layout, jump, "arrow mistake", (end) => {
    const dashes = [0.05, 0.27, 0.49, 0.71].map((share) => `M${share * end} 0h${end / 10}`);
    return outlined({ d: `${dashes.join("")}M${end - 0.14} 0H${end}${ARROW_HEAD}`, transform });
  });
}

/**
 * The lines cut in a board that allows diagonals: one wherever a jump can pass.
 * @param {Layout} layout
 */
export function grooves(layout) {
  const points = [...layout.holes.values()];
  /** @type {(x: number, y: number) => boolean} */
  const isHole = (x, y) => points.some((hole) => Math.hypot(hole.x - x, hole.y - y) < 0.01);
  /** @type {(across: number, down: number) => string[]} */
  const cuts = (across, down) =>
    points
      .filter(({ x, y }) => isHole(x - across, y - down) && isHole(x + across, y + down))
      .map(({ x, y }) => `M${x - across} ${y - down}L${x + across} ${y + down}`);
  const d = [cuts(1, 0), cuts(0, 1), cuts(1, 1), cuts(1, -1)].flat().join("");
  return svg("g", {}, svg("path", { class: "lit", d }), svg("path", { d }));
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
