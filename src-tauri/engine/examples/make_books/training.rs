//! Chooses the pagoda functions that spare the search the most work.
//!
//! Each round plays some games with the functions chosen so far, samples the lost positions that
//! the search had to visit, and adds the functions that refute the most of them.

use std::array;
use std::collections::BTreeSet;

use marble_engine::internals::{Aim, Book, EndWeights, Limits, PAGODAS, Search, Tables};
use marble_engine::{Board, Cancel, Jump, Position};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::pagoda::Pagoda;

const CHOSEN_A_ROUND: usize = 16;
const SAMPLES: usize = 4000;
const LINEAR_PROGRAMS: usize = 200;
/// The positions searched in one game, lest a single game fill the sample.
const EFFORT: u64 = 10_000;
/// Games start about here, as the lost openings cover larger positions.
const MARBLES: u32 = 24;
/// A board with more holes has no such list, so its games start this many marbles short of full.
const LARGEST_LISTED: u32 = 37;
const OPENING: u32 = 7;

/// The pagoda weights for one end. Games come from `starts`, or from anywhere if there are none.
pub fn weights(board: &'static Board, end: Position, starts: &[Position]) -> Vec<[u8; PAGODAS]> {
    let random = Pcg32::seed_from_u64(0);
    let mut trainer =
        Trainer { board, end, starts, random, found: BTreeSet::new(), chosen: vec![] };
    for _ in 0..PAGODAS / CHOSEN_A_ROUND {
        let samples = trainer.sample_wasted_work();
        trainer.find_refutations(&samples[..samples.len().min(LINEAR_PROGRAMS)]);
        trainer.choose(&samples);
    }
    trainer.weights()
}

struct Trainer<'a> {
    board: &'static Board,
    end: Position,
    starts: &'a [Position],
    random: Pcg32,
    found: BTreeSet<Pagoda>,
    chosen: Vec<Pagoda>,
}

impl Trainer<'_> {
    fn weights(&self) -> Vec<[u8; PAGODAS]> {
        let weight = |hole, n: usize| self.chosen.get(n).map_or(0, |it| it.weight(hole) as u8);
        self.board.holes().map(|hole| array::from_fn(|n| weight(hole, n))).collect()
    }

    fn sample_wasted_work(&mut self) -> Vec<Position> {
        let for_end = EndWeights { end: self.end, weights: &self.weights() };
        let book = Book { end_weights: vec![for_end], ..Book::default() };
        let tables = Tables::of(self.board);
        let mut visited = Vec::new();
        for _ in 0..if self.starts.is_empty() { 20 } else { 150 } {
            let mut search = Search::new(&tables, Aim::exactly(&tables, self.end, &book));
            self.play_a_game(&tables, &mut search);
            visited.extend(search.proved_lost());
        }
        (0..SAMPLES).filter_map(|_| self.pick(&visited)).collect()
    }

    /// Asks for a hint after each random jump, until the game is lost.
    fn play_a_game(&mut self, tables: &Tables, search: &mut Search) {
        let mut limits = Limits::new(EFFORT, &Cancel::default());
        let mut position = self.pick(self.starts).unwrap_or_else(|| self.winnable_start());
        let holes = self.board.full().count();
        let marbles = if holes > LARGEST_LISTED { holes - OPENING } else { MARBLES };
        while position.count() > marbles
            || matches!(search.solve(tables, position, &mut limits), Ok(Some(_)))
        {
            let Some(next) = self.after_any(position, Jump::is_legal) else { break };
            position = next;
        }
    }

    fn winnable_start(&mut self) -> Position {
        let last = self.end;
        (1..MARBLES).fold(last, |position, _| {
            self.after_any(position, Jump::can_be_taken_back).unwrap_or(position)
        })
    }

    fn after_any(
        &mut self,
        position: Position,
        fits: fn(Jump, Position) -> bool,
    ) -> Option<Position> {
        let mut jumps = self.board.jumps().to_vec();
        jumps.retain(|&jump| fits(jump, position));
        Some(self.pick(&jumps)?.flip(position))
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        Some(choices[self.random.next_u32().checked_rem(choices.len() as u32)? as usize])
    }

    fn find_refutations(&mut self, samples: &[Position]) {
        let Self { board, end, .. } = *self;
        for pagoda in samples.iter().filter_map(|&lost| Pagoda::refuting(board, lost, end)) {
            let symmetries = board.symmetries().iter().filter(|it| it.position(end) == end);
            self.found.extend(symmetries.map(|symmetry| pagoda.image(board, symmetry)));
        }
    }

    /// Greedily covers the samples.
    fn choose(&mut self, samples: &[Position]) {
        let refuted_by = |pagoda: &Pagoda| -> Vec<usize> {
            (0..samples.len()).filter(|&n| pagoda.refutes(samples[n], self.end)).collect()
        };
        let candidates: Vec<_> = self.found.iter().map(|it| (it, refuted_by(it))).collect();
        let mut covered = vec![false; samples.len()];
        for _ in 0..CHOSEN_A_ROUND {
            let gain = |refuted: &[usize]| refuted.iter().filter(|&&n| !covered[n]).count();
            let best = candidates.iter().max_by_key(|(_, refuted)| gain(refuted));
            let Some((pagoda, refuted)) = best.filter(|(_, refuted)| gain(refuted) > 0) else {
                break;
            };
            refuted.iter().for_each(|&n| covered[n] = true);
            self.chosen.push(Pagoda::clone(pagoda));
        }
    }
}
