/** The statistics of one board and level. */

import { h } from "../app/dom.js";
import { intend } from "../app/game.js";
import { open, playWith, turnTo } from "../app/navigation.js";
import {
  aside,
  boardMenu,
  button,
  card,
  confirmThen,
  link,
  segments,
  sheet,
} from "../app/sheet.js";
import { duration, label, number, percent } from "../app/words.js";
import { marblesChart, trendChart } from "./charts.js";
import { group, history, ranking } from "./lists.js";

/** @import { StatisticsView } from "#game" */

const LEVELS = ["easy", "standard", "challenge"];

export function mount() {
  return sheet("statistics", (statistics) => {
    const { board, level, figures } = statistics;
    const category = `${board}/${level}`;
    /** @type {(category: string, page?: number) => unknown} */
    const show = (category, page = 0) => turnTo({ name: "statistics", category, page });
    const reset = () =>
      confirmThen(statistics.resetQuestion, "reset-confirm", () =>
        intend({ type: "reset-statistics", category }),
      );
    const levels = LEVELS.map((name) => ({
      text: label(`level-${name}`),
      isChosen: name === level,
      "data-level": name,
      onclick: () => show(`${board}/${name}`),
    }));
    const hasRounds = figures.rounds > 0;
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
            button("play-here", {
              class: "pill primary",
              onclick: () => playWith({ type: "choose", category }),
            }),
          ),
      statistics.group && group(statistics.group),
      hasRounds && history(statistics, (page) => show(category, page)),
      link("share", "transfer", {
        "data-action": "transfer",
        onclick: (event) => open({ name: "transfer" }, event),
      }),
      hasRounds && button("reset", { class: "pill danger", onclick: reset }),
    ];
  });
}

/** @param {StatisticsView} statistics */
function summary({ figures, successRate }) {
  const values = {
    rounds: number(figures.rounds),
    wins: number(figures.wins),
    success: percent(successRate),
    ...(figures.rounds > 0 && {
      perfects: number(figures.perfects),
      run: number(figures.run),
      "longest-run": number(figures.longestRun),
      "fewest-marbles": number(figures.fewestMarbles),
      "fewest-moves": number(figures.fewestMoves),
      "best-time": duration(figures.bestMillis),
    }),
  };
  const figure = (/** @type {[string, string]} */ [name, value]) =>
    h("div", {}, h("dt", {}, label(`stat-${name}`)), h("dd", { "data-stat": name }, value));
  return h("dl", { class: "card figures" }, Object.entries(values).map(figure));
}
