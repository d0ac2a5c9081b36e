//! A floor under the moves that a position still needs, from R. Merson's regions.
//!
//! A region is a few holes which, while they are all full, no jump from outside can change. So a
//! move must start in every full region: a corner, two holes along an edge, a square of four.

use crate::rules::{Board, Hole, Position};

/// A triangular lattice needs a hole with its six neighbours.
const MOST_HOLES: u32 = 7;

/// The smallest first, and none inside another.
pub struct Regions(Vec<u64>);

impl Regions {
    pub fn new(board: &Board) -> Self {
        let mut found = Vec::new();
        board.holes().for_each(|hole| grow(board, hole.bit(), &mut found));
        found.sort_unstable_by_key(|&region| (region.count_ones(), region));
        let mut regions: Vec<u64> = Vec::new();
        for region in found {
            if regions.iter().all(|smaller| smaller & !region != 0) {
                regions.push(region);
            }
        }
        Self(regions)
    }

    /// How many moves must still begin, if one of the marbles in `moving` may go on for nothing.
    pub fn moves_needed(&self, position: Position, moving: Position) -> u32 {
        if position.count() == 1 {
            return 0;
        }
        let (count, holes) = self.pack(|region| region & !position.0 == 0);
        count - u32::from(moving.0 & holes != 0)
    }

    /// How many regions that share no hole it finds among those whose bits are `wanted`.
    pub fn count(&self, wanted: impl Fn(u64) -> bool) -> u32 {
        self.pack(wanted).0
    }

    /// The count, and the holes of those regions.
    fn pack(&self, wanted: impl Fn(u64) -> bool) -> (u32, u64) {
        self.0.iter().fold((0, 0), |(count, holes), &region| {
            let fits = region & holes == 0 && wanted(region);
            (count + u32::from(fits), holes | if fits { region } else { 0 })
        })
    }
}

/// Adds holes to `region` until no jump can pass right across it.
fn grow(board: &Board, region: u64, found: &mut Vec<u64>) {
    let has = |hole: Hole| region & hole.bit() != 0;
    match board.jumps().iter().find(|jump| has(jump.over) && !has(jump.from) && !has(jump.to)) {
        None => found.push(region),
        Some(jump) if region.count_ones() < MOST_HOLES => {
            grow(board, region | jump.from.bit(), found);
            grow(board, region | jump.to.bit(), found);
        }
        Some(_) => {}
    }
}
