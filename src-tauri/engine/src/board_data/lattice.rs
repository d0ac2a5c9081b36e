//! The two grids that holes are drilled on.

use std::iter::successors;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lattice {
    /// Rows and columns.
    Square,
    /// Rows and two slanted directions.
    Triangular,
}

/// A place or a step on a lattice. On the triangular one, columns slant down to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Point {
    pub row: i32,
    pub column: i32,
}

impl Lattice {
    /// The turns that make a full circle.
    pub(crate) fn turns(self) -> usize {
        match self {
            Self::Square => 4,
            Self::Triangular => 6,
        }
    }

    /// Rotates about the origin by the smallest angle that keeps the lattice.
    pub(crate) fn turn(self, Point { row, column }: Point) -> Point {
        match self {
            Self::Square => Point { row: column, column: -row },
            Self::Triangular => Point { row: column + row, column: -row },
        }
    }

    /// The steps from a hole to its neighbours.
    pub(crate) fn steps(self) -> impl Iterator<Item = Point> {
        let right = Point { row: 0, column: 1 };
        successors(Some(right), move |&step| Some(self.turn(step))).take(self.turns())
    }

    /// The square of a step's length on paper.
    pub(crate) fn squared_length(self, Point { row, column }: Point) -> i32 {
        match self {
            Self::Square => row * row + column * column,
            Self::Triangular => row * row + row * column + column * column,
        }
    }

    /// The point under a character of a diagram, whose holes are two characters apart.
    pub(crate) fn point_at(self, row: i32, character: i32) -> Point {
        let slant = match self {
            Self::Square => 0,
            Self::Triangular => row,
        };
        Point { row, column: (character - slant).div_euclid(2) }
    }

    /// Where a point is on paper, with neighbours one unit apart.
    pub(crate) fn on_paper(self, point: Point) -> (f32, f32) {
        let (column, row) = (point.column as f32, point.row as f32);
        match self {
            Self::Square => (column, row),
            Self::Triangular => (column + row / 2.0, row * 0.75_f32.sqrt()),
        }
    }
}

impl Point {
    /// A reflection that keeps either lattice.
    pub fn flipped(self) -> Self {
        Self { row: self.column, column: self.row }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, step: Self) -> Self {
        Self { row: self.row + step.row, column: self.column + step.column }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, step: Self) -> Self {
        self + step * -1
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self { row: self.row * times, column: self.column * times }
    }
}
