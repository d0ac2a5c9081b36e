//! Whether a puzzle from outside could have been dealt at a level.

use crate::rules::{Level, Puzzle};
use crate::solver::internals::{Limits, Outcome, Solver};

impl Puzzle {
    /// Whether this could be a round of `level`: its start at Challenge, and otherwise its target,
    /// its number of marbles and a solution. The chance of winning is too slow to check here.
    pub fn suits(self, level: Level) -> bool {
        let Self { board, start, target } = self;
        let Some(band) = board.band(level) else { return self == Self::challenge(board) };
        target == board.target(level)
            && band.marbles.contains(&start.count())
            && start.0 & !board.full().0 == 0
            && Solver::new(board, Limits::none()).solve(start, target) != Ok(Outcome::Lost)
    }
}
