//! The puzzles without end, each on a shape of its own.

use std::iter::repeat_with;

use super::casual_player::CasualPlayer;
use super::random::Random;
use super::random_shape::random_shape;
use super::recipe::{Recipe, unmatched_marbles};
use super::size::is_quick_to_search;
use crate::board_data::Lattice;
use crate::order::sorted_by;
use crate::rules::Puzzle;

pub const NEW_SHAPE_LEVELS: u32 = 10;

/// The puzzles that a deal chooses from.
const CANDIDATES: usize = 6;
/// With fewer, the same few starts come again and again on different shapes.
const FIRST_MARBLES: u32 = 8;
const ROUNDS: u32 = 100;
/// For each level, how many of those rounds the casual player should win.
const WINS: [u32; NEW_SHAPE_LEVELS as usize] = [70, 50, 36, 25, 17, 11, 7, 4, 2, 0];

/// The puzzle that `seed` stands for, at a level from 1 to [`NEW_SHAPE_LEVELS`]. Any other level
/// counts as the nearest of those.
pub fn new_shape(level: u32, seed: u64) -> Puzzle {
    let (level, mut random) = (level.clamp(1, NEW_SHAPE_LEVELS), Random::new(seed));
    // More lines give more positions, so par can be proved quickly only with fewer marbles.
    let (lattice, sides, most_marbles) = random.pick(&[
        (Lattice::Square, &[1, 1, 1, 2, 4][..], 16),
        (Lattice::Square, &[1, 1, 1, 2, 4], 16),
        (Lattice::Triangular, &[1, 1, 2, 3, 6], 13),
        (Lattice::Diagonal, &[1, 1, 1, 2, 4], 11),
    ]);
    let mut marbles = FIRST_MARBLES + (most_marbles - FIRST_MARBLES) * level / NEW_SHAPE_LEVELS;
    let wanted = WINS[level as usize - 1];
    let faults = |&puzzle: &Puzzle| {
        let wins = CasualPlayer::new(puzzle).wins(ROUNDS);
        10 * wins.abs_diff(wanted) / (wanted + 3) + 3 * unmatched_marbles(puzzle)
    };
    loop {
        let candidates = repeat_with(|| {
            let holes = 13 + 3 * level / 2 + random.within(0..=8);
            let shape = random_shape(lattice, sides, holes..=holes + 6, &mut random);
            Recipe::new(shape, marbles).deal(&mut random)
        });
        let best_first = sorted_by(candidates.flatten().take(CANDIDATES), faults);
        match best_first.into_iter().find(|&puzzle| is_quick_to_search(puzzle)) {
            Some(puzzle) => return puzzle,
            // A few marbles are never too many to search, so a deal ends.
            None => marbles -= 1,
        }
    }
}
