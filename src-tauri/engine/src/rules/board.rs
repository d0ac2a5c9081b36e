//! A named board: a shape with a name, levels and a book.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::LazyLock;

use super::goal::Goal;
use super::jump::Jump;
use super::level::Level;
use super::position::{Hole, Position};
use super::shape::Shape;
use super::symmetry::Symmetry;
use crate::board_data::{Band, DESIGNS, Design};

static BOARDS: LazyLock<Vec<Board>> =
    LazyLock::new(|| (0..DESIGNS.len()).map(Board::build).collect());

/// It answers for its [`Shape`] too.
pub struct Board {
    index: usize,
    design: &'static Design,
    shape: Shape,
    start: Position,
    target: Hole,
    // Kept at hand, since a deal goes through them thousands of times.
    jumps: Vec<Jump>,
    symmetries: Vec<Symmetry>,
}

impl Board {
    pub fn all() -> &'static [Self] {
        &BOARDS
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        BOARDS.iter().find(|board| board.name() == name)
    }

    pub fn with_shape(shape: &Shape) -> Option<&'static Self> {
        BOARDS.iter().find(|board| board.shape == *shape)
    }

    /// Its place in [`Self::all`].
    pub(crate) fn index(&self) -> usize {
        self.index
    }

    pub fn name(&self) -> &'static str {
        self.design.name
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    /// The rotations and reflections that keep the board, the identity first.
    pub fn symmetries(&self) -> &[Symmetry] {
        &self.symmetries
    }

    /// The one position that stands for all of `position`'s rotations and reflections.
    pub fn canonical(&self, position: Position) -> Position {
        let images = self.symmetries.iter().map(|symmetry| symmetry.position(position));
        images.min().unwrap_or(position)
    }

    pub(crate) fn start(&self) -> Position {
        self.start
    }

    pub fn goal(&self, level: Level) -> Goal {
        let has_target = level == Level::Challenge || self.design.deals_have_target;
        if has_target { Goal::Target(self.target) } else { Goal::Anywhere }
    }

    pub(crate) fn band(&self, level: Level) -> Option<&'static Band> {
        match level {
            Level::Easy => Some(&self.design.easy),
            Level::Standard => Some(&self.design.standard),
            Level::Challenge => None,
        }
    }

    fn build(index: usize) -> Self {
        let design = &DESIGNS[index];
        let (shape, start) = Shape::drawn(design.lattice, design.diagram).expect("a sound diagram");
        let target = shape.hole(design.target).expect("a hole of the diagram");
        let (jumps, symmetries) = (shape.jumps(), Symmetry::all_of(&shape));
        Self { index, design, shape, start, target, jumps, symmetries }
    }
}

impl Deref for Board {
    type Target = Shape;

    fn deref(&self) -> &Shape {
        &self.shape
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl Eq for Board {}

impl PartialOrd for Board {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The order of [`Board::all`].
impl Ord for Board {
    fn cmp(&self, other: &Self) -> Ordering {
        self.index.cmp(&other.index)
    }
}

impl Hash for Board {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.index.hash(hasher);
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
