//! A starting position and its goal.

use super::board::Board;
use super::level::Level;
use super::position::{Hole, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

    pub fn has_a_jump(self) -> bool {
        self.board.legal_jumps(self.start).next().is_some()
    }

    /// Whether `position` is the perfect finish.
    pub fn is_solved_by(&self, position: Position) -> bool {
        position.last_marble().is_some_and(|last| self.target.is_none_or(|hole| hole == last))
    }
}
