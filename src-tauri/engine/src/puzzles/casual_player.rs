//! The measure of how hard a puzzle is for a person: how often a simple model of one wins it.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::neighbours::Neighbours;
use super::random::Random;
use crate::rules::{Goal, Jump, Position, Puzzle};
use crate::solver::internals::Tables;

/// The most by which the player misjudges an outline. One more pair of neighbours takes 2 off it.
const MISJUDGEMENT: u32 = 6;
const WON: u32 = 0;
const LOST: u32 = 1000;

/// Looks two jumps ahead, prefers compact positions, and never takes a jump back.
pub struct CasualPlayer {
    puzzle: Puzzle,
    tables: Arc<Tables>,
    neighbours: Neighbours,
    /// For a position, the shortest outline that a jump from it leaves.
    outlooks: FxHashMap<Position, u32>,
}

impl CasualPlayer {
    pub fn new(puzzle: Puzzle) -> Self {
        let (tables, neighbours) = (Tables::of(&puzzle.shape), Neighbours::on(&puzzle.shape));
        Self { puzzle, tables, neighbours, outlooks: FxHashMap::default() }
    }

    /// How many of `rounds` end as a Perfect. The answer is the same each time.
    pub fn wins(&mut self, rounds: u32) -> u32 {
        let (Puzzle { start, goal, .. }, mut random) = (self.puzzle, Random::new(0));
        let mut play = || {
            (goal.marbles()..start.count()).try_fold(start, |position, _| {
                Some(self.choose(position, &mut random)?.flip(position))
            })
        };
        (0..rounds).map(|_| u32::from(play().is_some_and(|end| goal.is_met_by(end)))).sum()
    }

    /// The first jump of each of so many rounds.
    pub fn first_jumps(&mut self, rounds: u32) -> Vec<Jump> {
        let mut random = Random::new(0);
        (0..rounds).filter_map(|_| self.choose(self.puzzle.start, &mut random)).collect()
    }

    fn choose(&mut self, position: Position, random: &mut Random) -> Option<Jump> {
        let tables = self.tables.clone();
        let jumps = tables.jumps.legal_jumps(position);
        jumps.min_by_key(|jump| self.outlook(jump.flip(position)) + random.within(0..=MISJUDGEMENT))
    }

    fn outlook(&mut self, position: Position) -> u32 {
        let Self { puzzle: Puzzle { goal, .. }, tables, neighbours, outlooks } = self;
        let judge = |position: Position| match *goal {
            _ if goal.is_met_by(position) => WON,
            _ if position.count() <= goal.marbles() => LOST,
            Goal::Pattern(holes) => neighbours.outline(position ^ holes),
            _ => neighbours.outline(position | goal.holes()),
        };
        if position.count() <= goal.marbles() {
            return judge(position);
        }
        *outlooks.entry(position).or_insert_with(|| {
            let next = tables.jumps.legal(position).map(|jump| tables.jumps.play(jump, position));
            next.map(judge).min().unwrap_or(LOST)
        })
    }
}
