/** The statistics at a glance. Each board and level leads to its own page. */

import { opening } from "../../app/navigation.js";
import { aside, card, figures, link, sheet } from "../../app/sheet.js";
import { outOf } from "../../app/stars.js";
import { label, number, percent } from "../../app/words.js";
import { h } from "../../base/dom.js";

/** @import { CategorySummary, OverviewView } from "#game" */

const LEVELS = ["easy", "standard", "challenge"];

export function mount() {
  return sheet(
    "overview",
    (overview) => [
      h(
        "div",
        { class: "column" },
        current(overview.current),
        puzzles(overview),
        link("share", "transfer", opening("transfer", { name: "transfer" })),
      ),
      boards(overview),
    ],
    "statistics",
  );
}

/** @param {CategorySummary} summary */
function current({ category, title, rounds, wins, successRate }) {
  return h(
    "section",
    { class: "card" },
    h("h2", {}, title),
    figures({ rounds: number(rounds), wins: number(wins), success: percent(successRate) }),
    link("stats", "details", opening("details", { name: "statistics", category, page: 0 })),
  );
}

/** @param {OverviewView} overview */
function puzzles({ streak, daysSolved, stars, lessons }) {
  return card(
    "puzzles-and-lessons",
    figures({
      streak: number(streak.days),
      "longest-streak": number(streak.longest),
      "days-solved": number(daysSolved),
    }),
    figures({ stars: outOf(stars.won, stars.all), lessons: outOf(lessons.completed, lessons.all) }),
  );
}

/** @param {OverviewView} overview */
function boards({ boards }) {
  const headings = LEVELS.map((level) => h("small", {}, label(`level-${level}`)));
  const rows = boards.map(([board, levels]) =>
    h(
      "div",
      { class: "levels" },
      h("span", {}, label(`board-${board}`)),
      h("div", {}, levels.map(cell)),
    ),
  );
  return card(
    "boards",
    aside("boards-about"),
    h("div", { class: "levels", "aria-hidden": "true" }, h("span"), h("div", {}, headings)),
    rows,
  );
}

/** @param {CategorySummary} summary */
function cell({ category, rounds, wins, successRate, spoken }) {
  return h(
    "button",
    {
      ...opening("category", { name: "statistics", category, page: 0 }),
      id: `statistics-${category}`,
      "data-is-played": rounds > 0,
      "--success": successRate ?? 0,
    },
    h("span", { "aria-hidden": "true" }, rounds > 0 ? outOf(wins, rounds) : "–"),
    h("span", { class: "only-spoken" }, spoken),
  );
}
