//! Whether a puzzle from outside could have been dealt at a level.

use crate::rules::{Level, Puzzle};
use crate::solver::internals::{Limits, Solver};

impl Puzzle {
    /// Whether this could be a round of `level`: its start at Challenge, and otherwise its target,
    /// its number of marbles and a solution. The chance of winning is too slow to check here.
    pub fn suits(self, level: Level) -> bool {
        let (Self { shape, start, goal }, Some(board)) = (self, self.board()) else { return false };
        let Some(band) = board.band(level) else { return self.is_challenge() };
        goal == board.goal(level)
            && band.marbles.contains(&start.count())
            && (start - shape.full()).is_empty()
            && !Solver::new(&shape, Limits::none()).is_lost(start, goal)
    }
}
