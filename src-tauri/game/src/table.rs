//! Where a round is played: the round itself, the one it replaced, and the puzzles before it.

use std::collections::BTreeSet;

use marble_engine::{Hole, Jump, Position, Puzzle, Refusal};

use crate::id::Id;
use crate::round::Round;

/// How many puzzles must pass before one can be dealt again.
const RECENT_PUZZLES: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub round: Round,
    /// The unrecorded round that a restart or a new puzzle put aside, until the next jump.
    pub replaced: Option<Round>,
    /// The starts dealt lately, the newest last.
    pub recent: Vec<Position>,
    /// The starts for which help was shown: every later round from them is hinted.
    pub helped: BTreeSet<Position>,
    /// A puzzle dealt ahead of time, so that asking for a new one is instant.
    pub next: Option<Puzzle>,
}

impl Table {
    pub fn new(round: Round) -> Self {
        let recent = vec![round.puzzle().start];
        Self { round, replaced: None, recent, helped: BTreeSet::new(), next: None }
    }

    pub fn jump(&mut self, from: Hole, to: Hole) -> Result<Jump, Refusal> {
        let jump = self.round.jump(from, to)?;
        self.replaced = None;
        Ok(jump)
    }

    /// Begins a round of `puzzle`, keeping the old one if there is anything to come back to.
    pub fn begin(&mut self, id: Id, puzzle: Puzzle) {
        let fresh = Round { hinted: self.helped.contains(&puzzle.start), ..Round::new(id, puzzle) };
        let old = std::mem::replace(&mut self.round, fresh);
        let is_new_puzzle = old.puzzle() != puzzle;
        if is_new_puzzle {
            self.recent.push(puzzle.start);
            self.recent.drain(..self.recent.len().saturating_sub(RECENT_PUZZLES));
        }
        let worth_keeping = is_new_puzzle || old.has_begun() || !old.hints.is_empty();
        if worth_keeping && !old.is_recorded() {
            self.replaced.get_or_insert(old);
        }
    }

    /// Keeps a puzzle dealt ahead, unless the same one has come up since its deal began.
    pub fn offer(&mut self, puzzle: Puzzle) {
        let canonical = |start| puzzle.board.canonical(start);
        if self.recent.iter().all(|&start| canonical(start) != canonical(puzzle.start)) {
            self.next = Some(puzzle);
        }
    }

    /// Undoes a restart or a new puzzle.
    pub fn bring_back(&mut self) {
        if let Some(round) = self.replaced.take() {
            self.round = round;
        }
    }

    /// Notes that help was shown for `puzzle`. The full board is the same for everyone and its
    /// solutions can be learnt, so there only help within a round counts.
    pub fn note_help(&mut self, puzzle: Puzzle) {
        if puzzle == Puzzle::challenge(puzzle.board) {
            return;
        }
        self.helped.insert(puzzle.start);
        for round in self.rounds_mut() {
            round.hinted |= round.puzzle() == puzzle && !round.is_recorded();
        }
    }

    /// Notes that help was shown for the round in play.
    pub fn help_round(&mut self) {
        self.round.hinted |= !self.round.is_recorded();
        self.note_help(self.round.puzzle());
    }

    pub fn rounds_mut(&mut self) -> impl Iterator<Item = &mut Round> {
        std::iter::once(&mut self.round).chain(&mut self.replaced)
    }

    /// Takes in the same table from another device: the help shown there, and its round unless
    /// one has begun here.
    pub fn merge(&mut self, other: &Self) {
        let is_untouched =
            !self.round.has_begun() && self.round.hints.is_empty() && self.replaced.is_none();
        if is_untouched && other.round.has_begun() {
            self.round = other.round.clone();
        }
        for round in self.rounds_mut().filter(|round| round.id == other.round.id) {
            round.hinted |= other.round.hinted && !round.is_recorded();
        }
        let puzzle = self.round.puzzle();
        for start in &self.helped | &other.helped {
            self.note_help(Puzzle { start, ..puzzle });
        }
    }
}
