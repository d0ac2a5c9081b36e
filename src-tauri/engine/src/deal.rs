//! Easy and Standard puzzles, made by playing jumps backwards from one marble.

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::{Board, Level, Position, Puzzle};

/// The puzzle that `seed` stands for, which is none of `recent` nor a mirror image of one.
/// At Challenge it is always the board's own start.
pub fn deal(board: &'static Board, level: Level, seed: u64, recent: &[Position]) -> Puzzle {
    let Some(band) = board.band(level) else { return Puzzle::challenge(board) };
    let mut random = Pcg32::seed_from_u64(seed);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    loop {
        let holes: Vec<_> = board.holes().collect();
        let last = board.target(level).unwrap_or_else(|| holes[below(holes.len())]);
        let marbles = band.marbles.start() + below(band.marbles.clone().count()) as u32;
        let mut start = Position::default().with(last);
        while start.count() < marbles {
            let jumps = board.jumps().iter().filter(|jump| jump.can_be_taken_back(start));
            let jumps: Vec<_> = jumps.collect();
            if jumps.is_empty() {
                break;
            }
            start = jumps[below(jumps.len())].flip(start);
        }
        let is_new = recent.iter().all(|&seen| board.canonical(seen) != board.canonical(start));
        if start.count() == marbles && is_new {
            return Puzzle::at_level(board, level, start);
        }
    }
}
