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
 * The brass line of a jump that was made, which widens the way it went.
 * @param {Layout} layout
 * @param {JumpView} jump
 */
export function trace(layout, jump) {
  return along(layout, jump, "trace", (end) => [
    svg("path", { d: `M0 -0.025L${end} -0.055V0.055L0 0.025Z` }),
  ]);
}

/**
 * The arrow of a hint. One that cannot win is thin and dotted.
 * @param {Layout} layout
 * @param {JumpView} jump
 * @param {boolean} [isLosing]
 */
export function arrow(layout, jump, isLosing) {
  return along(layout, jump, isLosing ? "arrow losing" : "arrow", (end) => {
    const dots = [1, 2, 3, 4, 5, 6].map((dot) => `M${(dot * end) / 7.5} 0h0.001`).join("");
    return outlined({ d: `${isLosing ? dots : `M0.3 0H${end}`}M${end} 0${ARROW_HEAD}` });
  });
}

/**
 * A small arrow at the edge of a marble, the way that it can jump.
 * @param {Layout} layout
 * @param {JumpView} jump
 */
export function smallArrow(layout, jump) {
  return along(layout, jump, "small-arrow", () =>
    outlined({ d: "M0.36 -0.15l0.16 0.15l-0.16 0.15" }),
  );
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
    outlined({ d: sides.join("") }),
  );
}

/**
 * @param {string} name
 * @param {SVGElement} [drawing]
 */
export function lineLayer(name, drawing) {
  const attributes = { class: `lines ${name}`, viewBox: "-0.5 -0.5 1 1", "aria-hidden": "true" };
  return svg("svg", attributes, drawing);
}
