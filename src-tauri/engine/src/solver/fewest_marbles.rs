//! The search for lines that leave few marbles, anywhere. Beams and proofs take turns, with more
//! effort each round.

use rustc_hash::FxHashSet;

use super::borrowed_pagodas::borrow;
use super::few_marbles_proof::search;
use super::jump_set::{JumpSet, JumpTables};
use super::limits::{GaveUp, Limits};
use super::memo::Memo;
use super::pagodas::Pagodas;
use super::tables::Tables;
use crate::rules::{Board, Hole, Jump, Position};

/// The beam's width in each round but the last, which is all proof.
const BEAMS: [usize; 5] = [8, 64, 512, 2000, 12_000];
/// The positions that a proof may visit for each place in the beam.
const PROOF_PER_WIDTH: u64 = 100;
/// Borrowing pagoda functions takes about as long as a proof of this many positions.
const EFFORT_BEFORE_BORROWING: u64 = 5_000;
/// What a pair of marbles side by side is worth, against a marble's squared distance from the middle.
const PAIR_WORTH: i32 = 8;
const DISTANCE_COST: f32 = 4.0;

/// Can be asked about any number of positions on one board.
pub(crate) struct FewestMarbles {
    board: &'static Board,
    jumps: &'static JumpTables,
    /// By jump, how much it adds to the marbles' distances from the middle.
    spreads: Vec<i32>,
    /// The positions proved to leave more than `most` marbles.
    too_many: Memo,
    most: u32,
    /// For the latest start and number of marbles that were slow to settle.
    borrowed: Option<((Position, u32), Pagodas)>,
}

#[derive(Clone, Copy)]
struct Step {
    position: Position,
    spread: i32,
    untidiness: i32,
    parent: u32,
    jump: u8,
}

impl FewestMarbles {
    pub fn new(board: &'static Board) -> Self {
        let (jumps, too_many) = (&Tables::of(board).jumps, Memo::new());
        Self { board, jumps, spreads: spreads(board), too_many, most: u32::MAX, borrowed: None }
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
        let left = |line: &[Jump]| start.count() - line.len() as u32;
        for round in 0..=BEAMS.len() {
            let width = BEAMS.get(round).copied();
            if let Some(width) = width.filter(|_| left(best) > floor)
                && let Ok(line) = self.beam(start, width, limits)
                && line.len() > best.len()
            {
                *best = line;
            }
            let effort = width.map_or(u64::MAX, |width| width as u64 * PROOF_PER_WIDTH);
            let proof = limits.within(effort, |limits| {
                while left(best) > floor {
                    let Some(line) = self.search(start, left(best) - 1, limits)? else { break };
                    *best = line;
                }
                Ok::<_, GaveUp>(())
            });
            if proof.is_ok() {
                return true;
            }
        }
        false
    }

    /// Whether a line from `start` leaves `most` marbles or fewer.
    pub fn reaches(
        &mut self,
        start: Position,
        most: u32,
        limits: &mut Limits,
    ) -> Result<bool, GaveUp> {
        for width in BEAMS {
            if start.count() - self.beam(start, width, limits)?.len() as u32 <= most {
                return Ok(true);
            }
            let effort = width as u64 * PROOF_PER_WIDTH;
            if let Ok(line) = limits.within(effort, |limits| self.search(start, most, limits)) {
                return Ok(line.is_some());
            }
        }
        Ok(self.search(start, most, limits)?.is_some())
    }

    /// The longest line that stays among the `width` tidiest positions all the way.
    fn beam(
        &self,
        start: Position,
        width: usize,
        limits: &mut Limits,
    ) -> Result<Vec<Jump>, GaveUp> {
        let mut layers =
            vec![vec![Step { position: start, spread: 0, untidiness: 0, parent: 0, jump: 0 }]];
        let borrowed = self.borrowed.as_ref().filter(|((from, _), _)| *from == start);
        let pagodas = borrowed.map(|(_, pagodas)| pagodas);
        let (mut seen, mut steps) = (FxHashSet::default(), Vec::new());
        while let Some(layer) = layers.last().filter(|layer| !layer.is_empty()) {
            seen.clear();
            steps.clear();
            for (parent, step) in (0..).zip(layer) {
                limits.visit()?;
                for jump in self.hopeful_jumps(step.position, pagodas) {
                    let position = self.jumps.play(jump, step.position);
                    if seen.insert(position) {
                        let spread = step.spread + self.spreads[jump];
                        let untidiness =
                            spread - PAIR_WORTH * self.jumps.neighbours(position) as i32;
                        steps.push(Step { position, spread, untidiness, parent, jump: jump as u8 });
                    }
                }
            }
            if steps.len() > width {
                steps.select_nth_unstable_by_key(width, |step| (step.untidiness, step.position));
                steps.truncate(width);
            }
            layers.push(steps.clone());
        }
        let (mut line, mut place) = (Vec::new(), 0);
        for layer in layers[1..layers.len() - 1].iter().rev() {
            line.push(self.board.jumps()[usize::from(layer[place].jump)]);
            place = layer[place].parent as usize;
        }
        line.reverse();
        Ok(line)
    }

    fn hopeful_jumps(&self, position: Position, pagodas: Option<&Pagodas>) -> JumpSet {
        let legal = self.jumps.legal(position);
        let Some(pagodas) = pagodas else { return legal };
        let Some(slack) = pagodas.slack(position) else { return JumpSet::default() };
        legal
            .filter(|&jump| slack.covers(pagodas.cost(jump)))
            .fold(JumpSet::default(), JumpSet::with)
    }

    /// A line down to `most` marbles, or the proof that there is none.
    fn search(
        &mut self,
        start: Position,
        most: u32,
        limits: &mut Limits,
    ) -> Result<Option<Vec<Jump>>, GaveUp> {
        // What cannot get down to a number cannot get below it either, so the memo still holds.
        if most > self.most {
            self.too_many.clear();
        }
        self.most = most;
        let (board, memo) = (self.board, &mut self.too_many);
        let pagodas = match &mut self.borrowed {
            Some((asked, pagodas)) if *asked == (start, most) => pagodas,
            other => {
                let none = Pagodas::none(board);
                let plain = |limits: &mut _| search(board, start, most, &none, memo, limits);
                let outcome = limits.within(EFFORT_BEFORE_BORROWING, plain);
                if outcome.is_ok() || limits.are_reached() {
                    return outcome;
                }
                &other.insert(((start, most), borrow(board, start, most))).1
            }
        };
        search(board, start, most, pagodas, memo, limits)
    }
}

fn spreads(board: &Board) -> Vec<i32> {
    let places = || board.holes().map(|hole| board.on_paper(hole));
    let count = board.holes().len() as f32;
    let middle = places().fold((0.0, 0.0), |(u, v), (x, y)| (u + x / count, v + y / count));
    let cost = |hole: Hole| {
        let (x, y) = board.on_paper(hole);
        (DISTANCE_COST * ((x - middle.0).powi(2) + (y - middle.1).powi(2))).round() as i32
    };
    board.jumps().iter().map(|jump| cost(jump.to) - cost(jump.from) - cost(jump.over)).collect()
}
