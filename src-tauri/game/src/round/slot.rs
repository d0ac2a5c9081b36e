//! The round of one place, and the one that it replaced, so that no round is lost by a tap.

use marble_engine::{Jump, Position};
use serde::{Deserialize, Serialize};

use super::compact::is_default;
use super::state::Round;

/// How many puzzles must pass before one can be dealt again.
const RECENT_DEALS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundSlot {
    pub round: Round,
    /// What Undo brings back until the next jump, the last first. There is seldom more than one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub replaced: Vec<Round>,
    /// The starts dealt lately, the newest last.
    #[serde(default, skip_serializing_if = "is_default")]
    pub recent: Vec<Position>,
    /// How often a puzzle with stars has run out of jumps, in any round.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tries: u32,
}

impl RoundSlot {
    pub fn new(round: Round) -> Self {
        Self { round, replaced: Vec::new(), recent: Vec::new(), tries: 0 }
    }

    pub fn jump(&mut self, jump: Jump) {
        self.round.jump(jump);
        self.replaced.clear();
    }

    /// Every way of replacing a round comes through here.
    pub fn replace(&mut self, fresh: Round) {
        let old = std::mem::replace(&mut self.round, fresh);
        let is_same_puzzle = old.puzzle() == self.round.puzzle();
        let loses_given_jumps = is_same_puzzle && old.given > 0 && self.round.given == 0;
        // An unplayed round does not displace the one that it replaced.
        let is_the_only_one = self.replaced.is_empty() && !(is_same_puzzle && old.is_untouched());
        let is_done = old.is_won() && old.is_recorded();
        if !is_done && (old.has_begun() || loses_given_jumps || is_the_only_one) {
            self.replaced.retain(Round::has_begun);
            self.replaced.push(old);
        }
    }

    /// Undoes [`Self::replace`].
    pub fn bring_back(&mut self) {
        let Some(round) = self.replaced.pop() else { return };
        let old = std::mem::replace(&mut self.round, round);
        if old.has_begun() && !old.is_recorded() {
            self.replaced.insert(0, old);
        }
    }

    /// What is left when its round has gone elsewhere: the one that it replaced, if any.
    pub fn without_round(mut self) -> Option<Self> {
        self.round = self.replaced.pop()?;
        Some(self)
    }

    /// Keeps the puzzle in play from being dealt again soon.
    pub fn note_deal(&mut self) {
        let start = self.round.puzzle().start;
        if self.recent.last() != Some(&start) {
            self.recent.push(start);
            self.recent.drain(..self.recent.len().saturating_sub(RECENT_DEALS));
        }
    }

    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        std::iter::once(&self.round).chain(&self.replaced)
    }
}
