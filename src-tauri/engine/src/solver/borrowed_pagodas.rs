//! Pagoda functions for "leave this many marbles, anywhere", borrowed from those that the book has
//! for single holes.
//!
//! Any such function still never rises. So the marbles' sum must stay at or above the least that
//! any ending of that size has. Most functions then refute nothing, so the useful ones are picked
//! by trying them on positions that random play leads to.

use std::array;

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg64;

use super::pagodas::{PAGODAS, Pagodas, sums};
use super::tables::Tables;
use crate::order::sorted_by;
use crate::rules::{Hole, Position, Symmetry};

/// The positions on which the functions are tried, one bit each.
const SAMPLES: u32 = u128::BITS;
/// Choosing among more takes longer than most proofs, and settles no more of them.
const MOST_CANDIDATES: usize = 2048;

/// More than any sum, and small enough to add weights to.
const NEVER: [i16; PAGODAS] = [i16::MAX / 2; PAGODAS];

/// One function of the book, applied to the board after a `turn`.
#[derive(Clone, Copy)]
struct Candidate<'a> {
    /// By hole, for all the functions of its goal.
    weights: &'a [[i8; PAGODAS]],
    index: usize,
    turn: &'a Symmetry,
    floor: i16,
    /// Which samples it refutes.
    refutes: u128,
}

impl Candidate<'_> {
    fn weight(&self, hole: Hole) -> i8 {
        self.weights[self.turn.hole(hole).index()][self.index]
    }
}

/// Functions that hold for coming down to `most` marbles, from `start` and all that follows it.
pub fn borrow(tables: &Tables, start: Position, most: u32) -> Pagodas {
    let Tables { book, classes, board, jumps, .. } = tables;
    let Some(board) = board.filter(|_| !book.end_weights.is_empty()) else {
        return Pagodas::default();
    };
    let samples = samples(tables, start, start.count().saturating_sub(most));
    let turned = |turn: &Symmetry| samples.iter().map(|&it| turn.position(it)).collect();
    let images: Vec<Vec<_>> = board.symmetries().iter().map(turned).collect();
    let by_end: Vec<Vec<_>> =
        book.end_weights.iter().filter_map(|it| book.weights_for(board, it.end)).collect();
    let mut candidates = Vec::new();
    for weights in &by_end {
        let least = least_sums(tables, weights, most);
        for (turn, samples) in board.symmetries().iter().zip(&images) {
            let start = turn.position(start);
            let own = least.iter().find(|(class, _)| *class == classes.of(start));
            let (floors, at_start) = (own.map_or(NEVER, |it| it.1), sums(weights, start));
            let refuted = refuted_samples(weights, &floors, samples);
            for (index, (floor, refutes)) in floors.into_iter().zip(refuted).enumerate() {
                // Slack is kept in a byte, and only falls from here.
                if refutes != 0 && at_start[index] - floor <= u8::MAX.into() {
                    candidates.push(Candidate { weights, index, turn, floor, refutes });
                }
            }
        }
    }
    let picked = pick(&candidates);
    let floors = array::from_fn(|n| picked.get(n).map_or(0, |it| it.floor));
    let weights = |hole| array::from_fn(|n| picked.get(n).map_or(0, |it| it.weight(hole)));
    Pagodas::with_floors(&jumps.all, floors, board.holes().map(weights).collect())
}

/// For each function, a bit for each of the `samples` whose sum is below its floor.
fn refuted_samples(
    weights: &[[i8; PAGODAS]],
    floors: &[i16; PAGODAS],
    samples: &[Position],
) -> [u128; PAGODAS] {
    let mut refuted = [0; PAGODAS];
    // With as many bits as a sum has, the processor compares several functions at once.
    for group in samples.chunks(u16::BITS as usize) {
        let bits = group.iter().fold([0_u16; PAGODAS], |bits, &sample| {
            let sums = sums(weights, sample);
            array::from_fn(|n| bits[n] << 1 | u16::from(sums[n] < floors[n]))
        });
        refuted = array::from_fn(|n| refuted[n] << u16::BITS | u128::from(bits[n]));
    }
    refuted
}

