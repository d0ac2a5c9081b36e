//! Rotations and reflections of a shape.

use super::jump::Jump;
use super::position::{Hole, Position};
use super::shape::Shape;
use crate::board_data::Point;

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

    /// Those that keep `shape`, the identity first.
    pub fn all_of(shape: &Shape) -> Vec<Self> {
        let first = shape.point(Hole(0));
        let steps: Vec<_> = shape.holes().map(|hole| shape.point(hole) - first).collect();
        let flipped = steps.iter().map(|step| step.flipped()).collect();
        let mut found = Vec::new();
        for mut image in [steps, flipped] {
            for _ in 0..shape.lattice().turns() {
                found.extend(Self::laying(&image, shape));
                image.iter_mut().for_each(|step| *step = shape.lattice().turn(*step));
            }
        }
        found
    }

    /// Slides `image` onto `shape`, if it fits.
    fn laying(image: &[Point], shape: &Shape) -> Option<Self> {
        let slide = shape.point(Hole(0)) - *image.iter().min()?;
        image.iter().map(|&point| shape.hole_at(point + slide)).collect::<Option<_>>().map(Self)
    }
}
