//! Boards and patterns that picture something, from `drawings.txt`.

use std::sync::LazyLock;

use crate::board_data::Lattice;
use crate::rules::{Position, Shape};

/// The daily puzzles pick from these, so their order and number must never change.
pub static DRAWINGS: LazyLock<Vec<Drawing>> =
    LazyLock::new(|| Drawing::read_all(include_str!("../../data/drawings.txt")));

pub struct Drawing {
    pub name: &'static str,
    pub shape: Shape,
    /// The holes to finish on. There are none if the board itself is the picture.
    pub finish: Position,
}

impl Drawing {
    /// Each is a name and a lattice, and then a diagram. An empty line comes between two.
    pub fn read_all(text: &'static str) -> Vec<Self> {
        let lines: Vec<_> = text.lines().collect();
        let drawings = lines.split(|line| line.is_empty());
        drawings.map(|lines| Self::read(lines).expect("a sound drawing")).collect()
    }

    fn read(lines: &[&'static str]) -> Option<Self> {
        let (heading, diagram) = lines.split_first()?;
        let (name, lattice) = heading.split_once(' ')?;
        let (shape, finish) = Shape::drawn(Lattice::named(lattice)?, diagram).ok()?;
        Some(Self { name, shape, finish })
    }
}
