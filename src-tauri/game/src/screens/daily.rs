//! Today's puzzle, and the calendar.

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::screen::{Never, Next, Screen};
use crate::context::Context;
use crate::rejection::Stop;
use crate::round::{Category, Place};
use crate::tasks::Task;
use crate::views::Tile;
use crate::wording::say;

pub struct Daily(DailyAddress);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DailyAddress {
    pub months_back: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DailyView {
    pub today: Tile,
    pub streak: usize,
    pub solved: usize,
    pub months_back: u16,
    pub days: Vec<Day>,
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

impl Screen for Daily {
    type Address = DailyAddress;
    type Intention = Never;
    type View = DailyView;

    fn open(address: DailyAddress, _: &mut Context) -> Result<Self, Stop> {
        Ok(Self(address))
    }

    fn handle(&mut self, never: Never, _: &mut Context) -> Result<Next, Stop> {
        match never {}
    }

    fn tasks(&self, context: &Context) -> Vec<Task> {
        context.first_deal_task(Place::Daily(context.today())).into_iter().collect()
    }

    fn view(&self, context: &Context) -> DailyView {
        let (today, progress) = (context.today(), context.profile().progress());
        let solved = progress.days.get(&today).map(|day| {
            say!(context.language(), if day.hinted { "solved-with-help" } else { "solved" })
        });
        let is_solved = solved.is_some();
        let first = today.saturating_sub(i32::from(self.0.months_back).months()).first_of_month();
        let dates = first.series(1.day()).take(first.days_in_month() as usize);
        DailyView {
            today: context
                .tile(Place::Daily(today), Category::default().board, solved)
                .solved_if(is_solved),
            streak: progress.streak(today),
            solved: progress.days.len(),
            months_back: self.0.months_back,
            days: dates.map(|date| Day::new(date, context)).collect(),
        }
    }
}

impl Day {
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
