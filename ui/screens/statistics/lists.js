/** Rankings, the group's standings and the history. */

import { pill, warnOfHelp } from "../../app/buttons.js";
import { opening } from "../../app/navigation.js";
import { aside, card, turning } from "../../app/sheet.js";
import { date, duration, label, number, percent } from "../../app/words.js";
import { h } from "../../base/dom.js";

/** @import { GroupView, Row, Standing, StatisticsView } from "#game" */

/**
 * @param {string[]} headings labels
 * @param {string[][]} rows each headed by its first cell
 */
export function table(headings, rows) {
  const row = (/** @type {string[]} */ [first, ...rest]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, first),
      rest.map((cell) => h("td", {}, cell)),
    );
  const head = h(
    "tr",
    {},
    headings.map((id) => h("th", { scope: "col" }, label(id))),
  );
  return h("table", {}, h("thead", {}, head), h("tbody", {}, rows.map(row)));
}

/**
 * @param {Row[]} rows
 * @param {(row: Row) => string} [title]
 */
export function ranking(rows, title = (row) => row.title) {
  if (rows.length === 0) return aside("ranking-empty");
  const entry = (/** @type {Row} */ row, /** @type {number} */ index) =>
    h(
      "li",
      { class: "row" },
      h("span", { class: "rank" }, number(index + 1)),
      describe(title(row), row),
    );
  return h("ol", { class: "rows" }, rows.map(entry));
}

/** @param {GroupView} view */
export function group({ together, players, ranking: best }) {
  /** @type {(name: string, standing: Standing) => string[]} */
  const cells = (name, { figures, successRate }) => [
    name,
    number(figures.rounds),
    percent(successRate),
    duration(figures.bestMillis),
  ];
  const nameOf = (/** @type {Row | Standing} */ { player }) => player ?? label("you");
  const rows = [
    ...players.map((standing) => cells(nameOf(standing), standing)),
    cells(label("group-together"), together),
  ];
  return card(
    "group",
    h(
      "div",
      { class: "standings" },
      table(["player", "stat-rounds", "stat-success", "stat-best-time"], rows),
    ),
    aside("group-about"),
    h("h3", {}, label("group-ranking")),
    ranking(best, nameOf),
  );
}

/**
 * @param {StatisticsView} statistics
 * @param {(page: number) => unknown} turn
 */
export function history({ history: rows, page, pages }, turn) {
  const entry = (/** @type {Row} */ row) =>
    h(
      "li",
      {},
      h(
        "details",
        {},
        h("summary", { class: "row" }, describe(row.title, row)),
        h("p", { class: "aside" }, row.jumps),
        warnOfHelp(
          row.reviewCountsAsHelp,
          pill("review", {
            id: `review-${row.key}`,
            ...opening("review", {
              name: "review",
              source: { type: "result", key: row.key },
              solution: false,
            }),
          }),
        ),
      ),
    );
  const pager = [
    pill("newer", turning(page > 0 && (() => turn(page - 1)))),
    pill("older", turning(page + 1 < pages && (() => turn(page + 1)))),
  ];
  return card(
    "history",
    h("ol", { class: "rows history" }, rows.map(entry)),
    pages > 1 && h("div", { class: "buttons" }, pager),
  );
}

/**
 * @param {string} title
 * @param {Row} row
 */
function describe(title, { moves, isHelped, ended, millis }) {
  const details = [date(ended), moves, isHelped && label("with-help")].filter(Boolean).join(" · ");
  return [
    h("span", { class: "what" }, h("strong", {}, title), " ", h("small", {}, details)),
    " ",
    h("span", { class: "time" }, duration(millis)),
  ];
}
