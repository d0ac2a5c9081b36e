//! The boards that people own, besides the named ones. They have no levels and no book.

use std::sync::LazyLock;

use crate::board_data::{Lattice, Point};
use crate::rules::{Board, Goal, Puzzle, Shape};

static OWNED: LazyLock<Vec<OwnedBoard>> = LazyLock::new(|| {
    let designs = [
        ("triangle", triangle(4), "a2"),
        ("triangle", triangle(7), "a2"),
        ("triangle", triangle(8), "a1"),
        ("star", star(1), "a1"),
        ("star", star(2), "a2"),
        ("hexagon", hexagon(4), "e5"),
        ("square", square(4), "b1"),
        ("square", square(5), "c2"),
        ("square", square(7), "d3"),
        ("square", square(8), "d3"),
        ("diamond", diamond(8), "d4"),
        ("diamond", diamond(11), "f2"),
        ("english-diagonal", with_diagonals("english"), "d4"),
        ("french-diagonal", with_diagonals("french"), "d4"),
    ];
    let board = |(family, shape, empty): (&'static str, Shape, &str)| {
        let empty = shape.hole(empty).expect("a hole of the shape");
        OwnedBoard { family, puzzle: Puzzle::full(&shape, empty, Goal::Anywhere) }
    };
    designs.map(board).into()
});

pub struct OwnedBoard {
    /// What boards like it are called.
    pub family: &'static str,
    /// Its usual start.
    pub puzzle: Puzzle,
}

impl OwnedBoard {
    pub fn all() -> &'static [Self] {
        &OWNED
    }

    pub fn with_shape(shape: &Shape) -> Option<&'static Self> {
        OWNED.iter().find(|board| board.puzzle.shape == *shape)
    }
}

/// `has_hole` takes a row and a character, both counted from the middle of the grid.
fn shape_where(lattice: Lattice, has_hole: impl Fn(i32, i32) -> bool) -> Shape {
    let grid = (-8..=8).flat_map(|row| (-16..=16).map(move |character| Point { row, character }));
    let points = grid.filter(|&it| lattice.has(it) && has_hole(it.row, it.character));
    Shape::new(lattice, &points.collect::<Vec<_>>()).expect("a shape within the limits")
}

fn triangle(side: i32) -> Shape {
    shape_where(Lattice::Triangular, |row, character| row < side && character.abs() <= row)
}

/// Each of its points has `rows` rows.
fn star(rows: i32) -> Shape {
    let is_in_triangle =
        |row: i32, character: i32| row <= rows && character.abs() <= row + 2 * rows;
    shape_where(Lattice::Triangular, |row, it| is_in_triangle(row, it) || is_in_triangle(-row, it))
}

fn hexagon(radius: i32) -> Shape {
    shape_where(Lattice::Triangular, |row, character| {
        row.abs() <= radius && row.abs() + character.abs() <= 2 * radius
    })
}

fn square(side: i32) -> Shape {
    let is_inside = |place| (0..side).contains(&place);
    shape_where(Lattice::Square, |row, character| is_inside(row) && is_inside(character / 2))
}

fn diamond(width: i32) -> Shape {
    let middle = 1 - width % 2;
    shape_where(Lattice::Square, |row, character| {
        2 * row.abs() + (character - middle).abs() < width
    })
}

fn with_diagonals(name: &str) -> Shape {
    let board = Board::named(name).expect("a named board");
    Shape::drawn(Lattice::Diagonal, &board.diagram(board.full())).expect("its own diagram").0
}
