//! A line of play.

use super::board::Board;
use super::jump::{Jump, Refusal};
use super::position::{Hole, Position};
use super::puzzle::Puzzle;

/// A puzzle and the jumps played from its start. Only legal jumps get in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    puzzle: Puzzle,
    jumps: Vec<Jump>,
    position: Position,
}

impl Line {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, jumps: Vec::new(), position: puzzle.start }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    pub fn board(&self) -> &'static Board {
        self.puzzle.board
    }

    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn jump(&mut self, from: Hole, to: Hole) -> Result<Jump, Refusal> {
        let jump = self.board().check(self.position, from, to)?;
        self.position = jump.flip(self.position);
        self.jumps.push(jump);
        Ok(jump)
    }

    /// Takes back the last jump, if there is one.
    pub fn undo(&mut self) -> Option<Jump> {
        let jump = self.jumps.pop()?;
        self.position = jump.flip(self.position);
        Some(jump)
    }

    /// The line as it stood after its first `jumps` jumps.
    #[must_use]
    pub fn up_to(&self, jumps: usize) -> Self {
        let mut line = self.clone();
        while line.jumps.len() > jumps {
            line.undo();
        }
        line
    }

    /// The moves: runs of consecutive jumps by one marble.
    pub fn moves(&self) -> impl Iterator<Item = &[Jump]> {
        self.jumps.chunk_by(|jump, next| jump.to == next.from)
    }

    pub fn legal_jumps(&self) -> impl Iterator<Item = Jump> + use<> {
        self.board().legal_jumps(self.position)
    }

    /// Whether no jump is left, however many marbles are.
    pub fn is_over(&self) -> bool {
        self.legal_jumps().next().is_none()
    }

    pub fn is_perfect(&self) -> bool {
        self.puzzle.is_solved_by(self.position)
    }
}
