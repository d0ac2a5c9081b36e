//! One attempt at a puzzle: its jumps, clock and counters.

use std::collections::BTreeSet;
use std::time::Duration;

use marble_engine::{Hole, Jump, Line, Position, Puzzle, Refusal};

use crate::id::Id;
use crate::stats::Record;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub id: Id,
    pub line: Line,
    /// The jumps taken back, the next to redo last.
    pub redo: Vec<Jump>,
    pub time: Duration,
    pub undone: u32,
    /// Where a hint was shown: asking twice in one position counts once.
    pub hints: BTreeSet<Position>,
    /// Whether any help bears on the round. Once set, it stays.
    pub hinted: bool,
    /// Help was shown after the last jump, and counts only if that is taken back.
    pub reviewed: bool,
    pub paused: bool,
    /// The records that the round set, once it is recorded and so frozen.
    pub recorded: Option<Vec<Record>>,
}

impl Round {
    pub fn new(id: Id, puzzle: Puzzle) -> Self {
        Self {
            id,
            line: Line::new(puzzle),
            redo: Vec::new(),
            time: Duration::ZERO,
            undone: 0,
            hints: BTreeSet::new(),
            hinted: false,
            reviewed: false,
            paused: false,
            recorded: None,
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.line.puzzle()
    }

    pub fn marbles(&self) -> u32 {
        self.line.position().count()
    }

    pub fn is_recorded(&self) -> bool {
        self.recorded.is_some()
    }

    /// Whether a jump was ever made, even if it was taken back.
    pub fn has_begun(&self) -> bool {
        !self.line.jumps().is_empty() || self.undone > 0
    }

    pub fn is_untouched(&self) -> bool {
        !self.has_begun() && self.hints.is_empty()
    }

    /// Out of jumps and not yet recorded.
    pub fn is_waiting(&self) -> bool {
        self.line.is_over() && !self.is_recorded()
    }

    /// Whether the clock runs, as long as the board is in view.
    pub fn is_timed(&self) -> bool {
        self.has_begun() && !self.paused && !self.line.is_over()
    }

    pub fn jump(&mut self, from: Hole, to: Hole) -> Result<Jump, Refusal> {
        let jump = self.line.jump(from, to)?;
        if self.redo.pop() != Some(jump) {
            self.redo.clear();
        }
        Ok(jump)
    }

    pub fn undo(&mut self) -> Option<Jump> {
        if std::mem::take(&mut self.reviewed) {
            self.count_hint();
        }
        let jump = self.line.undo()?;
        self.redo.push(jump);
        self.undone = self.undone.saturating_add(1);
        Some(jump)
    }

    pub fn count_hint(&mut self) {
        self.hints.insert(self.line.position());
        self.hinted = true;
    }

    /// Notes help that is not a hint. It cannot have made a result that was there before it.
    pub fn help(&mut self) {
        match self.line.is_over() {
            true => self.reviewed = !self.hinted && !self.is_recorded(),
            false => self.hinted = true,
        }
    }
}
