//! Rotations and reflections of a board.

use super::jump::Jump;
use super::position::{Hole, Position};
use crate::board_data::{Lattice, Point};

/// A rotation or reflection, as the hole that each hole goes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symmetry(Vec<Hole>);

impl Symmetry {
    pub fn hole(&self, hole: Hole) -> Hole {
        self.0[hole.index()]
    }

    pub fn jump(&self, Jump { from, over, to }: Jump) -> Jump {
        Jump { from: self.hole(from), over: self.hole(over), to: self.hole(to) }
    }

    pub fn position(&self, position: Position) -> Position {
        position.marbles().map(|hole| self.hole(hole)).collect()
    }

    /// Tries each symmetry of the lattice on `points`, which are sorted.
    pub(crate) fn all_of(lattice: Lattice, points: &[Point]) -> Vec<Self> {
        let flipped = points.iter().map(|point| point.flipped()).collect();
        let mut found = Vec::new();
        for mut image in [points.to_vec(), flipped] {
            for _ in 0..lattice.turns() {
                found.extend(Self::laying(&image, points));
                image.iter_mut().for_each(|point| *point = lattice.turn(*point));
            }
        }
        found
    }

    /// Slides `image` onto `points`, if they have the same shape.
    fn laying(image: &[Point], points: &[Point]) -> Option<Self> {
        let slide = *points.first()? - *image.iter().min()?;
        let landing = |&point: &Point| points.binary_search(&(point + slide)).ok();
        let holes = image.iter().map(|point| landing(point).map(|index| Hole(index as u8)));
        holes.collect::<Option<_>>().map(Self)
    }
}
