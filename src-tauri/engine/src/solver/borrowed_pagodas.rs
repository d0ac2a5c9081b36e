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
use crate::rules::{Board, Position};

/// The positions on which the functions are tried, one bit each.
const SAMPLES: u32 = u128::BITS;

/// One function of a block of `PAGODAS`.
struct Candidate {
    block: usize,
    index: usize,
    floor: i16,
    /// Which samples it refutes.
    refutes: u128,
}

/// Functions that hold for coming down to `most` marbles, from `start` and all that follows it.
pub fn borrow(board: &'static Board, start: Position, most: u32) -> Pagodas {
    let samples = samples(board, start, start.count().saturating_sub(most));
    let mut blocks = Vec::new();
    for for_goal in &Tables::of(board).book.goal_weights {
        for turn in board.symmetries() {
            let weights = |hole| for_goal.weights[turn.hole(hole).index()].map(u8::cast_signed);
            blocks.push(board.holes().map(weights).collect::<Vec<_>>());
        }
    }
    let mut candidates = Vec::new();
    for (block, weights) in blocks.iter().enumerate() {
        let (floors, at_start) = (least_sums(board, weights, start, most), sums(weights, start));
        let mut refutes = [0; PAGODAS];
        for (bit, &sample) in samples.iter().enumerate() {
            for ((refutes, sum), floor) in refutes.iter_mut().zip(sums(weights, sample)).zip(floors)
            {
                *refutes |= u128::from(sum < floor) << bit;
            }
        }
        // Slack is kept in a byte, and only falls from here.
        let fits = |&index: &usize| at_start[index] - floors[index] <= u8::MAX.into();
        let useful = (0..PAGODAS).filter(|&index| refutes[index] != 0).filter(fits);
        candidates.extend(useful.map(|index| Candidate {
            block,
            index,
            floor: floors[index],
            refutes: refutes[index],
        }));
    }
    let (mut weights, mut floors) = (vec![[0; PAGODAS]; board.holes().len()], [0; PAGODAS]);
    for (place, Candidate { block, index, floor, .. }) in pick(candidates).into_iter().enumerate() {
        floors[place] = floor;
        weights.iter_mut().zip(&blocks[block]).for_each(|(own, lent)| own[place] = lent[index]);
    }
    Pagodas::with_floors(board, floors, weights)
}

/// Positions from a fifth to just over half of the way through `jumps_needed`, where a proof
/// spends its time. The seed is fixed, so that a hint is the same everywhere.
fn samples(board: &'static Board, start: Position, jumps_needed: u32) -> Vec<Position> {
    let (jumps, mut random) = (&Tables::of(board).jumps, Pcg64::seed_from_u64(0));
    let mut jump_at_random = |position, _| {
        let mut legal = jumps.legal(position);
        let choice = random.next_u32() % legal.len().max(1);
        legal.nth(choice as usize).map_or(position, |jump| jumps.play(jump, position))
    };
    let depths = (0..SAMPLES).map(|sample| jumps_needed * (20 + 35 * sample / SAMPLES) / 100);
    depths.map(|depth| (0..depth).fold(start, &mut jump_at_random)).collect()
}

/// Takes the one that refutes most of the samples that are left, and starts over when none does.
fn pick(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    let (mut picked, mut left) = (Vec::new(), u128::MAX);
    while picked.len() < PAGODAS {
        let gain = |&place: &usize| (candidates[place].refutes & left).count_ones();
        let Some(best) = (0..candidates.len()).max_by_key(gain) else { break };
        if gain(&best) == 0 {
            left = u128::MAX;
        } else {
            left &= !candidates[best].refutes;
            picked.push(candidates.swap_remove(best));
        }
    }
    picked
}

/// For each function, the least sum of any `count` marbles in the class of `start`.
fn least_sums(
    board: &'static Board,
    weights: &[[i8; PAGODAS]],
    start: Position,
    count: u32,
) -> [i16; PAGODAS] {
    /// More than any sum, and small enough to add weights to.
    const NEVER: [i16; PAGODAS] = [i16::MAX / 2; PAGODAS];
    let classes = &Tables::of(board).classes;
    // By number of marbles: each class that so many can have, with its least sums.
    let mut least = vec![Vec::<(u64, [i16; PAGODAS])>::new(); count as usize + 1];
    least[0].push((0, [0; PAGODAS]));
    for hole in board.holes() {
        let (step, weight) = (classes.of(Position::default().with(hole)), &weights[hole.index()]);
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
    let own = least[count as usize].iter().find(|(class, _)| *class == classes.of(start));
    own.map_or(NEVER, |&(_, sums)| sums)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Line, Puzzle};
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
                let pagodas = borrow(board, way[0], line.position().count());
                assert!(way.iter().all(|&position| pagodas.slack(position).is_some()), "{line}");
                let aimless = samples(board, way[0], way[0].count());
                refuted += aimless.iter().filter(|&&it| pagodas.slack(it).is_none()).count();
            }
        }
        assert!(refuted > 100);
    }
}
