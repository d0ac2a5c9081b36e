//! A line of play.

use super::goal::{Ending, Goal};
use super::jump::{Jump, Refusal};
use super::position::{Hole, Position};
use super::puzzle::Puzzle;
use super::shape::Shape;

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

    /// Plays `jumps` from the start, unless one is refused.
    pub fn of(puzzle: Puzzle, jumps: impl IntoIterator<Item = Jump>) -> Result<Self, Refusal> {
        let mut line = Self::new(puzzle);
        for Jump { from, to, .. } in jumps {
            line.jump(from, to)?;
        }
        Ok(line)
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    pub fn shape(&self) -> &Shape {
        &self.puzzle.shape
    }

    pub fn goal(&self) -> Goal {
        self.puzzle.goal
    }

    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn jump(&mut self, from: Hole, to: Hole) -> Result<Jump, Refusal> {
        let jump = self.shape().check(self.position, from, to)?;
        if self.position.count() <= self.goal().marbles() {
            return Err(Refusal::RoundOver);
        }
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

    /// The line with `jumps` played on from its end, as far as they are legal.
    #[must_use]
    pub fn then(&self, jumps: &[Jump]) -> Self {
        let mut line = self.clone();
        jumps.iter().try_for_each(|jump| line.jump(jump.from, jump.to).map(drop)).ok();
        line
    }

    /// The moves: runs of consecutive jumps by one marble.
    pub fn moves(&self) -> impl Iterator<Item = &[Jump]> {
        self.jumps.chunk_by(|jump, next| jump.to == next.from)
    }

    /// The jumps that can be made, which are none once the marbles are as few as the goal has.
    pub fn legal_jumps(&self) -> impl Iterator<Item = Jump> + use<> {
        let goes_on = self.position.count() > self.goal().marbles();
        self.shape().legal_jumps(if goes_on { self.position } else { Position::default() })
    }

    pub fn is_over(&self) -> bool {
        self.legal_jumps().next().is_none()
    }

    /// What it is worth if it ends here.
    pub fn ending(&self) -> Ending {
        self.goal().ending(self.position)
    }

    pub fn is_won(&self) -> bool {
        self.ending().is_win()
    }

    pub fn is_perfect(&self) -> bool {
        self.ending() == Ending::Perfect
    }
}
