/** Where things are on a board, in units of the distance between neighbours, from its centre. */

import { primer } from "../app/primer.js";

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {{ holes: Map<string, Point>, reach: number }} Layout `reach` is to the farthest hole
 */

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/**
 * @param {string} board
 * @returns {Layout}
 */
export function layoutOf(board) {
  const holes = primer.boards.find(({ name }) => name === board)?.holes ?? [];
  const [xs, ys] = [holes.map(({ x }) => x), holes.map(({ y }) => y)];
  /** @param {(values: number[]) => number} middleOf */
  const around = (middleOf) => {
    const centre = { x: middleOf(xs), y: middleOf(ys) };
    return {
      holes: new Map(holes.map(({ name, x, y }) => [name, { x: x - centre.x, y: y - centre.y }])),
      reach: Math.max(...holes.map((hole) => distance(hole, centre))),
    };
  };
  // A triangle sits best around its centre of gravity, a lopsided cross around its extremes.
  const byWeight = around((values) => values.reduce((sum, value) => sum + value) / values.length);
  const byExtremes = around((values) => (Math.min(...values) + Math.max(...values)) / 2);
  return byWeight.reach < byExtremes.reach ? byWeight : byExtremes;
}

/**
 * The hole nearest to `point`, if one is `within` reach.
 * @param {Layout} layout
 * @param {Point} point
 * @param {number} within
 * @param {Iterable<string>} [among]
 */
export function nearestHole(layout, point, within, among = layout.holes.keys()) {
  let nearest = null;
  let least = within;
  for (const name of among) {
    const away = distance(pointOf(layout, name), point);
    if (away < least) [nearest, least] = [name, away];
  }
  return nearest;
}

/**
 * @param {Layout} layout
 * @param {string} hole
 */
export function pointOf(layout, hole) {
  return layout.holes.get(hole) ?? { x: 0, y: 0 };
}

/**
 * Where an arrow key leads. Between two equally near holes, down goes left and up goes right, so
 * that one undoes the other.
 * @param {Layout} layout
 * @param {string} hole
 * @param {Point} direction
 */
export function neighbour(layout, hole, direction) {
  const { x, y } = pointOf(layout, hole);
  const aim = { x: x + direction.x - direction.y / 100, y: y + direction.y };
  const ahead = [...layout.holes].filter(([, point]) =>
    direction.y === 0
      ? point.y === y && (point.x - x) * direction.x > 0
      : (point.y - y) * direction.y > 0,
  );
  const names = ahead.map(([name]) => name);
  return nearestHole(layout, aim, 1.1, names) ?? hole;
}
