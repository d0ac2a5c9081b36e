//! Easy and Standard puzzles, made by playing jumps backwards from one marble.

use super::random::Random;
use crate::board_data::Band;
use crate::rules::{Board, Goal, Level, Position, Puzzle};
use crate::solver::internals::chance_of_winning;

/// After so many recent puzzles in a row, the level has no other to offer.
const MOST_REPEATS: u32 = 1000;

/// The puzzle that `seed` stands for, which is none of `recent` nor a mirror image of one, unless
/// the level has no other. At Challenge it is always the board's own start.
pub fn deal(board: &'static Board, level: Level, seed: u64, recent: &[Position]) -> Puzzle {
    let Some(band) = board.band(level) else { return Puzzle::challenge(board) };
    deal_within(band, board, board.goal(level), seed, recent)
}

/// Daily puzzles come from here too, so what a seed gives must never change.
pub(crate) fn deal_within(
    band: &Band,
    board: &'static Board,
    goal: Goal,
    seed: u64,
    recent: &[Position],
) -> Puzzle {
    let recent: Vec<_> = recent.iter().map(|&start| board.canonical(start)).collect();
    let mut repeats = 0;
    for start in candidates(band, board, goal, seed) {
        if repeats < MOST_REPEATS && recent.contains(&board.canonical(start)) {
            repeats += 1;
        } else if chance_of_winning(board, start, *band.chance.end())
            .is_some_and(|chance| band.chance.contains(&chance))
        {
            return Puzzle { shape: board.shape(), start, goal };
        }
    }
    unreachable!("the candidates never end")
}

/// The starts that a deal tries, in order. Making them is quick, and judging them is not.
pub(crate) fn candidates(
    band: &Band,
    board: &'static Board,
    goal: Goal,
    seed: u64,
) -> impl Iterator<Item = Position> {
    let sizes: Vec<_> = band.marbles.clone().collect();
    let mut random = Random::new(seed);
    std::iter::repeat_with(move || unplay(board, goal, random.pick(&sizes), &mut random)).flatten()
}

/// Takes back random jumps from a last marble on the target, or anywhere, unless it gets stuck.
fn unplay(board: &Board, goal: Goal, marbles: u32, random: &mut Random) -> Option<Position> {
    let last = goal.target().unwrap_or_else(|| random.pick(&Vec::from_iter(board.holes())));
    (1..marbles).try_fold(last.into(), |position, _| {
        let mut jumps = board.jumps().to_vec();
        jumps.retain(|jump| jump.can_be_taken_back(position));
        Some(random.pick_if_any(&jumps)?.flip(position))
    })
}
