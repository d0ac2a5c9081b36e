//! One attempt at a puzzle: its jumps, clock and counters.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use jiff::civil::Date;
use marble_engine::{Jump, Line, Position, Puzzle};
use serde::{Deserialize, Serialize};

use super::place::Place;
use super::result::RoundResult;
use crate::id::Id;
use crate::lessons::StageLesson;

#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// Hint or the coach was used in it, or it began with jumps that the player did not make. In a
    /// drill, a wrong jump counts too.
    pub is_helped: bool,
    pub is_paused: bool,
    /// The records that it set, if it is out of jumps and that finish is in the history.
    pub recorded: Option<NewRecords>,
    /// What it teaches, if a solution is learnt in it.
    pub teaches: Option<StageLesson>,
}

/// Each with the figure that it beat, or the streak, the stars or the level that it reached. Times
/// are in milliseconds.
pub type NewRecords = BTreeMap<Record, u64>;

/// A personal best that a round has bettered, from the most worth telling to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Record {
    /// Enough stars for another look.
    Look,
    /// The last of a chapter was solved.
    Chapter,
    Streak,
    /// Of a kind of drill.
    Level,
    Marbles,
    Moves,
    Time,
    Run,
}

impl Round {
    pub fn new(id: Id, line: Line) -> Self {
        Self {
            id,
            given: line.jumps().len(),
            is_helped: !line.jumps().is_empty(),
            line,
            redo: Vec::new(),
            begun_on: None,
            time: Duration::ZERO,
            undone: 0,
            hints: BTreeSet::new(),
            promised: None,
            is_paused: false,
            recorded: None,
            teaches: None,
        }
    }

    /// The round as it was when `result` was recorded, but for the positions of its hints.
    pub fn of_result(result: &RoundResult) -> Option<Self> {
        Some(Self {
            given: 0,
            time: Duration::from_millis(result.millis),
            undone: result.undone,
            is_helped: result.is_helped,
            recorded: Some(NewRecords::new()),
            ..Self::new(result.id, result.line().ok()?)
        })
    }

    pub fn puzzle(&self) -> Puzzle {
        self.line.puzzle()
    }

    /// Its line as the board shows it. A stage is shown as part of its solution, with that one's goal.
    pub fn shown(&self, place: Place) -> Line {
        let before = self.teaches.as_ref().map(StageLesson::before);
        before.unwrap_or_else(|| Line::new(place.shown(self.puzzle()))).then(self.line.jumps())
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

    /// A loss that waits to be recorded is one too.
    pub fn is_in_progress(&self) -> bool {
        (self.has_begun() || self.given > 0) && !self.is_won() && !self.is_recorded()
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
        self.recorded = None;
        self.undone = self.undone.saturating_add(1);
        Some(jump)
    }

    /// Whether the last hint was asked for in this position, and so is still shown.
    pub fn is_hinted_here(&self) -> bool {
        self.promised.as_ref().is_some_and(|it| it.puzzle().start == self.line.position())
    }

    /// Asking twice in one position counts once.
    pub fn count_hint(&mut self) {
        self.hints.insert(self.line.position());
        self.is_helped = true;
    }

    /// What the round itself knows of its result.
    pub fn result_at(&self, place: Place) -> RoundResult {
        RoundResult {
            millis: self.time.as_millis() as u64,
            undone: self.undone,
            hints: self.hints.len() as u32,
            is_helped: self.is_helped,
            ..RoundResult::of_line(self.id, place, &self.line)
        }
    }
}
