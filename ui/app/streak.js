/** The streak and this week's days. */

import { h } from "../base/dom.js";
import { icon } from "./icons.js";
import { starsName } from "./stars.js";
import { day, label, number } from "./words.js";

/** @import { Day, StreakView } from "#game" */

/** @param {number} days */
export function streakCount(days) {
  return h(
    "p",
    { class: "streak-count", "data-is-alive": days > 0 },
    h("span", { role: "img", "aria-label": label("stat-streak") }, icon("streak")),
    h("strong", { "data-stat": "streak" }, number(days)),
  );
}

/** @param {StreakView} streak */
export function streakStrip({ days, week }) {
  const list = h("ol", { class: "week", "aria-label": label("this-week") }, week.map(weekDay));
  return h("div", { class: "streak" }, streakCount(days), list);
}

/** @param {Day} shown */
export function dayName({ date, state, stars, tries }) {
  const words = [day(date), label(`day-${state}`), stars.count > 0 && starsName(stars), tries?.[1]];
  return words.filter(Boolean).join(", ");
}

/** @param {Day} shown */
function weekDay(shown) {
  const attributes = {
    class: "day",
    role: "img",
    "aria-label": dayName(shown),
    "data-state": shown.state,
    "aria-current": shown.isToday && "date",
  };
  return h("li", {}, h("span", attributes, day(shown.date, { weekday: "narrow" })));
}
