//! The search for lines that leave few marbles, anywhere. Proofs and beams take turns, with more
//! effort each time.

use std::cell::OnceCell;
use std::sync::Arc;

use super::aim::Aim;
use super::beam::Beam;
use super::borrowed_pagodas::borrow;
use super::limits::{GaveUp, Limits};
use super::ranking::{Ranking, Scorer};
use super::search::Search;
use super::tables::Tables;
use crate::rules::{Jump, Position};

const NEAR_THE_MIDDLE: Ranking = Ranking { far_from_end: 0.1, slack: 0.1, ..Ranking::PAIRS };
const TOGETHER: Ranking = Ranking { far_from_others: 0.3, slack: 0.1, ..Ranking::PAIRS };
/// Each with its width.
const BEAMS: [(usize, Ranking); 5] = [
    (8, NEAR_THE_MIDDLE),
    (64, TOGETHER),
    (512, NEAR_THE_MIDDLE),
    (2000, TOGETHER),
    (12_000, NEAR_THE_MIDDLE),
];
/// The positions that a proof may visit after a beam, for each place in that beam.
const PROOF_PER_WIDTH: u64 = 100;
/// A small position is settled in less time than a beam takes to set up.
const EFFORT_BEFORE_BEAMS: u64 = 100;
/// Borrowing pagoda functions takes about as long as a proof of this many positions.
const EFFORT_BEFORE_BORROWING: u64 = 5_000;

/// Can be asked about any number of positions on one shape.
pub(crate) struct FewestMarbles {
    tables: Arc<Tables>,
    scorer: OnceCell<Scorer>,
    /// For the number of marbles that was last asked about.
    proof: Search,
    /// The start for which the proof has borrowed pagoda functions, if it has.
    borrowed_for: Option<Position>,
}

impl FewestMarbles {
    pub fn new(tables: Arc<Tables>) -> Self {
        let proof = Search::new(&tables, Aim::down_to(u32::MAX));
        Self { tables, scorer: OnceCell::new(), proof, borrowed_for: None }
    }

    /// Replaces `best` by lines that leave fewer marbles, down to `floor`, which is known to be
    /// the least possible. Says whether the last is proved the best.
    pub fn improve(
        &mut self,
        start: Position,
        best: &mut Vec<Jump>,
        floor: u32,
        limits: &mut Limits,
    ) -> bool {
        let mut effort = EFFORT_BEFORE_BEAMS;
        for (width, ranking) in BEAMS {
            if limits.within(effort, |limits| self.prove_best(start, best, floor, limits)).is_ok() {
                return true;
            }
            if let Ok(line) = self.beam(start, width, ranking, limits)
                && line.len() > best.len()
            {
                *best = line;
            }
            effort = width as u64 * PROOF_PER_WIDTH;
        }
        self.prove_best(start, best, floor, limits).is_ok()
    }

    /// Whether a line from `start` leaves `most` marbles or fewer.
    pub fn reaches(
        &mut self,
        start: Position,
        most: u32,
        limits: &mut Limits,
    ) -> Result<bool, GaveUp> {
        for (width, ranking) in BEAMS {
            if start.count() - self.beam(start, width, ranking, limits)?.len() as u32 <= most {
                return Ok(true);
            }
            let effort = width as u64 * PROOF_PER_WIDTH;
            if let Ok(line) = limits.within(effort, |limits| self.search(start, most, limits)) {
                return Ok(line.is_some());
            }
        }
        Ok(self.search(start, most, limits)?.is_some())
    }

    /// Replaces `best` by a line that leaves fewer marbles, until it is proved that none does.
    fn prove_best(
        &mut self,
        start: Position,
        best: &mut Vec<Jump>,
        floor: u32,
        limits: &mut Limits,
    ) -> Result<(), GaveUp> {
        loop {
            let mut end = best.iter().fold(start, |position, jump| jump.flip(position));
            while let Some(jump) = self.tables.jumps.legal_jumps(end).next() {
                best.push(jump);
                end = jump.flip(end);
            }
            if end.count() <= floor {
                return Ok(());
            }
            let Some(line) = self.search(start, end.count() - 1, limits)? else { return Ok(()) };
            *best = line;
        }
    }

    fn beam(
        &self,
        start: Position,
        width: usize,
        ranking: Ranking,
        limits: &mut Limits,
    ) -> Result<Vec<Jump>, GaveUp> {
        let pagodas = (self.borrowed_for == Some(start)).then(|| self.proof.aim.pagodas.clone());
        let aim = &Aim::down_to(1).with_pagodas(pagodas.unwrap_or_default());
        let scorer = self.scorer.get_or_init(|| Scorer::new(&self.tables, None));
        Beam { jumps: &self.tables.jumps, aim, scorer, ranking, width }.line(&[start], limits)
    }

    /// A line down to `most` marbles, or the proof that there is none.
    fn search(
        &mut self,
        start: Position,
        most: u32,
        limits: &mut Limits,
    ) -> Result<Option<Vec<Jump>>, GaveUp> {
        let Self { tables, proof, borrowed_for, .. } = self;
        // What cannot get down to a number cannot get below it either, so the memo still holds.
        if most > proof.aim.marbles {
            proof.lost.clear();
        }
        if (*borrowed_for, proof.aim.marbles) != (Some(start), most) {
            (proof.aim, *borrowed_for) = (Aim::down_to(most), None);
            let plain = limits.within(EFFORT_BEFORE_BORROWING, |it| proof.solve(tables, start, it));
            if plain.is_ok() || limits.are_reached() {
                return plain;
            }
            (proof.aim.pagodas, *borrowed_for) = (borrow(tables, start, most), Some(start));
        }
        proof.solve(tables, start, limits)
    }
}
