/** The two charts, each with its numbers as a table. Widths are in percent, so text keeps its size. */

import { card } from "../../app/sheet.js";
import { label, number, percent } from "../../app/words.js";
import { h, svg } from "../../base/dom.js";
import { table } from "./lists.js";

/** @import { LevelView } from "#game" */

// In pixels from the top.
const TOP = 18;
const BASE = 118;
const CAPTIONS = 138;

/** @param {LevelView} level */
export function trendChart({ trend: { points }, trendCaption }) {
  const [left, right] = [16, 97];
  const y = (/** @type {number} */ rate) => BASE - rate * (BASE - TOP);
  const x = (/** @type {number} */ index) =>
    `${left + (right - left) * (points.length > 1 ? index / (points.length - 1) : 0.5)}%`;
  const grid = [0, 0.5, 1].flatMap((rate) => [
    svg("line", { class: "grid", x1: `${left}%`, x2: `${right}%`, y1: y(rate), y2: y(rate) }),
    svg("text", { x: `${left - 3}%`, y: y(rate) + 4, "text-anchor": "end" }, percent(rate)),
  ]);
  const line = points.flatMap(({ round, rate }, index) => {
    const next = points[index + 1];
    return [
      next &&
        svg("line", {
          class: "trend-line",
          x1: x(index),
          y1: y(rate),
          x2: x(index + 1),
          y2: y(next.rate),
        }),
      svg("circle", { cx: x(index), cy: y(rate), r: next ? 2.5 : 4.5 }),
      (index === 0 || !next) &&
        svg(
          "text",
          { x: x(index), y: CAPTIONS, "text-anchor": next ? "start" : "end" },
          `${label("round")} ${number(round)}`,
        ),
    ];
  });
  const rows = points.map(({ round, rate }) => [number(round), percent(rate)]);
  return card(
    "trend",
    chart("trend", grid, line),
    h("p", { class: "aside" }, trendCaption),
    asTable(["round", "stat-success"], rows),
  );
}

/** @param {LevelView} level */
export function marblesChart({ marblesLeft }) {
  const most = Math.max(1, ...marblesLeft.map(({ rounds }) => rounds));
  const slot = 100 / marblesLeft.length;
  const bars = marblesLeft.flatMap(({ marbles, rounds }, index) => {
    const height = Math.max(1, (rounds / most) * (BASE - TOP));
    const centred = { x: `${(index + 0.5) * slot}%`, "text-anchor": "middle" };
    const box = {
      x: `${(index + 0.15) * slot}%`,
      width: `${0.7 * slot}%`,
      y: BASE - height,
      height,
      rx: 3,
    };
    return [
      svg("rect", { class: index === 0 ? "wins" : null, ...box }),
      rounds > 0 &&
        svg("text", { class: "count", ...centred, y: BASE - height - 5 }, number(rounds)),
      svg("text", { ...centred, y: CAPTIONS }, marbles),
    ];
  });
  const rows = marblesLeft.map(({ marbles, rounds }) => [marbles, number(rounds)]);
  return card(
    "marbles-left",
    chart("marbles-left", bars),
    asTable(["marbles-left", "stat-rounds"], rows),
  );
}

/**
 * @param {string} title a label
 * @param {(SVGElement | false | undefined)[][]} parts
 */
function chart(title, ...parts) {
  return svg(
    "svg",
    { class: "chart", role: "img", "aria-label": label(title), height: CAPTIONS + 4 },
    ...parts,
  );
}

/**
 * @param {string[]} headings labels
 * @param {string[][]} rows
 */
function asTable(headings, rows) {
  return h(
    "details",
    { class: "as-table" },
    h("summary", {}, label("as-table")),
    table(headings, rows),
  );
}
