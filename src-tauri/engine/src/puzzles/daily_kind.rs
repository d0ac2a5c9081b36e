//! The daily puzzles from 25 January 2027 on, when each weekday has a kind of its own. They
//! must never change, so neither may the recipes.

use std::ops::RangeInclusive;

use super::drawings::DRAWINGS;
use super::random::Random;
use super::random_shape::random_shape;
use super::recipe::Recipe;
use crate::board_data::Lattice::{self, Diagonal, Square, Triangular};
use crate::rules::Puzzle;

/// A row for each week, with the attempt that `make_dailies` kept for each day. Judging attempts
/// is too slow to do here, and only the tool knows every earlier day's puzzle.
const ATTEMPTS: &str = include_str!("../../data/dailies.tsv");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyKind {
    Gentle,
    Shape,
    Diagonals,
    Star,
    Picture,
    Sweep,
    Large,
}

impl DailyKind {
    /// From Monday to Sunday.
    pub const ALL: [Self; 7] = [
        Self::Gentle,
        Self::Shape,
        Self::Diagonals,
        Self::Star,
        Self::Picture,
        Self::Sweep,
        Self::Large,
    ];
    /// Monday 25 January 2027, counted from 1 January 1970.
    pub const FIRST_DAY: i32 = 20_843;
    /// The fewest jumps in the last move of a Saturday that is solved in par.
    pub const SWEEP_JUMPS: u32 = 5;

    pub fn of(day: i32) -> Option<Self> {
        (day >= Self::FIRST_DAY).then(|| Self::ALL[((day - Self::FIRST_DAY) % 7) as usize])
    }

    pub fn name(self) -> &'static str {
        ["gentle", "shape", "diagonals", "star", "picture", "sweep", "large"][self as usize]
    }

    /// One try at the puzzle of a week, counted from 0, for `make_dailies` to judge.
    #[doc(hidden)]
    pub fn attempt(self, week: u32, attempt: u32) -> Option<Puzzle> {
        let (recipe, mut random) = self.recipe(week, attempt);
        recipe.deal(&mut random)
    }

    /// The puzzle of `day`, which must be of this kind.
    pub(super) fn puzzle(self, day: i32) -> Puzzle {
        let (week, attempt) = self.kept_attempt(day);
        self.attempt(week, attempt).expect("an attempt that was kept")
    }

    /// False for nearly every day whose puzzle is another, and quicker than dealing it.
    pub(super) fn could_deal(self, day: i32, puzzle: Puzzle) -> bool {
        self.jumps().contains(&puzzle.start.count().saturating_sub(puzzle.goal.marbles())) && {
            let (week, attempt) = self.kept_attempt(day);
            self.recipe(week, attempt).0.shape == puzzle.shape
        }
    }

    /// After the table's last week it starts again.
    fn kept_attempt(self, day: i32) -> (u32, u32) {
        let week = ((day - Self::FIRST_DAY) / 7) as usize % ATTEMPTS.lines().count();
        let cell = ATTEMPTS.lines().nth(week).and_then(|row| row.split('\t').nth(self as usize));
        (week as u32, cell.and_then(|it| it.parse().ok()).expect("a row that `make_dailies` wrote"))
    }

    /// The length of a solution. More lines give more positions, and so a slower search for par.
    fn jumps(self) -> RangeInclusive<u32> {
        match self {
            Self::Gentle => 7..=9,
            Self::Shape => 10..=14,
            Self::Diagonals => 8..=10,
            Self::Star => 10..=12,
            Self::Picture => 5..=8,
            Self::Sweep => 10..=13,
            Self::Large => 14..=17,
        }
    }

    fn recipe(self, week: u32, attempt: u32) -> (Recipe, Random) {
        let mut random = Random::new(u64::from(attempt) << 32 | u64::from(week * 7 + self as u32));
        let jumps = random.within(self.jumps());
        let mut on_new_shape = |lattice: Lattice, sides: &[u32], holes| {
            Recipe::new(random_shape(lattice, sides, holes, &mut random), jumps + 1)
        };
        let recipe = match self {
            Self::Gentle => on_new_shape(Square, &[1, 1, 2, 4], 17..=25),
            Self::Diagonals => on_new_shape(Diagonal, &[1, 2, 4], 17..=27),
            Self::Star => on_new_shape(Triangular, &[3, 6, 6], 22..=37),
            Self::Sweep => {
                Recipe { sweep: Self::SWEEP_JUMPS + 1, ..on_new_shape(Square, &[1, 2, 4], 25..=35) }
            }
            Self::Large => on_new_shape(Square, &[1, 2, 4, 4], 40..=53),
            Self::Shape | Self::Picture => {
                let drawings =
                    DRAWINGS.iter().filter(|it| it.finish.is_empty() == (self == Self::Shape));
                let drawing = random.pick(&drawings.collect::<Vec<_>>());
                let marbles = drawing.finish.count().max(1) + jumps;
                Recipe { finish: drawing.finish, ..Recipe::new(drawing.shape, marbles) }
            }
        };
        (recipe, random)
    }
}
