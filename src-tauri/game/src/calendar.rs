//! The streak and the days of the calendar, which Home, the daily screen and a result all show.

use jiff::ToSpan;
use jiff::civil::Date;
use serde::Serialize;

use crate::context::Context;
use crate::profile::{STREAK_MARKS, Stars};
use crate::round::Place;
use crate::wording::say;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct StreakView {
    pub days: usize,
    pub longest: usize,
    /// The marked lengths that a streak has reached, in words.
    pub marks: Vec<String>,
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
    pub stars: Stars,
    /// How many tries it took to solve, if that is known, and the same in words.
    pub tries: Option<(u32, String)>,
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
        let progress = &context.profile().progress;
        let (days, longest) = (progress.streak(today), progress.longest_streak());
        let monday = today.saturating_sub(today.weekday().to_monday_zero_offset().days());
        let remark = if day_to_make_up(context).is_some() {
            say!(language, "streak-make-up")
        } else if progress.is_solved(Place::Daily(today)) {
            say!(language, "next-daily", hours = 24 - context.clock.local().hour())
        } else if days > 0 {
            say!(language, "streak-keep")
        } else {
            say!(language, "streak-start")
        };
        let reached = STREAK_MARKS.into_iter().filter(|&mark| mark <= longest);
        let marks = reached.map(|days| say!(language, "streak-mark", days = days)).collect();
        Self { days, longest, marks, week: Day::series(monday, 7, context), remark }
    }
}

impl Day {
    pub(crate) fn series(first: Date, count: usize, context: &Context) -> Vec<Self> {
        first.series(1.day()).take(count).map(|date| Self::new(date, context)).collect()
    }

    fn new(date: Date, context: &Context) -> Self {
        let place = Place::Daily(date);
        let solved = context.profile().progress.best(place).filter(|best| best.stars.count > 0);
        let in_words = |count: u32| (count, say!(context.language(), "fact-tries", count = count));
        let is_begun = context.profile().progress.best(place).is_some()
            || context.profile().slot(place).is_some_and(|slot| slot.round.has_begun());
        Self {
            date: date.to_string(),
            weekday: date.weekday().to_monday_zero_offset(),
            place,
            state: match solved {
                Some(best) if best.is_in_time => DayState::Solved,
                Some(_) => DayState::SolvedLate,
                None if is_begun => DayState::Begun,
                None if context.can_enter(place) => DayState::Open,
                None => DayState::Closed,
            },
            stars: solved.map(|best| best.stars).unwrap_or_default(),
            tries: solved.and_then(|best| best.tries_to_win).map(in_words),
            is_today: date == context.today(),
        }
    }
}

/// Yesterday's puzzle, while solving it would still count for the streak.
pub(crate) fn yesterday(context: &Context) -> Option<Place> {
    let date = context.today().yesterday().ok()?;
    (!context.profile().progress.counts_for_streak(date)).then_some(Place::Daily(date))
}

/// The same, if a streak would end without it.
pub(crate) fn day_to_make_up(context: &Context) -> Option<Place> {
    let day_before = context.today().saturating_sub(2.days());
    yesterday(context).filter(|_| context.profile().progress.counts_for_streak(day_before))
}
