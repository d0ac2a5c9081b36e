//! Position classes, which tell in advance the few holes where a last marble can end.
//!
//! A jump flips three holes. So a position can only become another if the holes where they differ
//! are an exclusive-or of jumps, which Gaussian elimination decides on any shape.

use crate::rules::{Hole, Position, Shape};

pub struct Classes {
    /// Spans the jumps. No member has the highest bit of an earlier one.
    basis: Vec<u128>,
    /// The class of a lone marble in each hole.
    of_holes: Vec<(Hole, u128)>,
}

impl Classes {
    pub fn new(shape: &Shape) -> Self {
        let mut basis = Vec::new();
        for jump in shape.jumps().into_iter().filter(|jump| jump.from < jump.to) {
            let rest = reduce(&basis, jump.holes());
            if rest != 0 {
                basis.push(rest);
            }
        }
        let of_holes = shape.holes().map(|hole| (hole, reduce(&basis, hole.into()))).collect();
        Self { basis, of_holes }
    }

    /// The same for all positions in a class, and linear in their marbles.
    pub fn of(&self, position: Position) -> u128 {
        reduce(&self.basis, position)
    }

    /// The holes in the class of `position`, which no jump changes.
    pub fn last_holes(&self, position: Position) -> impl Iterator<Item = Hole> {
        let class = self.of(position);
        self.of_holes.iter().filter(move |(_, other)| *other == class).map(|&(hole, _)| hole)
    }
}

/// Clears the highest bit of each member of `basis` from `position`.
fn reduce(basis: &[u128], position: Position) -> u128 {
    basis.iter().fold(position.0, |rest, member| rest.min(rest ^ member))
}
