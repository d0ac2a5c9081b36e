//! Shapes, positions and jumps, as the page draws them.

use std::collections::BTreeMap;

use marble_engine::{Board, Colouring, Jump, Lattice, Line, OwnedBoard, Position, Puzzle, Shape};
use serde::Serialize;

use crate::gather::gather;

/// A position on a board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Picture {
    /// As in the ids of the boards' names.
    pub board: &'static str,
    /// Unless it is a named board, whose shape the page has already.
    pub drawn: Option<ShapeView>,
    pub marbles: Vec<&'static str>,
    /// The target, or the holes of a pattern.
    pub goal: Vec<&'static str>,
    /// The marbles in the rim, by the hole where each was jumped.
    pub captured: Vec<&'static str>,
    /// The jumps of the move that led here.
    pub last_move: Vec<JumpView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ShapeView {
    pub has_diagonals: bool,
    /// Each with its name, its `x` and its `y`. Neighbours in a row are one unit apart, and `y`
    /// grows downwards.
    pub holes: Vec<(&'static str, f32, f32)>,
}

impl Picture {
    pub fn of(line: &Line) -> Self {
        let shape = line.shape();
        Self {
            board: shape_id(shape),
            drawn: line.puzzle().board().is_none().then(|| ShapeView::new(shape)),
            marbles: hole_names(shape, line.position()),
            goal: hole_names(shape, line.goal().holes()),
            captured: line.jumps().iter().map(|jump| shape.hole_name(jump.over)).collect(),
            last_move: JumpView::all(shape, line.moves().last().unwrap_or_default()),
        }
    }

    pub fn at_start(puzzle: Puzzle) -> Self {
        Self::of(&Line::new(puzzle))
    }

    /// The position after each jump of `line` but its first `played`, for the page to play by itself.
    pub fn sequel(line: &Line, played: usize) -> Vec<Self> {
        (played + 1..=line.jumps().len()).map(|step| Self::of(&line.up_to(step))).collect()
    }

    pub fn empty(shape: &Shape) -> Self {
        Self::at_start(Puzzle::anywhere(*shape, Position::default()))
    }
}

impl ShapeView {
    pub fn new(shape: &Shape) -> Self {
        let holes = shape.holes().map(|hole| {
            let (x, y) = shape.on_paper(hole);
            (shape.hole_name(hole), x, y)
        });
        Self { has_diagonals: shape.lattice() == Lattice::Diagonal, holes: holes.collect() }
    }
}

/// The name of its board or of boards like it, or else what kind of drawn shape it is.
pub fn shape_id(shape: &Shape) -> &'static str {
    let family = || OwnedBoard::with_shape(shape).map(|board| board.family);
    match (Board::with_shape(shape).map(Board::name).or_else(family), shape.lattice()) {
        (Some(name), _) => name,
        (None, Lattice::Diagonal) => "drawn-diagonal",
        (None, Lattice::Square | Lattice::Triangular) => "drawn",
    }
}

/// By hole, the letter of its colour.
pub fn letters(shape: &Shape, colouring: &Colouring) -> BTreeMap<&'static str, char> {
    let letter = |(hole, &colour): (_, &usize)| (shape.hole_name(hole), ['A', 'B', 'C'][colour]);
    gather(shape.holes().zip(&colouring.colours).map(letter))
}

pub fn hole_names(shape: &Shape, holes: Position) -> Vec<&'static str> {
    holes.marbles().map(|hole| shape.hole_name(hole)).collect()
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct JumpView {
    pub from: &'static str,
    pub over: &'static str,
    pub to: &'static str,
}

impl JumpView {
    pub fn new(shape: &Shape, Jump { from, over, to }: Jump) -> Self {
        let [from, over, to] = [from, over, to].map(|hole| shape.hole_name(hole));
        Self { from, over, to }
    }

    pub fn all(shape: &Shape, jumps: &[Jump]) -> Vec<Self> {
        jumps.iter().map(|&jump| Self::new(shape, jump)).collect()
    }
}
