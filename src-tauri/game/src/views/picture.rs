//! Shapes, positions and jumps, as the page draws them.

use marble_engine::{Board, Jump, Lattice, Line, Position, Puzzle, Shape};
use serde::Serialize;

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
    /// How many marbles lie in the rim.
    pub captured: u32,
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
    pub fn new(puzzle: Puzzle, position: Position) -> Self {
        let Puzzle { shape, start, goal } = puzzle;
        Self {
            board: shape_id(&shape),
            drawn: puzzle.board().is_none().then(|| ShapeView::new(&shape)),
            marbles: hole_names(&shape, position),
            goal: hole_names(&shape, goal.holes()),
            captured: start.count().saturating_sub(position.count()),
        }
    }

    pub fn at_start(puzzle: Puzzle) -> Self {
        Self::new(puzzle, puzzle.start)
    }

    pub fn empty(shape: &Shape) -> Self {
        Self::at_start(Puzzle::anywhere(*shape, Position::default()))
    }

    pub fn of(line: &Line) -> Self {
        Self::new(line.puzzle(), line.position())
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

/// The name of its board, or else what kind of drawn shape it is.
pub fn shape_id(shape: &Shape) -> &'static str {
    match (Board::with_shape(shape), shape.lattice()) {
        (Some(board), _) => board.name(),
        (None, Lattice::Diagonal) => "drawn-diagonal",
        (None, Lattice::Square | Lattice::Triangular) => "drawn",
    }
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
}

/// Jumps for the page to play by itself, each with the position after it.
pub type Sequel = Vec<(JumpView, Picture)>;

/// The `jumps` go on from the end of `line`.
pub fn sequel(line: &Line, jumps: &[Jump]) -> Sequel {
    let mut position = line.position();
    let frame = |&jump: &Jump| {
        position = jump.flip(position);
        (JumpView::new(line.shape(), jump), Picture::new(line.puzzle(), position))
    };
    jumps.iter().map(frame).collect()
}
