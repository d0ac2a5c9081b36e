//! Position classes, which tell in advance the few holes where a last marble can end.
//!
//! A jump flips three holes. So a position can only become another if the holes where they differ
//! are an exclusive-or of jumps, which Gaussian elimination decides on any board.

use crate::rules::{Board, Hole, Position};

pub struct Classes {
    /// Spans the jumps. No member has the highest bit of an earlier one.
    basis: Vec<u64>,
    /// The class of a lone marble in each hole.
    of_holes: Vec<(Hole, u64)>,
}

impl Classes {
    pub fn new(board: &Board) -> Self {
        let mut basis = Vec::new();
        for jump in board.jumps() {
            let rest = reduce(&basis, jump.bits());
            if rest != 0 {
                basis.push(rest);
            }
        }
        let of_holes = board.holes().map(|hole| (hole, reduce(&basis, hole.bit()))).collect();
        Self { basis, of_holes }
    }

    /// The same for all positions in a class, and linear in their marbles.
    pub fn of(&self, position: Position) -> u64 {
        reduce(&self.basis, position.0)
    }

    /// The holes in the class of `position`, which no jump changes.
    pub fn last_holes(&self, position: Position) -> impl Iterator<Item = Hole> {
        let class = self.of(position);
        self.of_holes.iter().filter(move |(_, other)| *other == class).map(|&(hole, _)| hole)
    }
}

/// Clears the highest bit of each member of `basis` from `bits`.
fn reduce(basis: &[u64], bits: u64) -> u64 {
    basis.iter().fold(bits, |rest, member| rest.min(rest ^ member))
}
