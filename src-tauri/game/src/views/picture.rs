//! Positions and jumps, as the page draws them.

use marble_engine::{Board, Jump, Line, Position, Puzzle};
use serde::Serialize;

/// A position on a board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Picture {
    pub board: &'static str,
    pub marbles: Vec<&'static str>,
    pub target: Option<&'static str>,
    /// How many marbles lie in the rim.
    pub captured: u32,
}

impl Picture {
    pub fn new(Puzzle { board, start, target }: Puzzle, position: Position) -> Self {
        Self {
            board: board.name(),
            marbles: hole_names(board, position),
            target: target.map(|hole| board.hole_name(hole)),
            captured: start.count().saturating_sub(position.count()),
        }
    }

    pub fn at_start(puzzle: Puzzle) -> Self {
        Self::new(puzzle, puzzle.start)
    }

    pub fn empty(board: &'static Board) -> Self {
        Self::at_start(Puzzle { board, start: Position::default(), target: None })
    }

    pub fn of(line: &Line) -> Self {
        Self::new(line.puzzle(), line.position())
    }
}

pub fn hole_names(board: &'static Board, holes: Position) -> Vec<&'static str> {
    holes.marbles().map(|hole| board.hole_name(hole)).collect()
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
    pub fn new(board: &'static Board, Jump { from, over, to }: Jump) -> Self {
        let [from, over, to] = [from, over, to].map(|hole| board.hole_name(hole));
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
        (JumpView::new(line.board(), jump), Picture::new(line.puzzle(), position))
    };
    jumps.iter().map(frame).collect()
}
