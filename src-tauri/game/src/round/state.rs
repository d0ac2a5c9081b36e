//! One attempt at a puzzle: its jumps, clock and counters.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use jiff::civil::Date;
use marble_engine::{Jump, Line, Position, Puzzle};
use serde::{Deserialize, Serialize};

use crate::id::Id;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub id: Id,
    pub line: Line,
    /// How many jumps came with it, from a paste or a review.
    pub given: usize,
    /// The jumps taken back, the next to redo last.
    pub redo: Vec<Jump>,
    /// The day of its first jump. Saves of version 1 did not keep it.
    pub begun_on: Option<Date>,
    pub time: Duration,
    pub undone: u32,
    /// The positions in which a hint was shown.
    pub hints: BTreeSet<Position>,
    /// The finish of the last hint, from the position where it was shown. A search that reaches its
    /// limit might not find it again.
    pub promised: Option<Line>,
    /// Once set, it stays.
    pub is_helped: bool,
    /// Help was shown after the last jump, and counts only if that is taken back.
    pub is_reviewed: bool,
    pub is_paused: bool,
    /// The records that the round set, once it is recorded and so frozen.
    pub recorded: Option<NewRecords>,
}

/// Each with the figure that it beat, if there was one. Times are in milliseconds.
pub type NewRecords = BTreeMap<Record, Option<u64>>;

/// A personal best that a round has bettered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Record {
    Time,
    Moves,
    Marbles,
    Run,
}

impl Round {
    pub fn new(id: Id, line: Line) -> Self {
        Self {
            id,
            given: line.jumps().len(),
            line,
            redo: Vec::new(),
            begun_on: None,
            time: Duration::ZERO,
            undone: 0,
            hints: BTreeSet::new(),
            promised: None,
            is_helped: false,
            is_reviewed: false,
            is_paused: false,
            recorded: None,
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.line.puzzle()
    }

    pub fn marbles(&self) -> u32 {
        self.line.position().count()
    }

    pub fn is_won(&self) -> bool {
        self.line.is_won()
    }

    pub fn is_recorded(&self) -> bool {
        self.recorded.is_some()
    }

    /// Whether the player has made or undone a jump in it.
    pub fn has_begun(&self) -> bool {
        self.line.jumps().len() > self.given || self.undone > 0
    }

    pub fn is_untouched(&self) -> bool {
        !self.has_begun() && self.given == 0 && self.hints.is_empty()
    }

    /// It has a jump on the board, and is not recorded.
    pub fn is_in_progress(&self) -> bool {
        !self.line.jumps().is_empty() && !self.is_recorded()
    }

    /// Whether the clock runs, as long as the board is in view.
    pub fn is_timed(&self) -> bool {
        self.has_begun() && !self.is_paused && !self.line.is_over()
    }

    /// A jump that the rules refuse changes nothing.
    pub fn jump(&mut self, jump: Jump) {
        if self.line.jump(jump.from, jump.to).is_ok() && self.redo.pop() != Some(jump) {
            self.redo.clear();
        }
    }

    pub fn undo(&mut self) -> Option<Jump> {
        let jump = self.line.undo()?;
        self.redo.push(jump);
        self.undone = self.undone.saturating_add(1);
        Some(jump)
    }

    /// Whether `later` is this very round, as it is or played further.
    pub fn leads_to(&self, id: Id, later: &Line) -> bool {
        self.id == id && later.jumps().starts_with(self.line.jumps())
    }
}
