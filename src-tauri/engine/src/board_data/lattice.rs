//! The grids that holes are drilled on.

use std::ops::{Add, Mul, Sub};

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lattice {
    /// Rows and columns.
    Square,
    /// Rows, columns and both diagonals.
    Diagonal,
    /// Rows and two slanted directions.
    Triangular,
}

/// A place in a diagram, or a step between two. Neighbours in a row are two characters apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub row: i32,
    pub character: i32,
}

const fn step(row: i32, character: i32) -> Point {
    Point { row, character }
}

const RIGHT: Point = step(0, 2);
const DOWN: Point = step(1, 0);
const LEFT: Point = step(0, -2);
const UP: Point = step(-1, 0);

impl Lattice {
    /// Codes name a lattice by its place here.
    pub const ALL: [Self; 3] = [Self::Square, Self::Diagonal, Self::Triangular];

    pub fn name(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Diagonal => "diagonal",
            Self::Triangular => "triangular",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lattice| lattice.name() == name)
    }

    /// The steps from a hole to its neighbours, clockwise. Codes and deals depend on the order.
    pub(crate) fn steps(self) -> &'static [Point] {
        match self {
            Self::Square => &[RIGHT, DOWN, LEFT, UP],
            Self::Diagonal => {
                &const { [RIGHT, step(1, 2), DOWN, step(1, -2), LEFT, step(-1, -2), UP, step(-1, 2)] }
            }
            Self::Triangular => {
                &const { [RIGHT, step(1, 1), step(1, -1), LEFT, step(-1, -1), step(-1, 1)] }
            }
        }
    }

    /// The turns that make a full circle.
    pub(crate) fn turns(self) -> usize {
        if self == Self::Triangular { 6 } else { 4 }
    }

    /// Rotates a step clockwise, by the smallest angle that keeps the lattice.
    pub(crate) fn turn(self, Point { row, character }: Point) -> Point {
        match self {
            Self::Square | Self::Diagonal => step(character / 2, -2 * row),
            Self::Triangular => step((character + row) / 2, (character - 3 * row) / 2),
        }
    }

    /// How many characters each row is set off from the one above.
    pub(crate) fn slant(self) -> i32 {
        (self == Self::Triangular).into()
    }

    /// Whether `point` is a place for a hole, if the origin is.
    pub(crate) fn has(self, Point { row, character }: Point) -> bool {
        (character + row * self.slant()) % 2 == 0
    }

    /// Where a point is on paper, with neighbours in a row one unit apart.
    pub fn on_paper(self, Point { row, character }: Point) -> (f32, f32) {
        let row_height = if self == Self::Triangular { 0.75_f32.sqrt() } else { 1.0 };
        (character as f32 / 2.0, row as f32 * row_height)
    }

    /// Four times the square of a step's length on paper.
    pub(crate) fn squared_length(self, Point { row, character }: Point) -> i32 {
        character * character + (4 - self.slant()) * row * row
    }
}

impl Point {
    /// The reflection from left to right, which keeps every lattice.
    pub fn flipped(self) -> Self {
        step(self.row, -self.character)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        step(self.row + other.row, self.character + other.character)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        step(self.row * times, self.character * times)
    }
}
