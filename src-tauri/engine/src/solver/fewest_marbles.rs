//! The search for lines that leave few marbles, anywhere. No pagoda function helps here, so beams
//! find the lines, and a proof has to see every position.

use rustc_hash::FxHashSet;

use super::jump_set::{JumpSet, JumpTables};
use super::limits::{GaveUp, Limits};
use super::memo::Memo;
use super::tables::Tables;
use crate::rules::{Board, Hole, Jump, Position};

/// The beam's width in each round but the last, which is all proof.
const BEAMS: [usize; 5] = [8, 64, 512, 3000, 12_000];
/// The positions that a proof may visit for each place in the beam.
const PROOF_PER_WIDTH: u64 = 30;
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
        Self { board, jumps, spreads: spreads(board), too_many, most: u32::MAX }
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
        let (mut seen, mut steps) = (FxHashSet::default(), Vec::new());
        while let Some(layer) = layers.last().filter(|layer| !layer.is_empty()) {
            seen.clear();
            steps.clear();
            for (parent, step) in (0..).zip(layer) {
                limits.visit()?;
                for jump in self.jumps.legal(step.position) {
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
        let (mut line, jumps_needed) = (Vec::new(), start.count().saturating_sub(most));
        let is_found = jumps_needed == 0
            || self.goes_on(start, jumps_needed, JumpSet::default(), &mut line, limits)?;
        line.reverse();
        Ok(is_found.then_some(line))
    }

    /// Whether `jumps_needed` more jumps can be made. If so, `backwards` gets them. A jump that is
    /// `failing` still fails after any that shares no hole with it.
    fn goes_on(
        &mut self,
        position: Position,
        jumps_needed: u32,
        mut failing: JumpSet,
        backwards: &mut Vec<Jump>,
        limits: &mut Limits,
    ) -> Result<bool, GaveUp> {
        let open = self.jumps.legal(position) - failing;
        // Most positions end here, and are quicker to see again than to remember.
        if open.is_empty() || self.too_many.contains(position) {
            return Ok(false);
        }
        limits.visit()?;
        for jump in open {
            let next = self.jumps.play(jump, position);
            let inherited = failing & self.jumps.apart_from(jump);
            if jumps_needed == 1
                || self.goes_on(next, jumps_needed - 1, inherited, backwards, limits)?
            {
                backwards.push(self.board.jumps()[jump]);
                return Ok(true);
            }
            failing = failing.with(jump);
        }
        self.too_many.insert(position, limits);
        Ok(false)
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