/// Positions from a fifth to just over half of the way through `jumps_needed`, where a proof
/// spends its time. The seed is fixed, so that a hint is the same everywhere.
fn samples(Tables { jumps, .. }: &Tables, start: Position, jumps_needed: u32) -> Vec<Position> {
    let mut random = Pcg64::seed_from_u64(0);
    let mut jump_at_random = |position, _| {
        let choice = random.next_u32() % jumps.count_legal(position).max(1);
        jumps
            .legal(position)
            .nth(choice as usize)
            .map_or(position, |jump| jumps.play(jump, position))
    };
    let depths = (0..SAMPLES).map(|sample| jumps_needed * (20 + 35 * sample / SAMPLES) / 100);
    depths.map(|depth| (0..depth).fold(start, &mut jump_at_random)).collect()
}

/// Takes the one that refutes most of the samples that are left, and starts over when none does.
fn pick<'a>(candidates: &[Candidate<'a>]) -> Vec<Candidate<'a>> {
    let mut candidates = sorted_by(candidates.iter().copied(), |it| it.refutes.count_zeros());
    candidates.truncate(MOST_CANDIDATES);
    let (mut picked, mut left) = (Vec::new(), u128::MAX);
    // A gain only falls as samples are refuted, so most need not be counted again.
    let mut ceilings = vec![SAMPLES; candidates.len()];
    while picked.len() < PAGODAS && !candidates.is_empty() {
        let (mut best, mut best_gain) = (0, 0);
        for (place, (candidate, ceiling)) in candidates.iter().zip(&mut ceilings).enumerate() {
            if *ceiling > best_gain {
                *ceiling = (candidate.refutes & left).count_ones();
                if *ceiling > best_gain {
                    (best, best_gain) = (place, *ceiling);
                }
            }
        }
        if best_gain == 0 {
            left = u128::MAX;
            ceilings.fill(SAMPLES);
        } else {
            left &= !candidates[best].refutes;
            ceilings.swap_remove(best);
            picked.push(candidates.swap_remove(best));
        }
    }
    picked
}

/// Each class that `count` marbles can have, with the least sum of such marbles in each function.
fn least_sums(
    Tables { classes, shape, .. }: &Tables,
    weights: &[[i8; PAGODAS]],
    count: u32,
) -> Vec<(u128, [i16; PAGODAS])> {
    // By number of marbles.
    let mut least = vec![Vec::<(u128, [i16; PAGODAS])>::new(); count as usize + 1];
    least[0].push((0, [0; PAGODAS]));
    for hole in shape.holes() {
        let (step, weight) = (classes.of(hole.into()), &weights[hole.index()]);
        for marbles in (1..least.len()).rev() {
            let (fewer, more) = least.split_at_mut(marbles);
            for (class, sums) in &fewer[marbles - 1] {
                let (more, class) = (&mut more[0], class ^ step);
                let place = more.iter().position(|it| it.0 == class).unwrap_or_else(|| {
                    more.push((class, NEVER));
                    more.len() - 1
                });
                let old = &mut more[place].1;
                *old = array::from_fn(|n| old[n].min(sums[n] + i16::from(weight[n])));
            }
        }
    }
    least.swap_remove(count as usize)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Board, Line, Puzzle};
    use crate::solver::par::Par;

    #[test]
    fn they_refute_some_positions_but_none_on_a_way_to_that_many_marbles() {
        let mut refuted = 0;
        for board in Board::all() {
            let solution = Par::stored(Puzzle::challenge(board)).expect("a solution").line;
            for late_jumps in 2..12 {
                // Leaving the solution late gives endings of a few marbles, in many places.
                let mut line = solution.up_to(solution.jumps().len() - late_jumps);
                while let Some(jump) = line.legal_jumps().last() {
                    line.jump(jump.from, jump.to).expect("a legal jump");
                }
                let way: Vec<_> = (4..=line.jumps().len()).map(|n| line.up_to(n)).collect();
                let way: Vec<_> = way.iter().map(Line::position).collect();
                let pagodas = borrow(&Tables::of(board), way[0], line.position().count());
                assert!(way.iter().all(|&position| pagodas.slack(position).is_some()), "{line}");
                let aimless = samples(&Tables::of(board), way[0], way[0].count());
                refuted += aimless.iter().filter(|&&it| pagodas.slack(it).is_none()).count();
            }
        }
        assert!(refuted > 100);
    }
}
