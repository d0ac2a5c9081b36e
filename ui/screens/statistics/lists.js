/** Rankings, the group's standings and the history. */

import { icon } from "../../app/icons.js";
import { opening } from "../../app/navigation.js";
import { aside, card, pagePager } from "../../app/sheet.js";
import { starRow } from "../../app/stars.js";
import { date, day, duration, label, number, percent } from "../../app/words.js";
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
 * @param {(row: Row) => string} [title] for a list that has friends' rounds, which do not open
 */
export function ranking(rows, title) {
  const entry = (/** @type {Row} */ row, /** @type {number} */ index) => {
    const rank = h("span", { class: "rank" }, number(index + 1));
    return title
      ? h(
          "li",
          { class: "row", "data-friend": row.player !== null },
          rank,
          describe(title(row), row),
        )
      : h("li", {}, watchButton(`best-${index}`, row, rank));
  };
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
    ...(players.length > 1 ? [cells(label("group-together"), together)] : []),
  ];
  return card(
    "group",
    h(
      "div",
      { class: "standings" },
      table(["player", "stat-rounds", "stat-success", "stat-best-time"], rows),
    ),
    aside("group-about"),
    best.length > 0 && [h("h3", {}, label("group-ranking")), ranking(best, nameOf)],
  );
}

/**
 * @param {StatisticsView} statistics
 * @param {(page: number) => unknown} turn
 */
export function history({ history: rows, page, pages }, turn) {
  const entry = (/** @type {Row} */ row) => h("li", {}, watchButton(`review-${row.key}`, row));
  return card(
    "history",
    h("ol", { class: "rows history" }, rows.map(entry)),
    pagePager(page, pages, turn),
  );
}

/**
 * @param {string} id
 * @param {Row} row
 * @param {HTMLElement} [rank]
 */
function watchButton(id, row, rank) {
  const source = /** @type {const} */ ({ type: "result", key: row.key });
  const review = opening("review", { name: "review", source });
  const title = row.date ? day(row.date, { dateStyle: "medium" }) : row.title;
  return h("button", { class: "row", id, ...review }, rank, describe(title, row), icon("forward"));
}

/**
 * @param {string} title
 * @param {Row} row
 */
function describe(title, { date: daily, ended, stars, detail, isHelped, millis }) {
  const details = [!daily && ended && date(ended), detail, isHelped && label("with-help")];
  const small = h("small", {}, details.filter(Boolean).join(" · "));
  return [
    h("span", { class: "what" }, h("strong", {}, title), " ", small),
    " ",
    stars && starRow(stars),
    h("span", { class: "time" }, duration(millis)),
  ];
}
