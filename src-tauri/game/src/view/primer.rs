//! What never changes during play, and the pictures that refer to it.

use std::collections::BTreeMap;

use marble_engine::{Board, Jump, Line, Position, Puzzle};
use serde::Serialize;
use ts_rs::TS;

use crate::wording::Language;

#[derive(Debug, Serialize, TS)]
pub struct Primer {
    pub labels: BTreeMap<String, String>,
    boards: Vec<BoardShape>,
}

#[derive(Debug, Serialize, TS)]
struct BoardShape {
    name: &'static str,
    challenge: Picture,
    holes: Vec<HoleShape>,
}

/// Neighbours are one unit apart, and `y` grows downwards.
#[derive(Debug, Serialize, TS)]
struct HoleShape {
    name: &'static str,
    x: f32,
    y: f32,
}

impl Primer {
    pub fn new(language: Language) -> Self {
        let shape = |board: &'static Board| {
            let holes = board.holes().map(|hole| {
                let (x, y) = board.on_paper(hole);
                HoleShape { name: board.hole_name(hole), x, y }
            });
            let challenge = Picture::at_start(Puzzle::challenge(board));
            BoardShape { name: board.name(), challenge, holes: holes.collect() }
        };
        Self { labels: language.labels(), boards: Board::all().iter().map(shape).collect() }
    }
}

/// A position on a board.
#[derive(Debug, Serialize, TS)]
pub struct Picture {
    board: &'static str,
    marbles: Vec<&'static str>,
    target: Option<&'static str>,
    /// How many marbles lie in the rim.
    captured: u32,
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

    pub fn of(line: &Line) -> Self {
        Self::new(line.puzzle(), line.position())
    }
}

pub fn hole_names(board: &'static Board, holes: Position) -> Vec<&'static str> {
    holes.marbles().map(|hole| board.hole_name(hole)).collect()
}

#[derive(Debug, Serialize, TS)]
pub struct JumpView {
    from: &'static str,
    over: &'static str,
    to: &'static str,
}

impl JumpView {
    pub fn new(board: &'static Board, Jump { from, over, to }: Jump) -> Self {
        let [from, over, to] = [from, over, to].map(|hole| board.hole_name(hole));
        Self { from, over, to }
    }
}
