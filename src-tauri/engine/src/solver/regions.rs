//! A floor under the moves that a position still needs, from R. Merson's regions.
//!
//! A region is a few holes which, while they are all full, no jump from outside can change. So a
//! move must start in every full region: a corner, two holes along an edge, a square of four.

use crate::order::sorted_by;
use crate::rules::{Hole, Jump, Position, Shape};

/// A triangular lattice needs a hole with its six neighbours.
const MOST_HOLES: u32 = 7;

/// The smallest first, and none inside another.
pub struct Regions(Vec<Position>);

impl Regions {
    pub fn new(shape: &Shape) -> Self {
        let (jumps, mut found) = (shape.jumps(), Vec::new());
        shape.holes().for_each(|hole| grow(&jumps, hole.into(), &mut found));
        let mut regions: Vec<Position> = Vec::new();
        for region in sorted_by(found, |&region| (region.count(), region)) {
            if regions.iter().all(|&smaller| !(smaller - region).is_empty()) {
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
        let (count, holes) = self.pack(|region| (region - position).is_empty());
        count - u32::from(!(moving & holes).is_empty())
    }

    /// How many regions that share no hole it finds among those that are `wanted`.
    pub fn count(&self, wanted: impl Fn(Position) -> bool) -> u32 {
        self.pack(wanted).0
    }

    /// The count, and the holes of those regions.
    fn pack(&self, wanted: impl Fn(Position) -> bool) -> (u32, Position) {
        self.0.iter().fold((0, Position::default()), |(count, holes), &region| {
            let fits = (region & holes).is_empty() && wanted(region);
            (count + u32::from(fits), if fits { holes | region } else { holes })
        })
    }
}

/// Adds holes to `region` until no jump can pass right across it.
fn grow(jumps: &[Jump], region: Position, found: &mut Vec<Position>) {
    let has = |hole: Hole| region.has(hole);
    match jumps.iter().find(|jump| has(jump.over) && !has(jump.from) && !has(jump.to)) {
        None => found.push(region),
        Some(jump) if region.count() < MOST_HOLES => {
            grow(jumps, region.with(jump.from), found);
            grow(jumps, region.with(jump.to), found);
        }
        Some(_) => {}
    }
}
