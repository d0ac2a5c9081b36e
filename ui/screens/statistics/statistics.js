/** What the player has played, one subject at a time. */

import { pill } from "../../app/buttons.js";
import { confirmThen } from "../../app/dialog.js";
import { intend } from "../../app/game.js";
import { goTo, opening, turnTo } from "../../app/navigation.js";
import { card, figures, link, segments, sheet } from "../../app/sheet.js";
import { duration, number, percent } from "../../app/words.js";
import { h } from "../../base/dom.js";
import { marblesChart, trendChart } from "./charts.js";
import { group, history, ranking } from "./lists.js";

/** @import { LevelView, StatisticsView } from "#game" */

export function mount() {
  return sheet("statistics", (statistics) => {
    const { subject, level, counts, pages } = statistics;
    const hasRounds = level && level.figures.rounds > 0;
    return [
      subjects(statistics),
      level
        ? summary(level)
        : figures(Object.fromEntries(counts.map(([name, count]) => [name, number(count)]))),
      level && (hasRounds ? charts(level) : invitation(subject)),
      level?.group && group(level.group),
      pages > 0 && history(statistics, (page) => show(subject, page)),
      link("friends", "friends", opening("friends", { name: "friends" })),
      hasRounds && resetButton(level),
    ];
  });
}

/** @param {string} subject */
function show(subject, page = 0) {
  return turnTo({ name: "statistics", subject, page });
}

/** @param {StatisticsView} statistics */
function subjects({ subject: open, subjects }) {
  if (subjects.length === 1) return h("h2", { class: "subject" }, subjects[0]?.[1]);
  return segments(
    "statistics",
    subjects.map(([subject, text]) => ({
      text,
      isChosen: subject === open,
      "data-subject": subject,
      onclick: () => show(subject),
    })),
  );
}

/**
 * A figure that has no value yet is left out.
 * @param {LevelView} level
 */
function summary({ figures: own, successRate }) {
  return figures({
    rounds: number(own.rounds),
    wins: number(own.wins),
    ...(own.rounds > 0 && { success: percent(successRate) }),
    ...(own.wins > 0 && {
      perfects: number(own.perfects),
      run: number(own.run),
      "longest-run": number(own.longestRun),
    }),
    ...(own.rounds > 0 && { "fewest-marbles": number(own.fewestMarbles) }),
    ...(own.fewestMoves !== null && { "fewest-moves": number(own.fewestMoves) }),
    ...(own.bestMillis !== null && { "best-time": duration(own.bestMillis) }),
  });
}

/** @param {LevelView} level */
function charts(level) {
  const isSeries = level.figures.rounds > 1;
  return [
    isSeries && trendChart(level),
    isSeries && marblesChart(level),
    isSeries && level.ranking.length > 0 && card("ranking", ranking(level.ranking)),
  ];
}

/** @param {string} place */
function invitation(place) {
  const play = pill("play", { class: "pill primary", onclick: () => goTo(place) });
  return card("no-rounds", play);
}

/** @param {LevelView} level */
function resetButton({ resetQuestion }) {
  const reset = () => intend({ screen: "statistics", type: "reset" });
  const onclick = () => confirmThen(resetQuestion, "reset-confirm", reset);
  return pill("reset", { class: "pill danger", onclick });
}
