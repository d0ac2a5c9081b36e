//! A puzzle while it is drawn. Its holes keep their places on a grid, and may not yet make a shape.

use std::collections::{BTreeMap, BTreeSet};

use super::goal::Goal;
use super::position::{Hole, Position};
use super::puzzle::Puzzle;
use super::shape::{LONGEST_SIDE, Shape, ShapeError};
use crate::board_data::{Lattice, Point};

/// A grid of nine rows still has room for a finger on a phone.
const LEAST_REACH: i32 = 4;
const MOST_REACH: i32 = LONGEST_SIDE as i32 / 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    lattice: Lattice,
    holes: BTreeMap<Point, Contents>,
    /// How many rows the grid has above the middle one, which is row 0.
    reach: i32,
    /// What the characters of a point and of its mirror image add up to: 0, or 2 for an even width.
    axis: i32,
}

/// What a hole of a sketch has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contents {
    pub has_marble: bool,
    pub is_goal: bool,
}

impl Sketch {
    pub fn blank() -> Self {
        Self { lattice: Lattice::Square, holes: BTreeMap::new(), reach: LEAST_REACH, axis: 0 }
    }

    /// The puzzle in the middle of a grid, with room around it.
    pub fn of(Puzzle { shape, start, goal }: Puzzle) -> Self {
        let (lattice, first) = (shape.lattice(), shape.point(Hole(0)));
        let width = shape.holes().map(|hole| shape.point(hole).character).max().unwrap_or(0);
        let row = (shape.height() as i32 - 1) / 2;
        let mut middle = Point { row, character: (width - 1).div_euclid(2) };
        middle.character += i32::from(!lattice.has(first - middle));
        let contents =
            |hole| Contents { has_marble: start.has(hole), is_goal: goal.holes().has(hole) };
        let holes: BTreeMap<_, _> =
            shape.holes().map(|hole| (shape.point(hole) - middle, contents(hole))).collect();
        let away = |point: &Point| point.row.abs().max((point.character.abs() + 1) / 2);
        let reach = (holes.keys().map(away).max().unwrap_or(0) + 1).clamp(LEAST_REACH, MOST_REACH);
        Self { lattice, holes, reach, axis: if width - 2 * middle.character == 2 { 2 } else { 0 } }
    }

    pub fn puzzle(&self) -> Result<Puzzle, ShapeError> {
        let shape = Shape::new(self.lattice, &Vec::from_iter(self.holes.keys().copied()))?;
        let holes = || shape.holes().zip(self.holes.values());
        let start = holes().filter(|(_, it)| it.has_marble).map(|(hole, _)| hole).collect();
        let goal = Goal::on(holes().filter(|(_, it)| it.is_goal).map(|(hole, _)| hole));
        Ok(Puzzle { shape, start, goal })
    }

    pub fn lattice(&self) -> Lattice {
        self.lattice
    }

    /// Every place for a hole, in reading order.
    pub fn grid(&self) -> BTreeSet<Point> {
        let characters = self.axis - 2 * self.reach..=2 * self.reach;
        let row = |row| characters.clone().map(move |character| Point { row, character });
        let points = (-self.reach..=self.reach).flat_map(row);
        // A change of lattice can push a hole half a step over the edge.
        points.filter(|&it| self.lattice.has(it)).chain(self.holes.keys().copied()).collect()
    }

    pub fn at(&self, point: Point) -> Option<Contents> {
        self.holes.get(&point).copied()
    }

    /// Where a hole of [`Self::puzzle`] is on the grid.
    pub fn point_of(&self, hole: Hole) -> Option<Point> {
        self.holes.keys().nth(hole.index()).copied()
    }

    pub fn hole_at(&self, point: Point) -> Option<Hole> {
        (0..=u8::MAX).map(Hole).zip(self.holes.keys()).find(|it| *it.1 == point).map(|it| it.0)
    }

    pub fn mirror_image(&self, point: Point) -> Point {
        Point { character: self.axis - point.character, ..point }
    }

    /// With no contents, there is no hole.
    pub fn set(&mut self, point: Point, contents: Option<Contents>) {
        match contents {
            Some(contents) => self.holes.insert(point, contents),
            None => self.holes.remove(&point),
        };
    }

    /// Both are in holes of [`Self::puzzle`].
    pub fn arrange(&mut self, marbles: Position, goal: Goal) {
        for (hole, contents) in (0..=u8::MAX).map(Hole).zip(self.holes.values_mut()) {
            *contents = Contents { has_marble: marbles.has(hole), is_goal: goal.holes().has(hole) };
        }
    }

    pub fn remove_holes(&mut self) {
        self.holes.clear();
    }

    pub fn can_grow(&self) -> bool {
        self.reach < MOST_REACH
    }

    pub fn grow(&mut self) {
        self.reach += i32::from(self.can_grow());
    }

    /// To or from the triangular lattice, every other row moves by half a hole.
    pub fn change_lattice(&mut self, lattice: Lattice) {
        let shift = lattice.slant() - self.lattice.slant();
        let moved = |(point, contents): (Point, Contents)| {
            (point + Point { row: 0, character: shift * point.row.rem_euclid(2) }, contents)
        };
        self.holes = std::mem::take(&mut self.holes).into_iter().map(moved).collect();
        self.lattice = lattice;
    }
}
