//! A puzzle for each date, the same everywhere and in every release.

use super::deal::deal_within;
use crate::board_data::Band;
use crate::rules::{Board, Level, Puzzle};

/// From Monday to Sunday. Each day's best chance is the worst of the day before.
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

/// The puzzle of `day`, counted from 1 January 1970.
pub fn daily(day: i32) -> Puzzle {
    let (name, band) = &WEEK[(i64::from(day) + FIRST_WEEKDAY).rem_euclid(7) as usize];
    let board = Board::named(name).expect("a known board");
    deal_within(band, board, board.target(Level::Challenge), day.cast_unsigned().into(), &[])
}
