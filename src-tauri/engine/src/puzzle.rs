//! A starting position and its goal.

use crate::workshop::{Limits, Outcome, Solver};
use crate::{Board, Hole, Level, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub board: &'static Board,
    pub start: Position,
    /// Where the last marble should end. With none, anywhere will do.
    pub target: Option<Hole>,
}

impl Puzzle {
    pub fn challenge(board: &'static Board) -> Self {
        Self::at_level(board, Level::Challenge, board.start())
    }

    /// `start`, with the target that `level` has on this board.
    pub fn at_level(board: &'static Board, level: Level, start: Position) -> Self {
        Self { board, start, target: board.target(level) }
    }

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

    pub fn has_a_jump(self) -> bool {
        self.board.legal_jumps(self.start).next().is_some()
    }

    /// Whether `position` is the perfect finish.
    pub fn is_solved_by(&self, position: Position) -> bool {
        position.last_marble().is_some_and(|last| self.target.is_none_or(|hole| hole == last))
    }
}
