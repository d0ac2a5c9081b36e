//! A shape, the marbles at the start, and a goal.

use super::board::Board;
use super::goal::Goal;
use super::level::Level;
use super::position::Position;
use super::shape::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Puzzle {
    pub shape: Shape,
    pub start: Position,
    pub goal: Goal,
}

impl Puzzle {
    pub fn challenge(board: &Board) -> Self {
        Self::at_level(board, Level::Challenge, board.start())
    }

    /// `start`, with the goal that `level` has on this board.
    pub fn at_level(board: &Board, level: Level, start: Position) -> Self {
        Self { shape: board.shape(), start, goal: board.goal(level) }
    }

    /// To leave one marble of `start`, in any hole.
    pub fn anywhere(shape: Shape, start: Position) -> Self {
        Self { shape, start, goal: Goal::Anywhere }
    }

    /// The named board that it is on, if its shape is one.
    pub fn board(&self) -> Option<&'static Board> {
        Board::with_shape(&self.shape)
    }

    pub fn is_challenge(&self) -> bool {
        self.board().is_some_and(|board| *self == Self::challenge(board))
    }

    /// Whether there is anything to play. A pattern needs more marbles than it has holes.
    pub fn has_a_jump(&self) -> bool {
        self.start.count() > self.goal.marbles()
            && self.shape.legal_jumps(self.start).next().is_some()
    }
}
