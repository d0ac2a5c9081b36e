/** The statistics of one board and level. */

import { pill } from "../../app/buttons.js";
import { confirmThen } from "../../app/dialog.js";
import { intend } from "../../app/game.js";
import { goTo, turnTo } from "../../app/navigation.js";
import { aside, boardMenu, card, figures, segments, sheet } from "../../app/sheet.js";
import { duration, label, number, percent } from "../../app/words.js";
import { marblesChart, trendChart } from "./charts.js";
import { group, history, ranking } from "./lists.js";

/** @import { StatisticsView } from "#game" */

const LEVELS = ["easy", "standard", "challenge"];

export function mount() {
  return sheet("statistics", (statistics) => {
    const { board, level } = statistics;
    const category = `${board}/${level}`;
    /** @type {(category: string, page?: number) => unknown} */
    const show = (category, page = 0) => turnTo({ name: "statistics", category, page });
    const reset = () =>
      confirmThen(statistics.resetQuestion, "reset-confirm", () =>
        intend({ screen: "statistics", type: "reset" }),
      );
    const levels = LEVELS.map((name) => ({
      text: label(`level-${name}`),
      isChosen: name === level,
      "data-level": name,
      onclick: () => show(`${board}/${name}`),
    }));
    const hasRounds = statistics.figures.rounds > 0;
    return [
      boardMenu(board, (name) => show(`${name}/${level}`)),
      segments("level", levels),
      summary(statistics),
      hasRounds
        ? [
            trendChart(statistics),
            marblesChart(statistics),
            card("ranking", ranking(statistics.ranking)),
          ]
        : card(
            "no-rounds",
            aside("no-rounds-about"),
            pill("play-here", {
              class: "pill primary",
              onclick: () => goTo(category),
            }),
          ),
      statistics.group && group(statistics.group),
      hasRounds && history(statistics, (page) => show(category, page)),

      hasRounds && pill("reset", { class: "pill danger", onclick: reset }),
    ];
  });
}

/** @param {StatisticsView} statistics */
function summary({ figures: own, successRate }) {
  const values = {
    rounds: number(own.rounds),
    wins: number(own.wins),
    success: percent(successRate),
    ...(own.rounds > 0 && {
      perfects: number(own.perfects),
      run: number(own.run),
      "longest-run": number(own.longestRun),
      "fewest-marbles": number(own.fewestMarbles),
      "fewest-moves": number(own.fewestMoves),
      "best-time": duration(own.bestMillis),
    }),
  };
  return figures(values);
}
