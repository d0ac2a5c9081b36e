/** Where things are on a board, in units of the distance between neighbours, from its centre. */

/** @import { ShapeView } from "#game" */

/**
 * @typedef {{ x: number, y: number }} Point
 */

/**
 * @typedef {object} Layout
 * @property {Map<string, Point>} holes
 * @property {boolean} isSlanted whether the lattice is triangular
 * @property {Map<string, number>} kinds by hole, from 0 to 3. A jump goes two holes, so a marble
 *   keeps its kind, and a look can give each kind a colour
 * @property {number} reach from the centre to the holes nearest the rim, the long way
 * @property {boolean} isRound whether the wood is turned round, or cut with four sides
 * @property {number} width of the slab, as a share of its longer side
 * @property {number} height the same
 * @property {number} rimStep between captured marbles
 */

/** How much larger a slab with four sides must make the holes to be worth it. */
const CUT_GAIN = 1.08;
/** A shape that is narrower than this for its length would leave most of a round slab bare. */
const ROUND_FROM = 0.7;
/** Keeps the holes of a tiny shape from growing huge. */
const LEAST_REACH = 2;
// These four are the style sheet's. The first three are shares of half the slab's longer side.
const FACE = 0.908;
const GROOVE = 0.946;
const RIM_CORNER = 0.154;
const MARGIN = 0.54;
const RIM_STEP = 0.076;
const SLANTED_ROW_HEIGHT = Math.sqrt(3) / 2;

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/**
 * @param {ShapeView["holes"]} shape
 * @param {boolean} [hasRim] with none, the holes take the whole of a four-sided slab
 * @returns {Layout}
 */
export function layoutOf(shape, hasRim = true) {
  const [xs, ys] = [shape.map(([, x]) => x), shape.map(([, , y]) => y)];
  /** @param {(values: number[]) => number} middleOf */
  const around = (middleOf) => {
    const centre = { x: middleOf(xs), y: middleOf(ys) };
    const holes = new Map(
      shape.map(([name, x, y]) => [name, { x: x - centre.x, y: y - centre.y }]),
    );
    /** @param {(point: Point) => number} measure */
    const most = (measure) => Math.max(0, ...[...holes.values()].map(measure));
    const [across, down] = [most(({ x }) => Math.abs(x)), most(({ y }) => Math.abs(y))];
    return { holes, across, down, radius: most(({ x, y }) => Math.hypot(x, y)) };
  };
  // A triangle sits best around its centre of gravity, a lopsided cross around its extremes.
  const byWeight = around(
    (values) => values.reduce((sum, value) => sum + value, 0) / values.length,
  );
  const byExtremes = around((values) => (Math.min(...values) + Math.max(...values)) / 2);
  const round = byWeight.radius < byExtremes.radius ? byWeight : byExtremes;
  const { across, down } = byExtremes;
  const isRound =
    hasRim &&
    round.radius <= CUT_GAIN * Math.max(round.across, round.down) &&
    Math.min(across, down) >= ROUND_FROM * Math.max(across, down);

  const reach = Math.max(LEAST_REACH, isRound ? round.radius : Math.max(across, down));
  /** @param {number} own */
  const side = (own) =>
    isRound || own === Math.max(across, down)
      ? 1
      : 1 - ((hasRim ? FACE : 1) * (reach - own)) / (reach + MARGIN);
  const slab = { isRound, width: side(across), height: side(down) };
  const rimStep = Math.min(RIM_STEP, (2 * halfGroove(slab).length) / shape.length);
  const isSlanted = ys.some((y) => !Number.isInteger(y));
  const { holes } = isRound ? round : byExtremes;
  return { ...slab, holes, isSlanted, kinds: kindsOf(shape, isSlanted), reach, rimStep };
}

/**
 * @param {ShapeView["holes"]} shape
 * @param {boolean} isSlanted
 */
function kindsOf(shape, isSlanted) {
  const [, left = 0, top = 0] = shape[0] ?? [];
  /** @type {(x: number, y: number) => number} */
  const kind = (x, y) => {
    const row = Math.round((y - top) / (isSlanted ? SLANTED_ROW_HEIGHT : 1));
    const column = Math.round(x - left - (isSlanted ? row / 2 : 0));
    return 2 * Math.abs(row % 2) + Math.abs(column % 2);
  };
  return new Map(shape.map(([name, x, y]) => [name, kind(x, y)]));
}

/**
 * The right half of the groove in the rim, from the middle of the bottom to the middle of the top.
 * @param {Pick<Layout, "isRound" | "width" | "height">} slab
 */
function halfGroove({ isRound, width, height }) {
  const [right, bottom] = [width - 1 + GROOVE, height - 1 + GROOVE];
  // A round rim is all corner.
  const radius = Math.min(isRound ? GROOVE : RIM_CORNER, right, bottom);
  const [flat, upright] = [right - radius, 2 * (bottom - radius)];
  return { bottom, radius, flat, upright, length: 2 * flat + upright + Math.PI * radius };
}

/**
 * Captured marbles gather at the bottom of the rim, on one side and then the other.
 * @param {Layout} layout
 * @param {number} index
 * @returns {Point} as a share of half the slab's longer side
 */
export function placeInRim(layout, index) {
  const { bottom, radius, flat, upright } = halfGroove(layout);
  let left = Math.ceil(index / 2) * layout.rimStep;
  /** @param {number} length */
  const walk = (length) => {
    const walked = Math.min(left, length);
    left -= walked;
    return walked;
  };
  const corner = (Math.PI / 2) * radius;
  const [out, lower, up, upper, back] = [
    walk(flat),
    walk(corner),
    walk(upright),
    walk(corner),
    walk(flat),
  ];
  const angle = (lower + upper) / radius;
  return {
    x: (index % 2 ? 1 : -1) * (out - back + radius * Math.sin(angle)),
    y: bottom - up - radius * (1 - Math.cos(angle)),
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
 * Where an arrow key leads: along the row, or to the nearest hole of the next row, across any gap.
 * So every hole can be reached. Between two equally near holes, down goes left and up goes right,
 * so that one undoes the other.
 * @param {Layout} layout
 * @param {string} hole
 * @param {Point} direction
 */
export function neighbour(layout, hole, direction) {
  const { x, y } = pointOf(layout, hole);
  const ahead = [...layout.holes].filter(([, point]) =>
    direction.y === 0
      ? point.y === y && (point.x - x) * direction.x > 0
      : (point.y - y) * direction.y > 0,
  );
  const nextRow = Math.min(...ahead.map(([, point]) => Math.abs(point.y - y)));
  const names = ahead
    .filter(([, point]) => Math.abs(point.y - y) === nextRow)
    .map(([name]) => name);
  return nearestHole(layout, { x: x - direction.y / 100, y }, Infinity, names) ?? hole;
}
