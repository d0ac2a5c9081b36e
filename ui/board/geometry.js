/** Where things are on a board, in units of the distance between neighbours, from its centre. */

/** @import { HoleShape } from "#game" */

/**
 * @typedef {{ x: number, y: number }} Point
 */

/**
 * @typedef {object} Layout
 * @property {Map<string, Point>} holes
 * @property {number} reach from the centre to the holes nearest the rim
 * @property {boolean} isSquare whether the wood is cut square rather than turned round
 */

/** How much larger a square slab must make the holes to be worth it. */
const SQUARE_GAIN = 1.08;
// As shares of the distance from the centre to the groove in the rim.
const RIM_STEP = 0.092;
const RIM_CORNER = 0.15;

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/**
 * @param {HoleShape[]} holes
 * @returns {Layout}
 */
export function layoutOf(holes) {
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
  const round = byWeight.reach < byExtremes.reach ? byWeight : byExtremes;
  const sides = [...round.holes.values()].flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]);
  const isSquare = round.reach > SQUARE_GAIN * Math.max(...sides);
  return { ...round, isSquare, ...(isSquare && { reach: Math.max(...sides) }) };
}

/**
 * Captured marbles gather at the bottom of the rim, on one side and then the other.
 * @param {Layout} layout
 * @param {number} index
 * @returns {Point} with the groove one unit from the centre
 */
export function placeInRim({ isSquare }, index) {
  const [side, along] = [index % 2 ? 1 : -1, Math.ceil(index / 2) * RIM_STEP];
  const radius = isSquare ? RIM_CORNER : 1;
  // Along the bottom, round the corner, and up the side. A round rim is all corner.
  const flat = Math.min(along, 1 - radius);
  const angle = Math.min((along - flat) / radius, isSquare ? Math.PI / 2 : Math.PI);
  const rise = along - flat - angle * radius;
  return {
    x: side * (flat + radius * Math.sin(angle)),
    y: 1 - radius * (1 - Math.cos(angle)) - rise,
  };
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
