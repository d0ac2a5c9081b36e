//! Where a round is played: the round itself, the one it replaced, and the puzzles before it.

use marble_engine::{Hole, Jump, Position, Puzzle, Refusal};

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
    /// A puzzle dealt ahead of time, so that asking for a new one is instant.
    pub next: Option<Puzzle>,
}

impl Table {
    pub fn new(round: Round) -> Self {
        let recent = vec![round.puzzle().start];
        Self { round, replaced: None, recent, next: None }
    }

    pub fn jump(&mut self, from: Hole, to: Hole) -> Result<Jump, Refusal> {
        let jump = self.round.jump(from, to)?;
        self.replaced = None;
        Ok(jump)
    }

    /// Begins a round, keeping the old one if there is anything to come back to.
    pub fn begin(&mut self, fresh: Round) {
        let puzzle = fresh.puzzle();
        let old = std::mem::replace(&mut self.round, fresh);
        let is_new_puzzle = old.puzzle() != puzzle;
        if is_new_puzzle {
            self.recent.push(puzzle.start);
            self.recent.drain(..self.recent.len().saturating_sub(RECENT_PUZZLES));
        }
        let worth_keeping = is_new_puzzle || !old.is_untouched();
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

    /// Whether nothing would be lost by laying the table afresh.
    pub fn is_untouched(&self) -> bool {
        self.round.is_untouched() && self.replaced.is_none()
    }

    pub fn rounds_mut(&mut self) -> impl Iterator<Item = &mut Round> {
        std::iter::once(&mut self.round).chain(&mut self.replaced)
    }

    /// Takes in the same table from another device, unless play has begun here. The help that a
    /// round had there counts here too.
    pub fn merge(&mut self, other: &Self) {
        if self.is_untouched() && other.round.has_begun() {
            self.clone_from(other);
        }
        for round in self.rounds_mut().filter(|round| round.id == other.round.id) {
            round.hinted |= other.round.hinted && !round.is_recorded();
            if other.round.reviewed {
                round.help();
            }
        }
    }
}
