//! The streak and the days of the calendar, which Home, the daily screen and a result all show.

use jiff::ToSpan;
use jiff::civil::Date;
use serde::Serialize;

use crate::context::Context;
use crate::round::{Category, Place};
use crate::views::Tile;
use crate::wording::say;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct StreakView {
    pub days: usize,
    pub longest: usize,
    /// This week, from Monday.
    pub week: Vec<Day>,
    /// What today's puzzle would do for the streak, or when the next one comes.
    pub remark: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Day {
    pub date: String,
    /// From 0 for Monday.
    pub weekday: i8,
    pub place: Place,
    pub state: DayState,
    pub is_helped: bool,
    pub is_today: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum DayState {
    Closed,
    Open,
    Begun,
    Solved,
    SolvedLate,
}

impl StreakView {
    pub(crate) fn new(context: &Context) -> Self {
        let (today, language) = (context.today(), context.language());
        let progress = context.profile().progress();
        let (days, longest) = (progress.streak(today), progress.longest_streak());
        let monday = today.saturating_sub(today.weekday().to_monday_zero_offset().days());
        let remark = if progress.days.contains_key(&today) {
            say!(language, "next-daily", hours = 24 - context.clock.local().hour())
        } else if days > 0 {
            say!(language, "streak-keep")
        } else if longest > 0 {
            say!(language, "streak-again")
        } else {
            say!(language, "streak-start")
        };
        Self { days, longest, week: Day::series(monday, 7, context), remark }
    }
}

impl Day {
    pub(crate) fn series(first: Date, count: usize, context: &Context) -> Vec<Self> {
        first.series(1.day()).take(count).map(|date| Self::new(date, context)).collect()
    }

    fn new(date: Date, context: &Context) -> Self {
        let (place, solved) = (Place::Daily(date), context.profile().progress().days.get(&date));
        let is_begun = context.profile().slot(place).is_some_and(|slot| slot.round.has_begun());
        Self {
            date: date.to_string(),
            weekday: date.weekday().to_monday_zero_offset(),
            place,
            state: match solved {
                Some(day) if day.late => DayState::SolvedLate,
                Some(_) => DayState::Solved,
                None if is_begun => DayState::Begun,
                None if context.can_enter(place) => DayState::Open,
                None => DayState::Closed,
            },
            is_helped: solved.is_some_and(|day| day.hinted),
            is_today: date == context.today(),
        }
    }
}

pub(crate) fn today_tile(context: &Context) -> Tile {
    let solved = context.profile().progress().days.get(&context.today()).map(|day| {
        say!(context.language(), if day.hinted { "solved-with-help" } else { "solved" })
    });
    context.tile(Place::Daily(context.today()), Category::default().board, solved)
}
