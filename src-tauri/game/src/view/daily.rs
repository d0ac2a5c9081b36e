//! Today's puzzle, and the calendar.

use jiff::ToSpan;
use jiff::civil::Date;
use serde::Serialize;
use ts_rs::TS;

use super::tile::Tile;
use crate::Game;
use crate::place::Place;
use crate::wording::say;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DailyView {
    today: Tile,
    run: usize,
    solved: usize,
    months_back: u16,
    days: Vec<Day>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Day {
    date: String,
    /// From 0 for Monday.
    weekday: i8,
    place: String,
    state: DayState,
    is_hinted: bool,
    is_today: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
enum DayState {
    Closed,
    Open,
    Begun,
    Solved,
    SolvedLate,
}

impl DailyView {
    pub fn new(game: &Game, months_back: u16) -> Self {
        let (today, progress) = (game.today(), &game.profile.progress);
        let solved = progress.days.get(&today).map(|day| {
            say!(game.language(), if day.hinted { "solved-with-help" } else { "solved" })
        });
        let (place, is_solved) = (Place::Daily(today), solved.is_some());
        let puzzle = game.profile.tables[&place].round.puzzle();
        let first = today.saturating_sub(i32::from(months_back).months()).first_of_month();
        let dates = first.series(1.day()).take(first.days_in_month() as usize);
        Self {
            today: Tile::new(game, place, puzzle, solved).solved_if(is_solved),
            run: progress.run(today),
            solved: progress.days.len(),
            months_back,
            days: dates.map(|date| Day::new(game, date)).collect(),
        }
    }
}

impl Day {
    fn new(game: &Game, date: Date) -> Self {
        let (place, solved) = (Place::Daily(date), game.profile.progress.days.get(&date));
        let is_begun = game.profile.tables.get(&place).is_some_and(|table| table.round.has_begun());
        Self {
            date: date.to_string(),
            weekday: date.weekday().to_monday_zero_offset(),
            place: place.to_string(),
            state: match solved {
                Some(day) if day.late => DayState::SolvedLate,
                Some(_) => DayState::Solved,
                None if is_begun => DayState::Begun,
                None if game.is_open(place) => DayState::Open,
                None => DayState::Closed,
            },
            is_hinted: solved.is_some_and(|day| day.hinted),
            is_today: date == game.today(),
        }
    }
}
