//! A puzzle for each date, the same everywhere and in every release.

use super::daily_kind::DailyKind;
use super::deal::{candidates, deal_within};
use crate::board_data::Band;
use crate::rules::{Board, Level, Puzzle};

/// From Monday to Sunday, before [`DailyKind::FIRST_DAY`]. Each day's best chance is the worst of
/// the day before.
static WEEK: [(&str, Band); 7] = [
    ("english", Band { marbles: 7..=9, chance: 0.05..=1.0 }),
    ("french", Band { marbles: 9..=10, chance: 0.02..=0.05 }),
    ("english", Band { marbles: 11..=12, chance: 0.007..=0.02 }),
    ("french", Band { marbles: 12..=13, chance: 0.002..=0.007 }),
    ("english", Band { marbles: 13..=14, chance: 0.0007..=0.002 }),
    ("french", Band { marbles: 15..=15, chance: 0.0002..=0.0007 }),
    ("english", Band { marbles: 16..=16, chance: 0.0..=0.0002 }),
];

/// Day 0 was a Thursday.
const FIRST_WEEKDAY: i64 = 3;

/// How many starts a day's deal may try before it keeps one. Over 2,000 days the most was 119.
const MOST_CANDIDATES: usize = 200;

/// The puzzle of `day`, counted from 1 January 1970.
pub fn daily(day: i32) -> Puzzle {
    if let Some(kind) = DailyKind::of(day) {
        return kind.puzzle(day);
    }
    let (board, band) = board_and_band(day);
    deal_within(band, board, board.goal(Level::Challenge), seed_of(day), &[])
}

/// The first of `days` whose puzzle is `puzzle`. It deals only the days that could be.
pub fn find_daily(puzzle: Puzzle, mut days: impl Iterator<Item = i32>) -> Option<i32> {
    days.find(|&day| {
        if let Some(kind) = DailyKind::of(day) {
            return kind.could_deal(day, puzzle) && kind.puzzle(day) == puzzle;
        }
        let (board, band) = board_and_band(day);
        let goal = board.goal(Level::Challenge);
        (puzzle.shape, puzzle.goal) == (board.shape(), goal)
            && band.marbles.contains(&puzzle.start.count())
            && candidates(band, board, goal, seed_of(day))
                .take(MOST_CANDIDATES)
                .any(|it| it == puzzle.start)
            && daily(day) == puzzle
    })
}

fn board_and_band(day: i32) -> (&'static Board, &'static Band) {
    let (name, band) = &WEEK[(i64::from(day) + FIRST_WEEKDAY).rem_euclid(7) as usize];
    (Board::named(name).expect("a known board"), band)
}

fn seed_of(day: i32) -> u64 {
    day.cast_unsigned().into()
}
