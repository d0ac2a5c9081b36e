/** Today's puzzle, the streak, and a calendar of the days gone by. */

import { icon } from "../../app/icons.js";
import { goTo, turnTo } from "../../app/navigation.js";
import { figures, pager, sheet } from "../../app/sheet.js";
import { starRow } from "../../app/stars.js";
import { dayName } from "../../app/streak.js";
import { placeTile } from "../../app/tile.js";
import { day, label, number } from "../../app/words.js";
import { h } from "../../base/dom.js";

/** @import { DailyView, Day } from "#game" */

/** 1 January 2024 was a Monday. */
const WEEK = [1, 2, 3, 4, 5, 6, 7].map((date) => `2024-01-0${date}`);

export function mount() {
  return sheet("daily", (daily) => [standing(daily), calendar(daily)]);
}

/** @param {DailyView} daily */
function standing({ today, yesterday, needsYesterday, streak, solved }) {
  return h(
    "div",
    { class: "column" },
    placeTile(today, {
      title: label("today"),
      about: needsYesterday ? null : streak.remark,
      class: "tile wide stacked",
      "data-action": "today",
    }),
    yesterday &&
      placeTile(yesterday, {
        title: label("yesterday"),
        about: needsYesterday ? streak.remark : label("yesterday-about"),
        class: "tile wide stacked",
        "data-action": "yesterday",
      }),
    figures({
      streak: number(streak.days),
      "longest-streak": number(streak.longest),
      "days-solved": number(solved),
    }),
    streak.marks.length > 0 &&
      h(
        "ul",
        { class: "streak-marks" },
        streak.marks.map((mark) => h("li", {}, icon("streak"), mark)),
      ),
  );
}

/** @param {DailyView} daily */
function calendar({ days, monthsBack }) {
  /** @param {number} months */
  const turn = (months) => () => turnTo({ name: "daily", monthsBack: monthsBack + months });
  const month = day(days[0]?.date ?? "", { month: "long", year: "numeric" });
  const weekdays = WEEK.map((date) =>
    h("small", { "aria-hidden": "true" }, day(date, { weekday: "narrow" })),
  );
  const key = ["solved", "solved-late", "begun"].map((state) =>
    h("li", {}, h("span", { class: "day", "data-state": state }), label(`day-${state}`)),
  );
  return h(
    "section",
    { class: "card" },
    pager(month, "month", turn(1), monthsBack > 0 && turn(-1)),
    h("div", { class: "calendar" }, weekdays, days.map(dayButton)),
    h("ul", { class: "key", "aria-hidden": "true" }, key, h("li", {}, label("tries-key"))),
  );
}

/** @param {Day} shown */
function dayButton(shown) {
  const { date, weekday, place, state, stars, tries, isToday } = shown;
  return h(
    "button",
    {
      class: "date",
      "--column": weekday + 1,
      "data-place": place,
      "data-state": state,
      "aria-label": dayName(shown),
      disabled: state === "closed",
      onclick: () => goTo(place),
    },
    h(
      "span",
      { class: "day", "data-state": state, "aria-current": isToday && "date" },
      String(Number(date.slice(-2))),
    ),
    stars.count > 0 && starRow(stars, { "aria-hidden": "true" }),
    tries && h("small", { class: "tries", title: tries[1] }, `×${number(tries[0])}`),
  );
}
