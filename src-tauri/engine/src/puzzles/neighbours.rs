//! How closely a set of holes keeps together. Daily puzzles depend on it, so it must never change.

use crate::rules::{Position, Shape};

pub struct Neighbours {
    of_holes: Vec<Position>,
    /// How many a hole has in the middle of a board.
    most: u32,
}

impl Neighbours {
    pub fn on(shape: &Shape) -> Self {
        let steps = shape.lattice().steps();
        let around =
            |hole| steps.iter().filter_map(move |&it| shape.hole_at(shape.point(hole) + it));
        let of_holes = shape.holes().map(|hole| around(hole).collect()).collect();
        Self { of_holes, most: steps.len() as u32 }
    }

    /// The steps that lead out of `holes`, which are fewer the more compact they are.
    pub fn outline(&self, holes: Position) -> u32 {
        holes.marbles().map(|hole| self.most - (self.of_holes[hole.index()] & holes).count()).sum()
    }
}
