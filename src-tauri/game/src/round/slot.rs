//! The round of one place, and those that it replaced, so that no round is lost by a tap.

use marble_engine::{Jump, Position};
use serde::{Deserialize, Serialize};

use super::help;
use super::state::Round;

/// How many puzzles must pass before one can be dealt again.
const RECENT_DEALS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundSlot {
    pub round: Round,
    /// What Undo brings back until the next jump, the last first. Only imports make it several.
    pub replaced: Vec<Round>,
    /// The played rounds that Undo left in bringing back another. Redo returns to them.
    pub left: Vec<Round>,
    /// The starts dealt lately, the newest last.
    pub recent: Vec<Position>,
}

impl RoundSlot {
    pub fn new(round: Round) -> Self {
        Self { round, replaced: Vec::new(), left: Vec::new(), recent: Vec::new() }
    }

    pub fn jump(&mut self, jump: Jump) {
        self.round.jump(jump);
        self.replaced.clear();
        self.left.clear();
    }

    pub fn undo(&mut self) -> Option<Jump> {
        help::before_undo(&mut self.round);
        self.round.undo()
    }

    /// Every way of replacing a round comes through here.
    pub fn replace(&mut self, fresh: Round) {
        let old = std::mem::replace(&mut self.round, fresh);
        self.replaced.append(&mut self.left);
        let differs = old.puzzle() != self.round.puzzle() || !old.is_untouched();
        // An unplayed round does not displace the one that it replaced.
        let is_worth_keeping = old.has_begun() || (differs && self.replaced.is_empty());
        if is_worth_keeping && !old.is_recorded() {
            self.replaced.push(old);
        }
    }

    /// Undoes [`Self::replace`].
    pub fn bring_back(&mut self) {
        let Some(round) = self.replaced.pop() else { return };
        let old = std::mem::replace(&mut self.round, round);
        if old.has_begun() && !old.is_recorded() {
            self.left.push(old);
        }
    }

    /// Undoes [`Self::bring_back`].
    pub fn return_to_left(&mut self) {
        if let Some(round) = self.left.pop() {
            self.replaced.push(std::mem::replace(&mut self.round, round));
        }
    }

    /// Keeps the puzzle in play from being dealt again soon.
    pub fn note_deal(&mut self) {
        let start = self.round.puzzle().start;
        if self.recent.last() != Some(&start) {
            self.recent.push(start);
            self.recent.drain(..self.recent.len().saturating_sub(RECENT_DEALS));
        }
    }

    pub fn has_others(&self) -> bool {
        !self.replaced.is_empty() || !self.left.is_empty()
    }

    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        std::iter::once(&self.round).chain(&self.replaced).chain(&self.left)
    }

    pub fn rounds_mut(&mut self) -> impl Iterator<Item = &mut Round> {
        std::iter::once(&mut self.round).chain(&mut self.replaced).chain(&mut self.left)
    }
}
